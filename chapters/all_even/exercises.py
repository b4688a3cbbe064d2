"""The exercises. Every answer, and every trap, comes from the solver."""

from dicebook.puzzles.all_even import (
    lengths,
)

ONE, TWO, _, FOUR = lengths(4)
