"""The simulation."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles.galileo import partition_counts, race_chance, total_ways

from . import rules

_WAYS, _COUNTS = total_ways(), partition_counts()
WRONG = [("Counting partitions", Fraction(_COUNTS[10], _COUNTS[9] + _COUNTS[10]))]


def _ten_came_first(rolls: list[rules.Roll]) -> bool:
    return rules.winner(rolls) == 10


def _last_game(rolls: list[rules.Roll]) -> kit.View:
    dice = [kit.Die(face, "sim", rolled=True) for face in rolls[-1]]
    return [kit.Dice(dice, f"The last game went to {rules.winner(rolls)}, on roll {len(rolls)}")]


SIMULATION = kit.Simulation(
    "galileo-simulation",
    "The computer backs 10",
    [kit.Player("Games won by 10", rules.play, _ten_came_first, _last_game, race_chance(10, 9))],
    span=(0.3, 0.7),
    wrong=WRONG,
    seed=4,
)
