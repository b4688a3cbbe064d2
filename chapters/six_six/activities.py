"""The guesses, the flaws, the simulation and the code cell."""

from functools import partial

from dicebook import parts as kit
from dicebook.puzzles.six_six import appear_chances, expected_rolls

from .rules import PAIRS, SIX_FIVE, SIX_SIX, Run, named, wait_for

SLOW, QUICK = sorted(PAIRS, key=expected_rolls, reverse=True)


COLOURS = {
    bet: appear_chances(bet, 20, faces="GGGGRR")[-1] for bet in ("RGRRR", "GRGRRR", "GRRRRR")
}
SHORT, MIXED, _STREAK = COLOURS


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
