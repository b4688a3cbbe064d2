"""A game played by its real rules, one move at a time, with a tally."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import isfinite
from typing import Any, Generic, NamedTuple, TypeVar

from dicebook._kit.part import Part
from dicebook._kit.views.blocks import (
    Board,
    Button,
    Buttons,
    Dice,
    Die,
    DieAt,
    Number,
    Place,
    Spot,
    Square,
    View,
    blocks,
    ungrouped,
)
from dicebook._kit.wire import Json, plain
from dicebook._roller import Roller
from dicebook.formats import decimal, percent, plural

State = TypeVar("State")

# For each bet or way of playing: the games played, and the sum of their scores.
Tally = dict[str, tuple[int, float]]


class Outcome(NamedTuple):
    """How a game ended: True or False for a win or a loss, or a score. Each `bet` has a tally."""

    score: Number
    bet: str = ""


# What a move finished: a game, a run of games, or nothing.
Ended = Outcome | list[Outcome] | None


def _unscored(_state: object) -> None:
    return None


@dataclass(frozen=True)
class Game(Part, Generic[State]):
    """`step` sees only actions that `view` offers. `outcome` is None until a game has ended.

    A state is a frozen dataclass. `unit` names the score ("points"); leave it out to count wins.
    With no `outcome`, it keeps no tally.
    If one press plays a run of games, `outcome` gives a list of them, and each is counted.
    A finished game's state does not outlive its page, so `standing` words the running score, from
    the number of games in the tally and the sum of their scores. `pooled` gives what a finished
    game counts as in the class's pool, under the pool's names for the bets. `won` says whether to
    cheer, to groan or (None) neither, where the score is not simply True or False.
    """

    title: str
    start: State
    step: Callable[[State, str, Roller], State]
    view: Callable[[State], View]
    outcome: Callable[[State], Ended] = _unscored
    unit: str = ""
    standing: Callable[[int, int], str] | None = None
    pooled: Callable[[State], Iterable[Outcome | None]] | None = None
    won: Callable[[State], bool | None] | None = None

    def play(self, state: State, action: str, roller: Roller) -> tuple[State, Ended]:
        """The state after `action`, and the outcome if that very move ended a game."""
        thrown = roller.thrown
        after = self.step(state, action, roller)
        fresh = self.outcome(state) is None or roller.thrown > thrown
        return after, self.outcome(after) if fresh else None

    def move(self, state: State, tally: Tally, action: str, roller: Roller) -> tuple[State, Tally]:
        """Play `action`. One that is not on offer, such as a late second click, does nothing."""
        if action not in actions(self.view(state)):
            return state, tally
        after, ended = self.play(state, action, roller)
        return after, counted(tally, ended)

    def tally_lines(self, tally: Tally) -> list[str]:
        lines = []
        if self.standing and tally:
            played, scored = map(sum, zip(*tally.values(), strict=True))
            lines.append(self.standing(played, round(scored)))
        for bet, (games, total) in tally.items():
            if self.unit:
                line = f"{plural(games, 'game')}, {decimal(total / games)} {self.unit} on average"
            else:
                wins = plural(round(total), "win")
                line = f"{wins} in {plural(games, 'game')} ({percent(total / games, 0)})"
            lines.append(f"{bet}: {line}" if bet else line)
        return lines

    def spec(self) -> Json:
        view, scored = plain(self.view(self.start)), self.outcome is not _unscored
        return {"title": self.title, "view": view, "scored": scored, "pooled": bool(self.pooled)}

    def reply(self, request: Json) -> Json:
        # The page holds the state, so a game outlives its worker. It never comes from a link
        # or from storage, so the only pickles read are the ones written here.
        state = pickle.loads(b64decode(request["state"])) if request["state"] else self.start
        replayed = self._replayed(state, request.get("opening", ()))
        # Moves that were kept from another edition may not fit this one.
        (state,) = replayed or (self.start,)
        ended, roller = None, Roller(request.get("seed"))
        if request["action"] in actions(self.view(state)):
            state, ended = self.play(state, request["action"], roller)
        return self.scene(state, ended, counted(_sound(request["tally"]), ended)) | {
            "threw": roller.thrown > 0,
            "afresh": not replayed,
            "state": b64encode(pickle.dumps(state)).decode(),
        }

    def _replayed(self, state: State, moves: Iterable[tuple[str, int]]) -> tuple[State] | None:
        for action, seed in moves:
            if action not in actions(self.view(state)):
                return None
            state = self.step(state, action, Roller(seed))
        return (state,)

    def _verdict(self, state: State, ended: Ended) -> bool | None:
        if ended and self.won:
            return self.won(state)
        return bool(ended.score) if isinstance(ended, Outcome) and not self.unit else None

    def scene(
        self, state: State, ended: Ended, tally: Tally, wire: Callable[[View], Any] = plain
    ) -> Json:
        """What the page shows after a move, whether the build or the worker played it."""
        pooled = self.pooled(state) if self.pooled and ended else ()
        return {
            "view": wire(self.view(state)),
            "over": self.outcome(state) is not None,
            "ended": counted({}, ended),
            "won": self._verdict(state, ended),
            "pooled": [[each.bet, plain(each.score)] for each in pooled if each],
            "tally": tally,
            "lines": self.tally_lines(tally),
        }


def counted(tally: Tally, ended: Ended) -> Tally:
    """`tally` with the games that have `ended` in it."""
    run = [ended] if isinstance(ended, Outcome) else ended or []
    tally = dict(tally)
    for bet in dict.fromkeys(each.bet for each in run):
        scores = [each.score for each in run if each.bet == bet]
        games, total = tally.get(bet, (0, 0.0))
        tally[bet] = (games + len(scores), total + float(sum(scores)))
    return tally


def pieces(view: View) -> Iterator[Die | Square | Button | Spot]:
    """Whatever can be pressed in `view`."""
    for block in blocks(view):
        match block:
            case Dice(items) | Board(items) | Buttons(items):
                yield from (item for item in items if item.action)
            case Place():
                for shape, _ in ungrouped(block.shapes):
                    piece = shape.die if isinstance(shape, DieAt) else shape
                    if isinstance(piece, Die | Spot) and piece.action:
                        yield piece


def actions(view: View) -> list[str]:
    """The moves that `view` offers."""
    return [piece.action for piece in pieces(view)]


def _sound(stored: Any) -> Tally:
    """What can be trusted of a tally that has been in the browser's storage."""
    tally: Tally = {}
    for bet, counts in stored.items() if isinstance(stored, dict) else ():
        match counts:
            case [int(games), int(total) | float(total)] if games > 0 and isfinite(total):
                tally[bet] = (games, total)
    return tally
