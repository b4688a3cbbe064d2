"""The opening moves of a game, played in advance, so that a first press never waits for Python.

Each move is thrown many times by the game's own rules, and a few of its results are kept, with
weights. Every score keeps its whole weight, however rare. The page draws by weight at each press,
so that the odds are the game's, and no two readers are tied to the same run of luck.
"""

import heapq
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import cache
from itertools import count, pairwise
from math import ceil
from random import Random
from typing import Any, NamedTuple

from dicebook._kit.activities.game import Ended, Game, Tally, counted, pieces
from dicebook._kit.views.blocks import Button
from dicebook._kit.wire import Json, plain
from dicebook._roller import Roller

# For a move that every reader meets. One that few will reach gets its share of these.
_THROWS, _DICE = 4000, 200_000
_FINISHED_RESULTS, _UNFINISHED_RESULTS = 24, 72
_FEWEST_THROWS = 200
_MOST_SCORES = 48
_WHOLE_WEIGHT = 6**6

_MOST_GZIPPED_BYTES = 20_000
_MOST_THROWS = 60_000
_MOST_SCENES = 500


class _Result(NamedTuple):
    """Where a move thrown with `seed` led, and the chance that it stands for."""

    chance: float
    seed: int
    state: Any
    ended: Ended
    threw: bool

    @property
    def score(self) -> float | None:
        return sum(total for _, total in counted({}, self.ended).values()) if self.ended else None


class _Watched(Roller):
    """Dice that note what they showed, and in how many ways they could have fallen."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.shown: list[int] = []
        self.ways = 1.0

    def die(self, sides: int = 6) -> int:
        return self.dice(1, sides)[0]

    def dice(self, count: int, sides: int = 6) -> tuple[int, ...]:
        faces = super().dice(count, sides)
        self.shown += faces
        self.ways *= sides ** min(count, 20)
        return faces

    def shuffled(self, items: Any) -> list[Any]:
        self.ways = float("inf")
        return super().shuffled(items)


@cache
def openings(game: Game[Any]) -> Json:
    """For each "position|action", its results' weights, seeds, next positions and scenes.

    All the first moves are there, from position 0, and then the likeliest, within a budget.
    """
    shelf, seeds, scenes = _Shelf(), count(1), 0
    positions: list[tuple[Any, Tally]] = [(game.start, {})]
    numbers = {repr(positions[0]): 0}
    moves: Json = {}
    waiting = sorted(_onward(game, 0, game.start, 1.0, 1.0))
    while waiting:
        later, unlikelihood, position, action, reach = heapq.heappop(waiting)
        if later and (
            scenes > _MOST_SCENES
            or next(seeds) > _MOST_THROWS
            or shelf.gzipped_bytes() > _MOST_GZIPPED_BYTES
        ):
            break
        before, tally = positions[position]
        results = _thrown(game, before, action, reach, seeds)
        entries = moves[f"{position}|{action}"] = []
        for chance, seed, state, ended, threw in _kept(results, reach):
            after = (state, counted(tally, ended))
            number = numbers.setdefault(repr(after), len(positions))
            if number == len(positions):
                positions.append(after)
                for onward in _onward(game, number, state, -unlikelihood * chance, reach * chance):
                    heapq.heappush(waiting, onward)
            scene = shelf.put(game.scene(state, ended, after[1], list) | {"threw": threw})
            entries.append([round(chance * _WHOLE_WEIGHT), seed, number, scene])
        scenes += len(entries)
        shelf.weigh(entries)
    return {"moves": moves, "shelf": shelf.items}


def _onward(
    game: Game[Any], position: int, state: Any, likelihood: float, reach: float
) -> Iterator[tuple[bool, float, int, str, float]]:
    """Each next press, with a rough guess at how likely it is."""
    offers = pieces(game.view(state))
    appeal = {p.action: (8 if p.primary else 2) if isinstance(p, Button) else 1 for p in offers}
    for action, weight in appeal.items():
        # Python is more likely to have started with every press.
        yield position > 0, -likelihood * weight / sum(appeal.values()) / 2, position, action, reach


def _thrown(
    game: Game[Any], before: Any, action: str, reach: float, seeds: Iterator[int]
) -> list[_Result]:
    """A move's results. Their chances are exact, if the dice fell in every way that they can."""
    results: list[_Result] = []
    falls: dict[tuple[int, ...], _Result] = {}
    covered, dice = 0.0, 0
    while len(results) < max(_FEWEST_THROWS, _THROWS * reach) and dice < _DICE * reach**0.5:
        roller = _Watched(seed := next(seeds))
        state, ended = game.play(before, action, roller)
        results.append(_Result(1 / roller.ways, seed, state, ended, roller.ways > 1))
        dice += roller.thrown
        if falls.setdefault(tuple(roller.shown), results[-1]) is results[-1]:
            covered += 1 / roller.ways
        if covered > 1 - 1e-9:
            return list(falls.values())
    return [result._replace(chance=1 / len(results)) for result in results]


