"""The exercises. Every answer, and every trap, is computed."""

from fractions import Fraction
from itertools import count

from dicebook.puzzles.de_mere import win_chance

_SURE = Fraction(9, 10)
ENOUGH = next(rolls for rolls in count() if win_chance(rolls) >= _SURE)
