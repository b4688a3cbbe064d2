"""The same game, with a coach who prices each choice against best play."""

from fractions import Fraction
from typing import NamedTuple

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.ramvok import game_profit, profits_by_turns, thresholds

from . import game
from .faces import brief
from .rules import COST, Play

# The nearest miss, buying one turn too few, costs less than a thousandth of a point.
_PLACES = 4


class Decision(NamedTuple):
    """What a move was worth on average, and what the best move was, with best play after each."""

    move: str
    worth: Fraction
    best: Fraction

    @property
    def loss(self) -> Fraction:
        return self.best - self.worth


def decisions(play: Play) -> list[Decision]:
    """Every choice made so far. A last roll is no choice, and nor is one still on the table."""
    bought = profits_by_turns(play.faces, COST, play.turns)[-1]
    made = [Decision(f"Buy {plural(play.turns, 'turn')}", bought, game_profit(play.faces, COST))]
    paid = COST * play.turns
    bars = thresholds(play.faces, play.turns)
    for turn, (face, bar) in enumerate(zip(play.rolls, bars, strict=False), 1):
        take, go_on = face - paid, bar - paid
        if turn < len(play.rolls):
            made.append(Decision(f"Refuse a {face}", go_on, max(take, go_on)))
        elif play.taken:
            made.append(Decision(f"Take a {face}", take, max(take, go_on)))
    return made


def view(play: Play) -> kit.View:
    if not play.rolls:
        return game.view(play)
    made = decisions(play)
    rows = [
        [move.move, brief(move.worth, _PLACES), brief(move.loss, _PLACES) if move.loss else "✓ 0"]
        for move in made
    ]
    table = kit.Table(
        ["Your choice", "Expected profit", "Given away"],
        rows,
        ["wrong" if move.loss else "exact" for move in made],
    )
    lost = sum(move.loss for move in made)
    when = "In this game" if play.over else "So far"
    if lost:
        verdict = f"{when} your choices gave away {brief(lost, _PLACES)} against best play."
    else:
        verdict = f"{when} you have given nothing away. The rest is up to the die."
    return [*game.view(play), table, kit.Text(verdict)]


COACHED = kit.Game(
    "super-ramvok-coach", "Play with a coach", game.START, game.step, view, game.outcome, "points"
)
