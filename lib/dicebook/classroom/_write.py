"""Write results as CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from fractions import Fraction
from numbers import Integral

from dicebook.classroom._names import write_name
from dicebook.classroom._numbers import decimal_text
from dicebook.classroom._rows import Result
from dicebook.classroom._table import read_rows, read_table


def write_results(rows: Iterable[Result]) -> str:
    r"""CSV that `read_results` reads back as the same rows.

    A name that a spreadsheet would take for a formula or a date gets a leading apostrophe.
    Save the text as "utf-8-sig" for Excel to show accented names.

    >>> write_results([Result("Red", 20, 13), Result("=1+1", 20, 9)]).splitlines()
    ['group,games,wins', 'Red,20,13', "'=1+1,20,9"]
    """
    rows = list(rows)
    scores = any(row.score is not None for row in rows)
    named = {"class": "class_name", "group": "group", "bet": "bet"}
    named = {k: v for k, v in named.items() if k == "group" or any(getattr(r, v) for r in rows)}
    table = [[*named, *(["score"] if scores else ["games", "wins"])]]
    for row in rows:
        if not row.group or ("bet" in named and not row.bet):
            raise ValueError("rows must each have a group, and a bet if any of them has one")
        names = (write_name(getattr(row, name) or "") for name in named.values())
        table.append([*names, *_numbers(row, scores)])
    read_rows(back := read_table(_csv(table[:10_001]), {}))
    unclassed = "class" in named and not all(row.class_name for row in rows)
    if back.doubted() or unclassed:
        table = [[*table[0], "checked by teacher"], *([*cells, "yes"] for cells in table[1:])]
    return _csv(table)


def _numbers(row: Result, scores: bool) -> list[str]:
    if scores and row.score is not None and row.wins is None and row.games == 1:
        try:
            return [decimal_text(Fraction(str(row.score)))]
        except (ValueError, ArithmeticError):
            raise ValueError(f"score must be a decimal that ends, not {row.score}") from None
    if scores or row.wins is None:
        raise ValueError("rows must all have wins, or all be one game's score")
    counts: list[object] = [row.games, row.wins]
    if not all(isinstance(n, Integral) for n in counts) or not 0 <= row.wins <= row.games:
        raise ValueError(f"games and wins must be whole, with wins from 0 to games, not {counts}")
    return [str(int(row.games)), str(int(row.wins))]


def _csv(table: list[list[str]]) -> str:
    text = io.StringIO()
    for cells in table:
        # Some spreadsheets split at semicolons and tabs, which `csv` would leave bare.
        risky = any(";" in cell or "\t" in cell for cell in cells)
        csv.writer(text, quoting=csv.QUOTE_ALL if risky else csv.QUOTE_MINIMAL).writerow(cells)
    return text.getvalue()
