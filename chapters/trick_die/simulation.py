"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.trick_die import trick_chance, turned_chance

from . import rules
from .rules import SEEN

_TURNED, _TRUTH = turned_chance(SEEN), trick_chance(SEEN)


def _was_the_trick(draw: rules.Draw) -> bool | None:
    return draw.trick if draw.rolls == SEEN else None


def _last(draw: rules.Draw) -> kit.View:
    kind = "the trick die" if draw.trick else "a fair die"
    return [kit.Dice([kit.Die(face, "sim", rolled=True) for face in draw.rolls], f"Last: {kind}")]


SIMULATION = kit.Simulation(
    "trick-die-simulation",
    "Draw, roll twice, and keep only the two sixes",
    [kit.Player("It was the trick die", rules.draw_and_roll, _was_the_trick, _last, _TRUTH)],
    span=(0, 1),
    wrong=[("Turning it round", _TURNED)],
    enough=1000,
)