def _kept(results: list[_Result], reach: float) -> Iterator[_Result]:
    """A few results to stand for them all: some for each score, and more of unfinished games."""
    by_score: dict[float | None, list[_Result]] = defaultdict(list)
    for result in results:
        by_score[result.score].append(result)
    if unfinished := by_score.pop(None, []):
        share = reach * sum(result.chance for result in unfinished)
        yield from _spread(unfinished, max(3, ceil(_UNFINISHED_RESULTS * share)))
    if len(by_score) > _MOST_SCORES:
        finished = [each for alike in by_score.values() for each in alike]
        yield from _spread(finished, _FINISHED_RESULTS)
        return
    for alike in by_score.values():
        share = reach * sum(result.chance for result in alike)
        yield from _spread(alike, ceil(_FINISHED_RESULTS * share))


def _spread(results: list[_Result], most: int) -> Iterator[_Result]:
    """At `most` so many: they are put in order, and one is drawn from each equal stretch."""
    alike: dict[tuple[float, str], list[_Result]] = defaultdict(list)
    for result in results:
        alike[result.score or 0, repr(result.state)].append(result)
    stretches = [alike[order] for order in sorted(alike)]
    if len(stretches) > most:
        ordered = [result for stretch in stretches for result in stretch]
        cuts = [len(ordered) * n // most for n in range(most + 1)]
        stretches = [ordered[start:end] for start, end in pairwise(cuts)]
    luck = Random(results[0].seed)
    for stretch in stretches:
        chances = [result.chance for result in stretch]
        yield luck.choices(stretch, chances)[0]._replace(chance=sum(chances))


class _Shelf:
    """Scenes have most of their shapes in common, so each is kept once, and named by its place."""

    def __init__(self) -> None:
        self.items: list[Json] = []
        self._places: dict[str, int] = {}
        self._seen: dict[int, tuple[Any, Json]] = {}
        self._packer, self._packed = zlib.compressobj(), 0

    def put(self, value: Any, *, drawn: bool = False) -> Any:
        """As `plain`, which rounds the numbers of what is `drawn`, but never those of a tally."""
        if isinstance(value, str | int):
            return value
        if isinstance(value, list | tuple):
            return [self.put(item, drawn=drawn) for item in value]
        if isinstance(value, dict):
            return self._shelve({name: self.put(inner) for name, inner in value.items()})
        if not is_dataclass(value):
            return plain(value) if drawn else value
        # Scenery is the very same object in every scene. Holding it keeps its id its own.
        if id(value) not in self._seen:
            fields = {name: self.put(inner, drawn=True) for name, inner in vars(value).items()}
            self._seen[id(value)] = value, self._shelve({"kind": type(value).__name__} | fields)
        return self._seen[id(value)][1]

    def _shelve(self, item: Json) -> Json:
        place = self._places.setdefault(repr(item), len(self.items))
        if place == len(self.items):
            self.items.append(item)
            self.weigh(item)
        return {"$": place}

    def weigh(self, value: Any) -> None:
        self._packed += len(
            self._packer.compress(json.dumps(value, separators=(",", ":")).encode())
        )

    def gzipped_bytes(self) -> int:
        return self._packed + len(self._packer.copy().flush())
