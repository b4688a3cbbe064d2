"""Play a game many times, and watch the games pile up and the estimate close in."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from dicebook._kit.activities.estimates import (
    Estimate,
    chance_estimate,
    interval_text,
    mean_estimate,
    written,
)
from dicebook._kit.activities.piling import MOST_FALLING, WINS, Bins, bins_for, falling
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import (
    Axis,
    Band,
    Block,
    Chart,
    Claim,
    Heap,
    Line,
    Mark,
    Number,
    Piles,
    Row,
    Rule,
    Stat,
    Stats,
    Text,
    Tone,
    View,
)
from dicebook._kit.wire import Json, plain
from dicebook._roller import Roller
from dicebook._work import Work, finish
from dicebook.formats import listed, plural

Record = TypeVar("Record")

MOST_THROWS = 5_000_000
_SLICE = 200
_FOLLOWED = 3  # A run's first games are shown one at a time.
_SAMPLE = 24  # So many stand in the piles until the reader plays.
_MISSES = "misses the exact value, as a 95% band does one time in twenty"


@dataclass(frozen=True)
class Player(Generic[Record]):
    """One bet or strategy. `play` plays one game by the rules and returns its record.

    `score` reads a record: True or False, a number, or None for a trial that is thrown away.
    `last` draws one. `exact` is only drawn, as the line to close on.
    """

    label: str
    play: Callable[[Roller], Record]
    score: Callable[[Record], Number | None]
    last: Callable[[Record], View]
    exact: Number
    tone: Tone = "sim"


class Run:
    """One player's games so far."""

    def __init__(self, player: Player[Any], seed: str, unit: str) -> None:
        self.player, self.unit, self.roller = player, unit, Roller(seed)
        self.games = self.discarded = 0
        self.total = self.squares = 0.0
        self.record: Any = None
        self.scores = array("f")
        self.tally: Counter[float] = Counter()
        self.history: list[tuple[int, Estimate]] = []
        self._next_point = 1

    def play_one(self) -> None:
        while (score := self.player.score(record := self.player.play(self.roller))) is None:
            self.discarded += 1
        self.record, self.games, value = record, self.games + 1, float(score)
        self.scores.append(value)
        self.tally[self.scores[-1]] += 1
        self.total += value
        self.squares += value * value
        if self.games == self._next_point:
            self.history.append((self.games, self.estimate()))
            self._next_point += 1 + self.games // 14  # Evenly spread on a log axis.

    def estimate(self) -> Estimate:
        if self.unit:
            return mean_estimate(self.total, self.squares, self.games)
        return chance_estimate(self.total, self.games)


