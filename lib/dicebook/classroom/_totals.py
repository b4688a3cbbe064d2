"""Tell a row that sums up the others from a group's own row."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from dicebook.classroom._errors import Problem, quoted
from dicebook.classroom._header import Header
from dicebook.classroom._names import is_guarded, is_summary, label
from dicebook.classroom._numbers import readings
from dicebook.classroom._records import Record
from dicebook.classroom._result import Result

_TOTAL = r"(?:sub ?)?totals?"
_TOTAL_OF = re.compile(rf"{_TOTAL} (?:for |of )?(?:bet )?(.+)")
_ENDS_IN_TOTAL = re.compile(rf".+ {_TOTAL}")


@dataclass
class _Sum:
    rows: int = 0
    games: int = 0
    gain: Fraction = Fraction(0)

    def add(self, row: Result) -> None:
        self.rows += 1
        self.games += row.games
        self.gain += row.wins or row.score or 0


class Totals:
    """The sums that a total row could show: of everything, a bet, a group, or a block of rows."""

    def __init__(self, header: Header, rows: list[tuple[Record, Result | None]]) -> None:
        self._header = header
        self._rows = rows
        self._names = {
            label(header.cell(record.cells, role))
            for record, _ in rows
            for role in ("group", "bet")
        }

    def sort_out(self) -> Iterator[Record | Problem]:
        """Each row that is a total, and a problem for each that may or may not be one."""
        suspects = {record.line for record, _ in self._rows if self._is_suspect(record)}
        groups = [row for _, row in self._rows if row and row.line not in suspects]
        everything = _Sum()
        named: defaultdict[str, _Sum] = defaultdict(_Sum)
        for group in groups:
            everything.add(group)
            for name in {label(group.group), label(group.bet or "")} - {""}:
                named[name].add(group)
        most_games = max((group.games for group in groups), default=0)
        block = _Sum()
        for record, row in self._rows:
            if record.line not in suspects:
                if row:
                    block.add(row)
                continue
            names = self._labels(record)
            sums = [everything, block, *(named[self._subject(name)] for name in names)]
            if self._is_labelled(record):
                # A total that was not kept up to date still has more games than any one group.
                stale = row and "total" in names[0] and row.games > most_games > 0
                if not (stale or self._agrees(record, sums)):
                    yield self._doubt(record)
                    continue
            elif not self._agrees(record, self._telling(record, sums, groups)):
                if row and row.group:
                    everything.add(row)
                    block.add(row)
                continue
            yield record
            block = _Sum()

    def _labels(self, record: Record) -> list[str]:
        cells = (self._header.cell(record.cells, role) for role in ("group", "bet"))
        return ["" if is_guarded(cell) else label(cell) for cell in cells]

    def _subject(self, name: str) -> str:
        """The "red" of "red total" or "total for red"."""
        match = _TOTAL_OF.fullmatch(name)
        return match[1] if match else re.sub(rf" {_TOTAL}$", "", name)

    def _is_unnamed(self, record: Record) -> bool:
        return not self._header.cell(record.cells, "group").strip()

    def _is_labelled(self, record: Record) -> bool:
        if self._is_unnamed(record):
            return any(map(is_summary, record.cells))
        group, bet = self._labels(record)
        return is_summary(group) or bool(re.fullmatch(_TOTAL, bet))

    def _is_suspect(self, record: Record) -> bool:
        group = self._labels(record)[0]
        return bool(
            self._is_labelled(record)
            or self._is_unnamed(record)
            or _ENDS_IN_TOTAL.fullmatch(group)
            or (_TOTAL_OF.fullmatch(group) and self._subject(group) in self._names)
        )

    def _telling(self, record: Record, sums: list[_Sum], groups: list[Result]) -> list[_Sum]:
        """The sums that a row with a forgotten name is unlikely to match by luck."""
        if not self._is_unnamed(record):
            return sums
        if "wins" not in self._header.columns and groups and record.line < groups[-1].line:
            return []
        return [total for total in sums if total.rows > 1]

    def _agrees(self, record: Record, sums: list[_Sum]) -> bool:
        shown = {
            role: values
            for role in self._header.numbers
            if (values := readings(self._header.cell(record.cells, role)).values())
        }
        if not shown:
            # Formulas or blanks: nothing is lost with a row that says it is a total.
            return self._is_labelled(record)
        mean = any(re.search(r"\b(?:average|mean)\b", label(cell)) for cell in record.cells)

        def fits(value: Fraction, total: _Sum, role: str) -> bool:
            amount = Fraction(total.games if role == "games" else total.gain)
            return 2 * abs(value - amount / total.rows) <= 1 if mean else value == amount

        return any(
            all(any(fits(value, total, role) for value in shown[role]) for role in shown)
            for total in sums
            if total.rows
        )

    def _doubt(self, record: Record) -> Problem:
        name = next(filter(is_summary, record.cells), "Total")
        return Problem(
            record.line,
            f"{quoted(name)} looks like a total, but does not agree with the other rows. "
            "Delete the row, or rename it if it is a group.",
        )
