"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.outfoxed import all_at_once_chance, leaf_count_chance, success_chance

from . import rules
from .faces import die

WRONG = [("All at once", all_at_once_chance()), ("Counting leaves", leaf_count_chance())]


def _last_turn(turn: list[rules.Roll]) -> kit.View:
    dice = [die(paws, "sim" if paws else "plain", rolled=True) for paws in turn[-1]]
    return [kit.Dice(dice, f"The last turn {'succeeded' if rules.succeeded(turn) else 'failed'}")]


SIMULATION = kit.Simulation(
    "outfoxed-simulation",
    "Let the computer take turns",
    [
        kit.Player(
            "Turns that succeed", rules.play_turn, rules.succeeded, _last_turn, success_chance()
        )
    ],
    span=(0, 1),
    wrong=WRONG,
    enough=1000,
)
