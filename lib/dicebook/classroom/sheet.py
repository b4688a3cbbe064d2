"""A table as one experiment reads it, for a teacher to check.

This is the door through which the book's pools come. It is not public, and may change.
"""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Any

from dicebook.classroom._cells import ResultsError, quoted, records, text_of
from dicebook.classroom._columns import ROLES, claimed, fault, missing
from dicebook.classroom._names import label
from dicebook.classroom._numbers import decimal_text, readings
from dicebook.classroom._rows import Result, Row
from dicebook.classroom._table import read_rows, read_table
from dicebook.formats import listed

_MOST_ROWS_SHOWN = 200
_MOST_COLUMNS_SHOWN = 100
_MOST_OFFERS = 6


@dataclass(frozen=True)
class Rules:
    """What an experiment can give: wins, or if it is `scored`, scores from `low` to `high`."""

    bets: Sequence[str]
    scored: bool
    low: Any
    high: Any
    whole: bool

    @property
    def header(self) -> str:
        return f"group, {'bet, ' * bool(self.bets)}{'score' if self.scored else 'games, wins'}"

    def checked(self, result: Result) -> Result:
        """The result as this experiment counts it, unless its game cannot give it."""
        score, low, high = result.score, self.low, self.high
        if not self.scored and score in (0, 1):
            result, score = replace(result, wins=int(score == 1), score=None), None
        if (score is None) == self.scored:
            raise ValueError(f"this experiment needs the columns {self.header}.")
        if self.bets and result.bet not in self.bets:
            bet = {label(bet): bet for bet in self.bets}.get(label(result.bet or ""))
            if not bet:
                said = f"the bet {quoted(result.bet)}" if result.bet else "no bet"
                choice = listed(self.bets, "or")
                raise ValueError(f"{quoted(result.group)} has {said}. It should be {choice}.")
            result = replace(result, bet=bet)
        if score is not None and (
            (low is not None and score < low)
            or (high is not None and score > high)
            or (self.whole and score.denominator > 1)
        ):
            limits = [
                f"at {end} {x}" for end, x in (("least", low), ("most", high)) if x is not None
            ]
            raise ValueError(
                f"{quoted(result.group)} cannot have scored {decimal_text(score)}. "
                f"A score is {listed(['a whole number'] * self.whole + limits)}."
            )
        return result


class Sheet:
    """`choices` may give the `columns`' roles, whether `rows` count, and what `bets` mean.

    `rows` are named by their line. In what version 1 `stored`, they are named by their words.
    """

    def __init__(
        self, data: bytes | str, rules: Rules, choices: Mapping[str, Any], *, stored: bool = False
    ) -> None:
        self.text, self._rules = text_of(data), rules
        if self.text.lstrip().startswith(('{"', "{\n", "{\r")):
            raise ResultsError("This is not a table. A file of classes opens with “Load classes”.")
        wanted = rules.header.split(", ")
        table = read_table(self.text, choices.get("columns", {}), wanted, audited=not stored)
        self._table = table
        if not any(readings(cell) for row in table.rows for cell in row.record.cells):
            raise ResultsError(f"There are no results here. The columns are {rules.header}.")
        seen: Counter[str] = Counter()
        for row in table.rows:
            seen[row.record.text] += 1
            key = f"{seen[row.record.text]}:{row.record.text}" if stored else str(row.record.line)
            row.choice = choices.get("rows", {}).get(key)
        read_rows(table)
        _doubt_copy([row for row in table.rows if row.results and not row.skipped])
        meant = choices.get("bets", {})
        for row in table.rows:
            row.results = [
                replace(r, bet=meant[r.bet]) if r.bet in meant else r for r in row.results
            ]
            try:
                row.results = [rules.checked(result) for result in row.results]
            except ValueError as error:
                row.problem = row.problem or str(error)
        self.results = table.results()
        #: Whether the columns' roles are only proposed.
        self.proposed = bool(table.doubt)
        #: Whether it can count with nobody looking.
        self.clean = not (table.doubt or table.notes or any(map(_needs_a_look, table.rows)))

    def as_read(self) -> dict[str, Any]:
        """What counts and what does not. A long table shows first the rows that need a look."""
        table = self._table
        rows = sorted(table.rows, key=lambda row: not _remark(row))[:_MOST_ROWS_SHOWN]
        width = min(len(table.columns), _MOST_COLUMNS_SHOWN)
        return {
            "notes": [table.doubt[:1].upper() + table.doubt[1:]] * self.proposed + table.notes,
            "offers": list(self._offers())[:_MOST_OFFERS],
            "roles": ROLES,
            "columns": list(table.columns.items())[:width],
            "hidden": len(table.rows) - len(rows),
            "rows": [
                {
                    "line": row.record.line,
                    "cells": [row.record.cell(i)[:60] for i in range(width)],
                    "counts": row.wanted and not row.problem,
                    "faulty": bool(row.problem),
                    "remark": _remark(row),
                }
                for row in sorted(rows, key=lambda row: row.record.line)
            ],
        }

    def _offers(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """Mends to offer: a button's words, and the choice that it makes."""
        layout = self._table.layout
        if self.proposed or fault(layout.roles, layout.headings):
            turned = list(
                zip(*(r.cells for r in records(self.text, layout.separator)), strict=False)
            )
            if turned and {"games", "wins"} <= set(claimed(turned[0])):
                if missing(claimed(turned[0])):
                    turned[0] = ("group", *turned[0][1:])
                csv.writer(text := io.StringIO(), lineterminator="\n").writerows(turned)
                yield "Swap rows and columns", {"text": text.getvalue()}
        known = {label(bet): bet for bet in self._rules.bets}
        bad = (row for row in self._table.rows if row.problem and row.wanted)
        for typed in list(dict.fromkeys(r.bet for row in bad for r in row.results if r.bet))[:50]:
            if near := _meant(label(typed), list(known)):
                words = f"Read {quoted(typed)} as {quoted(known[near])}"
                yield words, {"bets": {typed: known[near]}}


def _needs_a_look(row: Row) -> bool:
    return bool((row.problem and row.wanted) or (row.choice is None and (row.doubt or row.note)))


def _remark(row: Row) -> str:
    return row.problem or row.note if row.wanted else row.skipped or row.doubt or "left out."


def _doubt_copy(rows: Sequence[Row]) -> None:
    """Doubt the first rows if they all come again, as when a sheet is pasted with no headings."""
    held = [tuple(row.results) for row in rows]
    # A few single games can repeat by luck.
    fewest = 8 if all(len(each) == each[0].games == 1 for each in held) else 2
    varied = next((i for i, each in enumerate(held) if each != held[0]), len(held))
    for size in range(len(held) // 2, max(fewest - 1, varied), -1):
        if held[0] == held[size] and held[:size] == held[size : 2 * size]:
            cause = f"this may be an older copy of the table at line {rows[size].record.line}."
            for row in rows[:size]:
                row.doubt = row.doubt or cause
            for row in rows:
                row.note = ""
            return _doubt_copy(rows[size:])
    return None


def _meant(typed: str, bets: list[str]) -> str:
    """The bet that a misspelt name is close to, if any."""
    # “Oak v Ash” is close to more than one match, and its wins are the other die's.
    backwards = " ".join(reversed(typed.split()))
    if typed in bets or (backwards != typed and get_close_matches(backwards, bets, 1, 0.92)):
        return ""
    return "".join(get_close_matches(typed, bets, 1, 0.7))
