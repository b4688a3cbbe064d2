"""The picture of a pool: an estimate and its interval for each group, class and bet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dicebook._kit.activities.estimates import (
    Estimate,
    chance_estimate,
    interval_text,
    mean_estimate,
    written,
)
from dicebook._kit.views.blocks import (
    Axis,
    Chart,
    Dots,
    Line,
    Mark,
    Number,
    Row,
    Stat,
    Stats,
    Table,
    Text,
    Tone,
    View,
)
from dicebook.classroom import Result
from dicebook.formats import listed, plural

_MOST_BETS = 4
_MOST_ROWS_DRAWN = 40
_MOST_ROWS_LISTED = 200

Rows = Literal["groups", "classes"]


class Claim(NamedTuple):
    """A value that the results may rule out. With no `bet`, it is about each of them."""

    name: str
    value: Number
    bet: str = ""


class _Entry(NamedTuple):
    name: str
    bet: str
    games: int
    estimate: Estimate
    tone: Tone


@dataclass(frozen=True)
class PoolPicture:
    """`wrong` and `exact` are empty until the answers are revealed."""

    unit: str
    wrong: Sequence[Claim]
    exact: Mapping[str, Number]
    averaged: str = ""

    def view(self, results: Sequence[Result], by: Rows) -> View:
        bets = _grouped(results, lambda result: result.bet or "")
        if len(bets) > _MOST_BETS:
            raise ValueError(
                f"The bet column has {len(bets)} different names, and the most is {_MOST_BETS}. "
                f"Check the spelling of {listed(list(bets)[:8])}."
            )
        several = len(_grouped(results, _class)) > 1
        whose = "All classes" if several else "Whole class"

        def name(result: Result) -> str:
            if by == "classes":
                return _class(result)
            return f"{_class(result)} · {result.group}" if several else result.group

        # The pooled rows go first, together, where a projector is sure to show them.
        pooled = [self._entry(whose, bet, rows, "sim") for bet, rows in bets.items()]
        entries = pooled + [
            self._entry(each, bet, mine, "you")
            for bet, rows in bets.items()
            for each, mine in _grouped(rows, name).items()
        ]
        verdicts = " ".join(self._verdicts(pooled, "pooled" if several else "class’s"))
        stats = [self._stat(entry, brief=len(bets) > 2) for entry in pooled]
        if self.averaged and len(bets) == 1:
            stats.append(self._average(results))
        return [
            Stats(stats),
            *([Text(verdicts)] if verdicts else []),
            self._charts(entries, list(bets)),
            self._table(entries[:_MOST_ROWS_LISTED]),
        ]

    def _entry(self, name: str, bet: str, rows: Sequence[Result], tone: Tone) -> _Entry:
        games, scores = sum(row.games for row in rows), [row.score or 0 for row in rows]
        if self.unit:
            estimate = mean_estimate(float(sum(scores)), float(sum(s * s for s in scores)), games)
        else:
            estimate = chance_estimate(sum(row.wins or 0 for row in rows), games)
        return _Entry(name, bet, games, estimate, tone)

    def _stat(self, entry: _Entry, *, brief: bool) -> Stat:
        interval = "95% interval " * bool(entry.estimate.interval)
        note = (
            f"{plural(entry.games, 'game')}; {interval}{interval_text(entry.estimate, self.unit)}"
        )
        name = entry.bet if brief else _with_bet(entry)
        return Stat(name, written(entry.estimate.value, self.unit), note, "sim")

    def _average(self, results: Sequence[Result]) -> Stat:
        groups = _grouped(results, lambda result: f"{_class(result)} · {result.group}").values()
        values = [self._entry("", "", rows, "you").estimate.value for rows in groups]
        note = f"{len(values):,} counted, with one vote each"
        return Stat(self.averaged, written(sum(values) / len(values), self.unit), note, "you")

    def _claims(self, bet: str) -> Iterator[tuple[Claim, Tone]]:
        yield from ((claim, "wrong") for claim in self.wrong if claim.bet in ("", bet))
        for name, value in self.exact.items():
            if name in ("", bet):
                yield Claim("exact", value, name), "exact"

    def _charts(self, entries: Sequence[_Entry], bets: Sequence[str]) -> Chart | Row:
        ends = [end for e in entries for end in e.estimate.interval or [e.estimate.value]]
        ends += [float(claim.value) for bet in bets for claim, _ in self._claims(bet)]
        margin = (max(ends) - min(ends)) / 25 or 1
        low, high = min(ends) - margin, max(ends) + margin
        span = (low, high) if self.unit else (max(low, 0), min(high, 1))
        measure = f"Average {self.unit}" if self.unit else "Share of games"
        if len(bets) != 2:
            return self._chart(entries, Axis(measure, span, percent=not self.unit), _with_bet)
        # Every group plays both bets, so one chart would be twice as tall.
        return Row(
            [
                [
                    self._chart(
                        [entry for entry in entries if entry.bet == bet],
                        Axis(f"{measure}: {bet}", span, percent=not self.unit),
                        lambda entry: entry.name,
                    )
                ]
                for bet in bets
            ]
        )

    def _chart(self, entries: Sequence[_Entry], x: Axis, name: Callable[[_Entry], str]) -> Chart:
        summary = "Each dot is an estimate, and its bar a 95% interval. More games, shorter bar."
        # With a row for each group and bet, a projector is full sooner.
        if len(entries) > _MOST_ROWS_DRAWN / (1 + (len({entry.bet for entry in entries}) > 1)):
            which = "the first of them" if len(entries) > _MOST_ROWS_LISTED / 2 else "they"
            summary += f" There are too many groups to draw, so {which} are in the table."
            entries = [entry for entry in entries if entry.tone == "sim"]
        marks: list[Mark] = []
        ticks = []
        for place, entry in enumerate(entries):
            (value, interval), tone, words = entry.estimate, entry.tone, name(entry)
            if interval:
                marks.append(Line([(end, -place) for end in interval], tone))
            marks.append(Dots([(value, -place)], tone, radius=7 if tone == "sim" else 5))
            ticks.append((-place, words if len(words) <= 24 else words[:11] + "…" + words[-12:]))
        y = Axis("", (0.4 - len(entries), 0.6), ticks)
        # A long chart closes up, so that a whole class fits on a projector.
        height = 60 + min(28 * len(entries), max(200, 17 * len(entries)))
        return Chart(summary, x, y, [*marks, *self._answers(entries)], height)

    def _answers(self, entries: Sequence[_Entry]) -> Iterator[Line]:
        """Each claim's line, across the rows of its own bet only."""
        places: dict[tuple[Claim, Tone], list[list[int]]] = {}
        for place, entry in enumerate(entries):
            for claim in self._claims(entry.bet):
                runs = places.setdefault(claim, [[place, place]])
                if runs[-1][1] < place - 1:
                    runs.append([place, place])
                runs[-1][1] = place
        keys = set()
        for ((name, at, bet), tone), runs in places.items():
            name = f"{'Exact' if tone == 'exact' else name}: {written(at, self.unit)}"
            if tone == "exact" and len({entry.bet for entry in entries}) > 1 and bet:
                name = "Exact, for each row’s own bet"
            for top, bottom in runs:
                key = "" if name in keys else name
                keys.add(name)
                yield Line([(at, 0.5 - top), (at, -0.5 - bottom)], tone, key)

    def _verdicts(self, pooled: Sequence[_Entry], whose: str) -> Iterator[str]:
        bands = [(e.bet, e.estimate.interval) for e in pooled if e.estimate.interval and self.exact]
        for bet, (low, high) in bands:
            said = [
                f"{'has room for' if low <= at <= high else 'leaves out'} "
                f"{written(at, self.unit)} ({name})"
                for (name, at, _), _ in self._claims(bet)
            ]
            yield f"The {whose} interval{f' for {bet}' if bet else ''} {listed(said)}."
        if len(bands) == 2:
            apart = max(band[0] for _, band in bands) > min(band[1] for _, band in bands)
            yield f"The two intervals {'are apart' if apart else 'overlap: too close to call'}."

    def _table(self, entries: Sequence[_Entry]) -> Table:
        lines = [
            [
                _with_bet(entry),
                f"{entry.games:,}",
                written(entry.estimate.value, self.unit),
                interval_text(entry.estimate, self.unit),
            ]
            for entry in entries
        ]
        tones: list[Tone] = ["sim" if entry.tone == "sim" else "plain" for entry in entries]
        return Table(["Group", "Games", "Estimate", "95% interval"], lines, tones)


def same(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(name.casefold().split())


def _class(result: Result) -> str:
    return result.class_name or "This class"


def _with_bet(entry: _Entry) -> str:
    return f"{entry.name} · {entry.bet}" if entry.bet else entry.name


def _grouped(results: Iterable[Result], name: Callable[[Result], str]) -> dict[str, list[Result]]:
    """Results by name, whatever its case, under its first spelling."""
    spellings: dict[str, str] = {}
    groups: dict[str, list[Result]] = {}
    for result in results:
        spelling = spellings.setdefault(same(name(result)), name(result))
        groups.setdefault(spelling, []).append(result)
    return groups
