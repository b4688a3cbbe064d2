"""The simulation."""

from functools import partial

from dicebook import parts as kit
from dicebook.puzzles.de_mere import added_chance, win_chance

from . import rules
from .rules import BETS, DOUBLE_SIX, SIX

CHANCES = {bet: win_chance(bet.rolls, dice=bet.dice) for bet in BETS}
ADDED = added_chance(SIX.rolls)
WRONG = [("Adding", ADDED)]


def _last_bet(bet: rules.Bet, rolls: rules.Rolls) -> kit.View:
    tone: kit.Tone = "sim" if rules.won(rolls) else "plain"
    ending = f"{'won' if rules.won(rolls) else 'lost'} on roll {len(rolls)}"
    dice = [kit.Die(face, tone, rolled=True) for face in rolls[-1]]
    return [kit.Dice(dice, f"The last {bet.name} bet was {ending}")]


def _player(bet: rules.Bet, tone: kit.Tone) -> kit.Player[rules.Rolls]:
    play, last = partial(rules.play_out, bet), partial(_last_bet, bet)
    return kit.Player(f"A {bet.name}", play, rules.won, last, CHANCES[bet], tone)


SIMULATION = kit.Simulation(
    "de-mere-simulation",
    "Race the two bets",
    [_player(SIX, "sim"), _player(DOUBLE_SIX, "plain")],
    span=(0.35, 0.7),
    wrong=WRONG,
    seed=2,
)
