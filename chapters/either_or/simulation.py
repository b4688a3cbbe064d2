"""The simulation."""

from functools import partial

from dicebook import parts as kit
from dicebook.puzzles.either_or import any_chance, multiplied_any_chance

from .rules import Roll, throw, wins

_HAND = ("double", "total 7")


def _last(roll: Roll) -> kit.View:
    red, blue = (
        kit.Die(roll.red, rolled=True, material="red"),
        kit.Die(roll.blue, rolled=True, material="blue"),
    )
    return [kit.Dice([red, blue], f"The last roll: {'a win' if wins('seven', roll) else 'a loss'}")]


SIMULATION = kit.Simulation(
    "either-or-simulation",
    "A double, or a total of 7",
    [kit.Player("Either card", throw, partial(wins, "seven"), _last, any_chance(_HAND))],
    span=(0.2, 0.45),
    wrong=[("Multiplying the misses", multiplied_any_chance(_HAND))],
)
