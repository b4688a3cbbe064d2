"""The exercises. Every answer, and every trap, is computed."""

ONE_PLACING = "That is one placing of the hits. Multiply by the number of placings."
