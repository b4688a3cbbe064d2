"""The simulation."""

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.pepys import win_chance

from .rules import BETS, EIGHTEEN, SIX, Bet, Throw

CHANCES = {bet: win_chance(bet.sixes, bet.dice) for bet in BETS}


def _player(bet: Bet, tone: kit.Tone) -> kit.Player[Throw]:
    def last(throw: Throw) -> kit.View:
        dice = [kit.Die(face, "sim" if face == 6 else "plain", rolled=True) for face in throw]
        return [kit.Dice(dice, f"The last {bet.dice}: {plural(throw.count(6), 'six', 'sixes')}")]

    return kit.Player(f"{bet.name.capitalize()} dice", bet.throw, bet.won, last, CHANCES[bet], tone)


SIMULATION = kit.Simulation(
    "pepys-simulation",
    "The small box against the big one",
    [_player(SIX, "sim"), _player(EIGHTEEN, "plain")],
    span=(0.45, 0.8),
)
