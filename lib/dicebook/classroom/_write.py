"""Write results as CSV that is safe to open in a spreadsheet."""

import re
from collections.abc import Iterable

from dicebook.classroom._names import write_name
from dicebook.classroom._numbers import decimal_text
from dicebook.classroom._result import Result


def write_results(rows: Iterable[Result]) -> str:
    r"""CSV that `read_results` reads back as the same rows.

    A name that a spreadsheet would take for a formula or a date gets a leading apostrophe.
    Save the text as "utf-8-sig" for Excel to show accented names.

    >>> write_results([Result("Red", 20, 13), Result("=1+1", 20, 9)]).splitlines()
    ['group,games,wins', 'Red,20,13', "'=1+1,20,9"]
    """
    rows = list(rows)
    scores = any(row.score is not None for row in rows)
    bets = any(row.bet for row in rows)
    table = [["group", *(["bet"] if bets else []), *(["score"] if scores else ["games", "wins"])]]
    for row in rows:
        names = [row.group, row.bet or ""] if bets else [row.group]
        if not all(names):
            raise ValueError("rows must each have a group, and a bet if any of them has one")
        table.append([*(_cell(write_name(name)) for name in names), *_numbers(row, scores)])
    return "".join(",".join(cells) + "\r\n" for cells in table)


def _numbers(row: Result, scores: bool) -> list[str]:
    if scores and row.score is not None and row.wins is None and row.games == 1:
        return [decimal_text(row.score)]
    if not scores and row.wins is not None and 0 <= row.wins <= row.games:
        return [str(row.games), str(row.wins)]
    raise ValueError("rows must all have wins from 0 to their games, or all be one game's score")


def _cell(text: str) -> str:
    # `csv` would leave semicolons and tabs bare, and some spreadsheets split at those.
    return '"' + text.replace('"', '""') + '"' if re.search(r'[",;\t\r\n]', text) else text