@dataclass(frozen=True)
class Simulation(Part):
    """One player, or two in a race. `wrong` claims are drawn as lines for the estimate to leave.

    `span` is the height of the chart. `unit` names the score ("points"); leave it out to count
    wins. `enough` games settle the question: a page without scripts shows that many.
    Each reader has luck of their own. `seed` is for paper, and for links that give none.
    """

    title: str
    players: Sequence[Player[Any]]
    span: tuple[Number, Number]
    wrong: Sequence[tuple[str, Number]] = ()
    unit: str = ""
    enough: int = 10_000
    seed: int = 1
    # The latest runs are kept, so that more games carry on from there.
    _latest: dict[int, list[Run]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def batches(self) -> list[int]:
        return [10**power for power in range(6 if self.enough > 10_000 else 5)]

    def play(self, seed: int, games: int) -> Work[list[Run]]:
        """Bring every player to `games`, or as near as `MOST_THROWS` dice allow."""
        runs = self._latest.get(seed)
        if runs is None or runs[0].games > games:
            runs = self._afresh(seed, 0)
            self._latest.clear()
            self._latest[seed] = runs
        first = runs[0].games
        while runs[0].games < games and _thrown(runs) < MOST_THROWS:
            for _ in range(min(_SLICE - runs[0].games % _SLICE, games - runs[0].games)):
                for run in runs:
                    run.play_one()
                if _thrown(runs) >= MOST_THROWS:
                    break
            yield max((runs[0].games - first) / (games - first), _thrown(runs) / MOST_THROWS)
        return runs

    def view(self, runs: Sequence[Run], *, exact: bool = True) -> View:
        """The games so far. The exact answer waits for the first, and for `exact`."""
        games = runs[0].games
        stats = [Stat("Games" if len(runs) == 1 else "Games each", f"{games:,}", _aside(runs))]
        if not games:
            stats += [Stat(each.label, "–", "no games yet", each.tone) for each in self.players]
            sample = self._afresh(self.seed, _SAMPLE)
            return [Stats(stats), self._piles(sample, exact=False, sample=True), _lasts(sample)]
        stats += [self._stat(run.player, run.estimate()) for run in runs]
        measure = f"Average {self.unit}" if self.unit else "Share of games"
        y = Axis(measure, self.span, percent=not self.unit)
        x = Axis("Games played", (1, max(100, games)), log=True)
        chart = Chart(self._verdict(runs, exact), x, y, self._marks(runs, exact), height=220)
        view: list[Block] = [Stats(stats), self._piles(runs, exact=exact), _lasts(runs), chart]
        if _thrown(runs) >= MOST_THROWS:
            view.append(Text(f"That is {MOST_THROWS:,} dice thrown, the limit for one run."))
        return view

    def spec(self) -> Json:
        start, paper = (self.view(finish(self.play(self.seed, n))) for n in (0, self.enough))
        return {
            "title": self.title,
            "batches": self.batches,
            "defaults": {"seed": str(self.seed), "games": "0"},
            "mostGames": MOST_THROWS,
            "view": plain(start),
            "paper": plain(paper),
        }

    def reply(self, request: Json) -> Work[Json]:
        """The view, and the pours that lead to it from the games that the page shows `since`."""
        settings = request["settings"]
        seed, exact = int(settings["seed"]), settings.get("exact") != "0"
        runs = yield from self.play(seed, int(settings["games"]))
        games = runs[0].games
        since, pours = request.get("since", games), []
        while since < min(games - 1, _FOLLOWED):
            first = self._afresh(seed, since + 1)
            pours.append(self._pour(first, since) | {"view": plain(self.view(first, exact=exact))})
            since += 1
        if since < games:
            pours.append(self._pour(runs, since))
        view = plain(self.view(runs, exact=exact))
        return {"view": view, "pours": pours, "settings": {"games": str(games)}}

    def _afresh(self, seed: int, games: int) -> list[Run]:
        runs = [Run(each, f"{seed}/{i}", self.unit) for i, each in enumerate(self.players)]
        for run in runs * games:
            run.play_one()
        return runs

    def _pour(self, runs: Sequence[Run], since: int) -> Json:
        """The games after `since` in order, and the headline numbers at moments along the way."""
        bins, most = self._bins(runs), MOST_FALLING // len(runs)
        moments = []
        for points in zip(*(run.history for run in runs), strict=True):
            if (games := points[0][0]) > since:
                stats = map(self._stat, self.players, (estimate for _, estimate in points))
                moments.append([games, [[f"{games:,}", ""], *([s.value, s.note] for s in stats)]])
        heaps = [falling(run.scores[since:], bins, most) for run in runs]
        return {"since": since, "games": runs[0].games, "heaps": heaps, "moments": moments}

    def _bins(self, runs: Sequence[Run]) -> Bins:
        if not self.unit:
            return WINS
        reach = map(float, [*self.span, *(at for _, at in self.wrong)])
        return bins_for((score for run in runs for score in run.tally), reach)

    def _piles(self, runs: Sequence[Run], *, exact: bool, sample: bool = False) -> Piles:
        bins, games, heaps = self._bins(runs), runs[0].games, []
        for run in runs:
            player = run.player
            answers: list[tuple[str, Number, Tone]] = [(*claim, "wrong") for claim in self.wrong]
            answers += [("Exact", player.exact, "exact")] if exact else []
            claims = [
                Claim(at if self.unit else at * games, tone, name, written(at, self.unit))
                for name, at, tone in answers
            ]
            mean = run.estimate().value if self.unit else None
            heaps.append(Heap(player.label, player.tone, bins.counts(run.tally), claims, mean))
        opening = f"A sample of {games} games, until you play your own. " if sample else ""
        if self.unit:
            x = Axis(self.unit.capitalize(), (bins.edge, bins.edge + bins.step * bins.piles))
            said = "Each game falls on its score. The piles balance on the pointer: their average."
            return Piles(opening + said, heaps, x=x, sample=sample)
        wins = [f"{heap.counts[0]:,}" for heap in heaps]
        said = f"Each game falls on a pile, and {wins[0]} of {games:,} fell on “Yes”."
        if runs[1:]:
            said = f"Each game falls on a pile. The wins stand at {listed(wins)}, of {games:,}."
        if sample and self.wrong:
            names = listed([f"“{name}”" for name, _ in self.wrong])
            said = f"Dashes mark where {names} would put the first pile."
        piles = ("Won", "Lost") if runs[1:] else ("Yes", "No")
        return Piles(opening + said, heaps, piles, sample=sample)

    def _stat(self, player: Player[Any], estimate: Estimate) -> Stat:
        note = ("95% band: " if estimate.interval else "") + interval_text(estimate, self.unit)
        return Stat(player.label, written(estimate.value, self.unit), note, player.tone)

    def _marks(self, runs: Sequence[Run], exact: bool) -> list[Mark]:
        marks: list[Mark] = []
        for run in runs:
            player = run.player
            points = [*run.history, (run.games, run.estimate())]
            band = [(games, *e.interval) for games, e in points if e.interval]
            line = [(games, e.value) for games, e in points]
            value = written(player.exact, self.unit)
            # A race has one entry in the key for each player, or two would look alike.
            name = f"{player.label}, closing on {value}" if exact and runs[1:] else player.label
            tone: Tone = "exact" if player.tone == "sim" else player.tone
            marks += [Band(band, player.tone), Line(line, player.tone, name, dots=run.games == 1)]
            if exact:
                marks.append(Rule(player.exact, tone, "" if runs[1:] else f"Exact: {value}"))
        claims = (Rule(at, "wrong", f"{name}: {written(at, self.unit)}") for name, at in self.wrong)
        return [*marks, *claims]

    def _verdict(self, runs: Sequence[Run], exact: bool) -> str:
        after = f"After {plural(runs[0].games, 'game')}"
        bands = [band for run in runs if (band := run.estimate().interval)]
        if len(bands) < len(runs):
            return f"{after} it is too early to say anything. Play more."
        missed = [
            run.player.label
            for run, (low, high) in zip(runs, bands, strict=True)
            if exact and not low <= run.player.exact <= high
        ]
        if len(bands) > 1:
            ahead = max(runs, key=lambda run: run.total).player.label
            race = f"have parted, and “{ahead}” is the higher"
            if max(low for low, _ in bands) <= min(high for _, high in bands):
                race = "overlap: it is too close to call"
            misses = "".join(f" The band for “{label}” {_MISSES}." for label in missed)
            return f"{after} each, the bands {race}.{misses}"
        low, high = bands[0]
        out = [written(at, self.unit) for _, at in self.wrong if not low <= at <= high]
        held = [written(at, self.unit) for _, at in self.wrong if low <= at <= high]
        said = [f"has left {listed(out)} behind"] if out else []
        said += [f"still has room for {listed(held)}"] if held else []
        said += [_MISSES] if missed else []
        otherwise = "holds the exact value" if exact else "shows where the answer is likely to lie"
        return f"{after} the band {listed(said) if said else otherwise}."


def _lasts(runs: Sequence[Run]) -> Row:
    return Row([run.player.last(run.record) for run in runs])


def _thrown(runs: Sequence[Run]) -> int:
    return sum([run.roller.thrown for run in runs])


def _aside(runs: Sequence[Run]) -> str:
    discarded = sum(run.discarded for run in runs)
    return f"and {plural(discarded, 'trial')} thrown away" if discarded else ""
