"""The simulation."""

from functools import partial

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.puzzles.tic_tac_deal import added_triples_chance, win_chance

from . import rules
from .boards import board

WRONG = [("Adding triples", added_triples_chance(5))]


def _last_game(rolls: rules.Rolls) -> kit.View:
    ending = "won" if rules.won(rolls) else "lost"
    label = f"The last game rolled {listed(map(sum, rolls))}, and {ending}"
    return [board(rules.marks(rolls), "sim", label=label)]


SIMULATION = kit.Simulation(
    "tic-tac-deal-simulation",
    "Five rolls, again and again",
    [kit.Player("Games with a line", partial(rules.play, 5), rules.won, _last_game, win_chance(5))],
    span=(0, 1),
    wrong=WRONG,
    enough=1000,
)
