"""Split text into rows of cells.

The `csv` module either swallows the rows after a stray quote or rejects a typed name such as
`"Lucky" Sevens`, and its limit on the size of a cell is global.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

LINE_END = re.compile(r"\r\n|\r|\n")


class Record(NamedTuple):
    """A row that is not blank. `text` is the row as it was written."""

    line: int
    cells: list[str]
    text: str
    unclosed: bool


def records(text: str, separator: str) -> Iterator[Record]:
    """Each row in turn. A row with an unclosed quote ends with its line, so the rest is read."""
    mark = re.escape(separator)
    blank = rf"(?:[^\S\r\n]|[{mark}\u200b\ufeff])*"
    blank_rows = re.compile(rf"[\s{mark}\u200b\ufeff]*[\r\n]|{blank}\Z")
    in_quotes = re.compile(rf' *"([^"]*(?:""[^"]*)*)" *(?=[{mark}\r\n]|\Z)')
    unquoted_row = re.compile(r'[^"\r\n]*(?=[\r\n]|\Z)')
    bare = re.compile(rf"[^{mark}\r\n]*")
    at, line = 0, 1
    while at < len(text):
        if skipped := blank_rows.match(text, at):
            at, line = skipped.end(), line + _line_ends(skipped[0])
            continue
        start, cells, unclosed = at, [], False
        while True:
            if at == start and (row := unquoted_row.match(text, at)):
                cells, at = row[0].split(separator), row.end()
                break
            if cell := in_quotes.match(text, at):
                cells.append(cell[1].replace('""', '"'))
            else:
                cell = bare.match(text, at)
                assert cell
                cells.append(cell[0])
                unclosed |= cell[0].lstrip().startswith('"') and cell[0].count('"') % 2 == 1
            at = cell.end()
            if not text.startswith(separator, at):
                break
            at += 1
        written = text[start:at]
        if any(map(str.strip, cells)):
            yield Record(line, cells, written, unclosed)
        line += _line_ends(written)


def _line_ends(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")
