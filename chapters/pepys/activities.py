"""The guess, the two flaws, the simulation and the code cell."""

from dicebook.formats import plural
from dicebook.parts import (
    Dice,
    Die,
    Player,
    Simulation,
    Tone,
    View,
)
from dicebook.puzzles.pepys import win_chance

from .rules import BETS, EIGHTEEN, SIX, Bet, Throw

CHANCES = {bet: win_chance(bet.sixes, bet.dice) for bet in BETS}


def _player(bet: Bet, tone: Tone) -> Player[Throw]:
    def last(throw: Throw) -> View:
        dice = [Die(face, "sim" if face == 6 else "plain", rolled=True) for face in throw]
        return [Dice(dice, f"The last {bet.dice}: {plural(throw.count(6), 'six', 'sixes')}")]

    return Player(f"{bet.name.capitalize()} dice", bet.throw, bet.won, last, CHANCES[bet], tone)


SIMULATION = Simulation(
    "pepys-simulation",
    "The small box against the big one",
    [_player(SIX, "sim"), _player(EIGHTEEN, "plain")],
    span=(0.45, 0.8),
)
