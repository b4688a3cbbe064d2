"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.horse_race import equal_chance, share_chance, win_chance

from . import rules
from .rules import FAVOURITE, Roll

CHANCE = win_chance(FAVOURITE)
CLAIMS = [("A fair race", equal_chance()), ("Its share of moves", share_chance(FAVOURITE))]


def _favourite_won(rolls: tuple[Roll, ...]) -> bool:
    return sum(rolls[-1]) == FAVOURITE


def _last_race(rolls: tuple[Roll, ...]) -> kit.View:
    dice = [
        kit.Die(face, "sim" if _favourite_won(rolls) else "plain", rolled=True)
        for face in rolls[-1]
    ]
    return [kit.Dice(dice, f"Horse {rules.winner(rolls)} won the last race, on roll {len(rolls)}")]


SIMULATION = kit.Simulation(
    "horse-race-simulation",
    f"Let the computer back horse {FAVOURITE}",
    [kit.Player(f"Horse {FAVOURITE} wins", rules.race, _favourite_won, _last_race, CHANCE)],
    span=(0, 0.6),
    wrong=CLAIMS,
)
