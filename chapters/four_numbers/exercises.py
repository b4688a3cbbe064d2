"""The exercises. Every answer, and every trap, comes from the solver."""

from itertools import combinations_with_replacement

from . import rules
from .methods import BEST

LOSING_PARTITIONS = sum(
    not rules.hit(roll, BEST)
    for roll in combinations_with_replacement(range(1, rules.SIDES + 1), 5)
)
