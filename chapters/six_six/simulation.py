"""The simulation."""

from functools import partial

from dicebook import parts as kit
from dicebook.puzzles.six_six import expected_rolls

from .rules import SIX_FIVE, SIX_SIX, Run, named, wait_for


def _last(rolls: Run) -> kit.View:
    dice = [kit.Die(face, "faint") for face in rolls[-4:-2]]
    dice += [kit.Die(face, "sim", rolled=True) for face in rolls[-2:]]
    return [kit.Dice(dice, f"The last wait ended on roll {len(rolls)}")]


def _player(pair: Run, tone: kit.Tone) -> kit.Player[Run]:
    return kit.Player(named(pair), partial(wait_for, pair), len, _last, expected_rolls(pair), tone)


SIMULATION = kit.Simulation(
    "six-six-simulation",
    "A long day at the stall",
    [_player(SIX_SIX, "sim"), _player(SIX_FIVE, "plain")],
    span=(20, 60),
    unit="rolls",
)
