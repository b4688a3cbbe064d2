"""The opening moves of a game, played in advance, so that a first press never waits for Python.

Each reader is dealt one of `DEALS` sets of dice. So few plain throws would bend the odds by
several points. So each move is thrown thousands of times by the game's own rules, the results
are put in order, and the deals take theirs at even steps along that order.
"""

import heapq
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import count
from random import Random
from typing import Any, NamedTuple

from dicebook._kit.activities.game import Game, Outcome, Tally, counted, pieces
from dicebook._kit.views.blocks import Button
from dicebook._kit.wire import Json
from dicebook._roller import Roller

DEALS = 108  # Three times the outcomes of two dice.
_THROWS_FOR_A_DEAL = 40
_MOST_GZIPPED_BYTES = 20_000
_MOST_THROWS = 80_000
_MOST_PATHS = 160

Path = tuple[str, ...]


class _Played(NamedTuple):
    """Where one move, thrown with `seed`, left a deal."""

    seed: int
    state: Any
    ended: Outcome | None
    tally: Tally


@cache
def openings(game: Game[Any]) -> Json:
    """For each path of presses, likeliest first, every deal's seed and scene, or None.

    All the first moves are there, and as many later ones as the page's budget allows.
    """
    shelf, seeds = _Shelf(), count(1)
    moves: Json = {}
    start = dict.fromkeys(range(DEALS), _Played(0, game.start, None, {}))
    waiting = list(_onward(game, (), 1.0, start))
    heapq.heapify(waiting)
    while waiting:
        later, unlikelihood, path, deals = heapq.heappop(waiting)
        if later and (
            len(moves) >= _MOST_PATHS
            or next(seeds) > _MOST_THROWS
            or shelf.gzipped_bytes(moves) > _MOST_GZIPPED_BYTES
        ):
            break
        played = _play(game, path, deals, seeds)
        distinct = {id(each): each for each in played.values()}
        scenes = {
            which: shelf.put(game.scene(state, ended, tally) | {"seed": seed})
            for which, (seed, state, ended, tally) in distinct.items()
        }
        column = [scenes.get(id(played.get(deal))) for deal in range(DEALS)]
        moves["|".join(path)] = column[:1] if column == column[:1] * DEALS else column
        for onward in _onward(game, path, -unlikelihood, played):
            heapq.heappush(waiting, onward)
    return {"deals": DEALS, "moves": moves, "shelf": shelf.items}


def _onward(
    game: Game[Any], path: Path, likelihood: float, deals: dict[int, _Played]
) -> Iterator[tuple[bool, float, Path, dict[int, _Played]]]:
    """Each next press, a rough guess at how likely it is, and the deals that offer it."""
    shares: dict[str, float] = defaultdict(float)
    offering: dict[str, dict[int, _Played]] = defaultdict(dict)
    for alike in _by_state(deals):
        offers = pieces(game.view(deals[alike[0]].state))
        appeal = {p.action: (6 if p.primary else 3) if isinstance(p, Button) else 1 for p in offers}
        for action, weight in appeal.items():
            shares[action] += weight / sum(appeal.values()) * len(alike) / len(deals)
            offering[action] |= {deal: deals[deal] for deal in alike}
    for action, share in shares.items():
        # Python is more likely to have started with every press.
        yield bool(path), -likelihood * share / 2, (*path, action), offering[action]


def _by_state(deals: dict[int, _Played]) -> Iterator[list[int]]:
    alike = defaultdict(list)
    for deal, played in deals.items():
        alike[repr((played.state, played.tally))].append(deal)
    yield from alike.values()


def _play(
    game: Game[Any], path: Path, deals: dict[int, _Played], seeds: Iterator[int]
) -> dict[int, _Played]:
    """The last press of `path`, in each deal."""
    chance = Random(f"{game.id} {path}")
    ranks = chance.sample(range(len(deals)), len(deals))
    shares = {deal: (rank + 0.5) / len(deals) for deal, rank in zip(deals, ranks, strict=True)}
    played: dict[int, _Played] = {}
    for alike in _by_state(deals):
        throws = _throws(game, deals[alike[0]], path[-1], _THROWS_FOR_A_DEAL * len(alike), seeds)
        played |= {deal: throws[int(shares[deal] * len(throws))] for deal in alike}
    return played


def _throws(
    game: Game[Any], before: _Played, action: str, times: int, seeds: Iterator[int]
) -> list[_Played]:
    """One move made many `times`, in order of its score, and then of its dice."""
    first: dict[str, _Played] = {}
    results = []
    for _ in range(times):
        roller = Roller(seed := next(seeds))
        state, ended = game.play(before.state, action, roller)
        result = repr((state, ended))
        first.setdefault(result, _Played(seed, state, ended, counted(before.tally, ended)))
        results.append((ended is None, ended.score if ended else 0, result))
        if not roller.thrown:
            break
    return [first[result] for *_, result in sorted(results)]


class _Shelf:
    """Scenes have most of their shapes in common, so each is kept once, and named by its place."""

    def __init__(self) -> None:
        self.items: list[Json] = []
        self._places: dict[str, int] = {}

    def put(self, value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [self.put(item) for item in value]
        if not isinstance(value, dict):
            return value
        item = {name: self.put(inner) for name, inner in value.items()}
        place = self._places.setdefault(repr(item), len(self.items))
        if place == len(self.items):
            self.items.append(item)
        return {"$": place}

    def gzipped_bytes(self, moves: Json) -> int:
        return len(zlib.compress(json.dumps([self.items, moves], separators=(",", ":")).encode()))
