"""The guesses, the flaws, the simulation and the code cell."""

from functools import partial

from dicebook.formats import listed
from dicebook.parts import Player, Simulation, View
from dicebook.puzzles.tic_tac_deal import added_triples_chance, win_chance

from . import rules
from .boards import board

WRONG = [("Adding triples", added_triples_chance(5))]


def _last_game(rolls: rules.Rolls) -> View:
    ending = "won" if rules.won(rolls) else "lost"
    label = f"The last game rolled {listed(map(sum, rolls))}, and {ending}"
    return [board(rules.marks(rolls), "sim", label=label)]


SIMULATION = Simulation(
    "tic-tac-deal-simulation",
    "Five rolls, again and again",
    [Player("Games with a line", partial(rules.play, 5), rules.won, _last_game, win_chance(5))],
    span=(0, 1),
    wrong=WRONG,
    enough=1000,
)
