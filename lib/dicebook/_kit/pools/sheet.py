"""One class's table as a pool reads it, with the questions that it has for the teacher."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from dicebook._kit.wire import Json
from dicebook.classroom import Result
from dicebook.classroom._cells import quoted, records, text_of
from dicebook.classroom._columns import claimed, fault, missing
from dicebook.classroom._names import label
from dicebook.classroom._rows import Row
from dicebook.classroom._table import first_few, read_rows, read_table
from dicebook.formats import listed

_MOST_ROWS_SHOWN = 200
_MOST_COLUMNS_SHOWN = 100
_MOST_QUESTIONS = 6


class Question(NamedTuple):
    """Each answer is a button's words, and the change that it makes to what is saved."""

    text: str
    answers: Sequence[tuple[str, Json]]


class Sheet:
    """`saved` has the table's `text`, and the teacher's choices of `columns`, `rows` and `bets`.

    `check` gives a result as the experiment counts it, or raises `ValueError`.
    """

    def __init__(
        self, saved: Json, header: str, bets: Sequence[str], check: Callable[[Result], Result]
    ) -> None:
        self._text = text_of(saved["text"] if saved["text"].strip() else header)
        self._bets = bets
        self.table = read_table(self._text, saved.get("columns", {}), header.split(", "))
        # A choice follows the row's words, as its line moves when the table is edited.
        seen: Counter[str] = Counter()
        self._keys = {}
        for row in self.table.rows:
            seen[row.record.text] += 1
            key = self._keys[row.record.line] = f"{seen[row.record.text]}:{row.record.text}"
            row.choice = saved.get("rows", {}).get(key)
        read_rows(self.table)
        _doubt_copy([row for row in self.table.rows if row.results and not row.skipped])
        meant = saved.get("bets", {})
        for row in self.table.rows:
            row.results = [replace(r, bet=meant.get(r.bet, r.bet)) for r in row.results]
            try:
                row.results = [check(result) for result in row.results]
            except ValueError as error:
                row.problem = row.problem or str(error)

    @property
    def problems(self) -> str:
        return "" if self.table.doubt else first_few(self.table.problems())

    @property
    def settled(self) -> bool:
        return not (self.table.doubt or self.problems or self.table.doubted())

    def as_read(self) -> Json:
        """The table for the page. A long one shows the rows that need a look, and its first."""
        rows = sorted(self.table.rows, key=lambda row: not self._remark(row))[:_MOST_ROWS_SHOWN]
        width = min(len(self.table.columns), _MOST_COLUMNS_SHOWN)
        return {
            "columns": list(self.table.columns.items())[:width],
            "hidden": len(self.table.rows) - len(rows),
            "rows": [
                {
                    "line": row.record.line,
                    "key": self._keys[row.record.line],
                    "cells": [row.record.cell(i)[:60] for i in range(width)],
                    "counts": row.wanted,
                    "faulty": bool(row.problem) and not self.table.doubt,
                    "remark": self._remark(row),
                }
                for row in sorted(rows, key=lambda row: row.record.line)
            ],
        }

    def questions(self) -> list[Question]:
        if self.table.doubt:
            return [self._about_columns()]
        return [*self._about_rows(), *self._about_bets()][:_MOST_QUESTIONS]

    def _remark(self, row: Row) -> str:
        if self.table.doubt:
            return ""
        if row.wanted:
            return row.problem or row.note
        return row.skipped or row.doubt or "left out."

    def _about_columns(self) -> Question:
        columns, said = self.table.columns, _sentence(self.table.doubt)
        turned = list(
            zip(*(r.cells for r in records(self._text, self.table.layout.separator)), strict=False)
        )
        if turned and {"games", "wins"} <= set(claimed(turned[0])):
            if missing(claimed(turned[0])):
                turned[0] = ("group", *turned[0][1:])
            csv.writer(text := io.StringIO(), lineterminator="\n").writerows(turned)
            answer = ("Swap rows and columns", {"text": text.getvalue()})
            return Question("This table seems to have a column for each group.", [answer])
        if fault(list(columns.values()), list(columns)):
            return Question(f"{said} Say what each column holds, in the table below.", [])
        used = [(name, role) for name, role in columns.items() if role != "ignore"]
        reading = listed(
            [f"{quoted(name)} as {role}" for name, role in used[:6]] + ["so on"] * (len(used) > 6)
        )
        return Question(f"{said} Read {reading}?", [("Yes, read it so", {"columns": columns})])

    def _about_rows(self) -> Iterator[Question]:
        asked: defaultdict[str, list[int]] = defaultdict(list)
        for row in self.table.doubted():
            asked[row.doubt].append(row.record.line)
        for row in self.table.rows:
            if row.note and row.choice is None and not row.problem:
                asked[row.note].append(row.record.line)
        for cause, lines in asked.items():
            many = len(lines) > 1
            where = listed(lines) if len(lines) < 5 else f"{lines[0]} to {lines[-1]}"
            them = "them" if many else "it"
            answers = [
                (words, {"rows": {self._keys[line]: counts for line in lines}})
                for words, counts in ((f"Leave {them} out", False), (f"Count {them}", True))
            ]
            yield Question(f"Line{'s' * many} {where}: {cause}", answers)

    def _about_bets(self) -> Iterator[Question]:
        known = {label(bet): bet for bet in self._bets}
        bad = (row for row in self.table.rows if row.problem and row.wanted)
        for typed in dict.fromkeys(r.bet for row in bad for r in row.results if r.bet):
            if near := _meant(label(typed), list(known)):
                answer = (f"Yes, it is {quoted(known[near])}", {"bets": {typed: known[near]}})
                yield Question(f"Does {quoted(typed)} mean {quoted(known[near])}?", [answer])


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


def _sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:]
