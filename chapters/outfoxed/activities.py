"""The guess, the flaws, the simulation and the code cell."""

from dicebook.parts import (
    Dice,
    Player,
    Simulation,
    View,
)
from dicebook.puzzles.outfoxed import all_at_once_chance, leaf_count_chance, success_chance

from . import rules
from .faces import die

WRONG = [("All at once", all_at_once_chance()), ("Counting leaves", leaf_count_chance())]


def _last_turn(turn: list[rules.Roll]) -> View:
    dice = [die(paws, "sim" if paws else "plain", rolled=True) for paws in turn[-1]]
    return [Dice(dice, f"The last turn {'succeeded' if rules.succeeded(turn) else 'failed'}")]


SIMULATION = Simulation(
    "outfoxed-simulation",
    "Let the computer take turns",
    [Player("Turns that succeed", rules.play_turn, rules.succeeded, _last_turn, success_chance())],
    span=(0, 1),
    wrong=WRONG,
    enough=1000,
)
