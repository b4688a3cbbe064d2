"""The exercises. Every answer, and every trap, is computed."""

UNDIVIDED = "That is the sum of the squared gaps. Divide it by the expected count."
