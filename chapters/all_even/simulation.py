"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.all_even import expected_rolls, smaller_die_rolls

from . import rules
from .faces import run_dice

_WRONG_TURN, _SMALLER = "A three-sided die", smaller_die_rolls()
WRONG = [(_WRONG_TURN, _SMALLER)]


def _last_run(run: rules.Run) -> kit.View:
    return [kit.Dice(run_dice(run, "sim"), "The last run that was kept")]


SIMULATION = kit.Simulation(
    "all-even-simulation",
    "Roll runs, and keep the even ones",
    [kit.Player("Mean kept run", rules.play_run, rules.score, _last_run, expected_rolls())],
    span=(0, 4),
    wrong=WRONG,
    unit="rolls",
    enough=1000,
)
