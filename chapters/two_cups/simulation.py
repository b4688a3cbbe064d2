"""The simulation."""

from dicebook import parts as kit
from dicebook.formats import decimal
from dicebook.puzzles.two_cups import win_chance

from .rules import BIG, CUPS, SMALL, Cup, Throw, average, won

CHANCES = {cup: win_chance(cup.dice) for cup in CUPS}


def _player(cup: Cup, tone: kit.Tone) -> kit.Player[Throw]:
    def last(throw: Throw) -> kit.View:
        dice = [kit.Die(face, "sim" if won(throw) else "plain", rolled=True) for face in throw]
        return [kit.Dice(dice, f"The last {cup.dice} averaged {decimal(average(throw))}")]

    return kit.Player(cup.title, cup.throw, won, last, CHANCES[cup], tone)


SIMULATION = kit.Simulation(
    "two-cups-simulation",
    "Both cups, all day",
    [_player(SMALL, "plain"), _player(BIG, "sim")],
    span=(0, 0.6),
    enough=1000,
)
