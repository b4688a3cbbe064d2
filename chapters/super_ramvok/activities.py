"""The guesses, the flaws and the code cell."""

from dicebook.puzzles import ramvok

from .rules import FULL_DIE

_, ONE_TURN, TWO_TURNS = ramvok.profits_by_turns(FULL_DIE, 0, 2)
