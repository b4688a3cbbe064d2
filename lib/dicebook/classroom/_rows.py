"""Read one row of the table, or say what is wrong with it."""

import re
from fractions import Fraction
from itertools import product

from dicebook.classroom._errors import quoted
from dicebook.classroom._header import Header
from dicebook.classroom._names import is_guarded, read_name
from dicebook.classroom._numbers import decimal_text, meanings, readings
from dicebook.classroom._records import LINE_END, Record
from dicebook.classroom._result import Result

_LARGEST = 10**9
_MOST_PLACES = 40


class BadRow(Exception):
    """The cause, worded to follow "Line 3: "."""


def check_shape(record: Record, header: Header, *, usual_width: int) -> None:
    """Refuse a row whose cells may not be under the headings that they belong to."""
    if record.unclosed or _swallowed_rows(record, header):
        raise BadRow("a quotation mark is opened but not closed on this line. Close or delete it.")
    cells, headings = record.cells, header.record.cells
    # A number split at its comma can push an empty last cell off the end of the row.
    shifted = len(cells) > max(usual_width, len(headings)) and any(
        column + 1 not in header.columns.values() or column + 1 == header.columns.get("discarded")
        for column in (header.columns[role] for role in header.numbers)
        if cells[column + 1].isdecimal()
    )
    if _width(cells) > _width(headings) or (shifted and header.separator == ","):
        raise BadRow(
            "this row has more cells than the header. Give every column a heading, and put "
            f"quotation marks round a name or number that contains {quoted(header.separator)}."
            if header.separator != "\t"
            else "this row has more cells than the header. Give every column a heading."
        )


def as_pasted(record: Record, header: Header) -> Record:
    """A row of spreadsheet cells has tabs, even when it is pasted under a typed header."""
    cells = record.text.split("\t")
    if len(cells) == 1 or header.separator == "\t" or '"' in record.text:
        return record
    if any(cell.strip().endswith(header.separator) for cell in cells):
        return record  # These tabs only line the columns up.
    if not holds_numbers(record.cells, header):
        return record._replace(cells=cells)
    if holds_numbers(cells, header):
        raise BadRow(
            f"this row could be split at its tabs or at {quoted(header.separator)}. "
            "Paste the headings along with the cells, in place of the header."
        )
    return record


def holds_numbers(cells: list[str], header: Header) -> bool:
    return all(readings(header.cell(cells, role)) for role in header.numbers)


def is_discarded(record: Record, header: Header) -> bool:
    """Whether a game in a table of scores is marked as discarded. A number is only a tally."""
    mark = header.cell(record.cells, "discarded").strip().casefold()
    return "wins" not in header.columns and mark in ("yes", "y", "true", "x", "discarded")


def read_row(record: Record, header: Header, mark: str | None) -> Result:
    """The row's result. Its group is empty if the cell is, for it may yet be a total."""
    group, bet = (read_name(header.cell(record.cells, role)) for role in ("group", "bet"))
    cells = {role: header.cell(record.cells, role) for role in header.numbers}
    if len(record.cells) == 1 and not holds_numbers(record.cells, header):
        raise BadRow(
            f"{quoted(record.text)} has no {' or '.join(cells)}. Fill the row in, with the same "
            "separator as the header, or delete it."
        )
    if "score" in cells:
        scores = _values("score", cells["score"], mark)
        if len(scores) > 1:
            raise _ambiguous("score", cells["score"], scores)
        return Result(group, 1, None, scores[0], bet or None, record.line)
    counts = {role: _counts(role, cell, mark) for role, cell in cells.items()}
    possible = [(games, wins) for games, wins in product(*counts.values()) if wins <= games]
    if not possible:
        games, wins = counts["games"][-1], counts["wins"][0]
        raise BadRow(f"there are more wins ({wins}) than games ({games}).")
    if len(possible) > 1:
        role = "games" if possible[0][0] != possible[-1][0] else "wins"
        raise _ambiguous(role, cells[role], counts[role])
    games, wins = possible[0]
    return Result(group, int(games), int(wins), None, bet or None, record.line)


def _width(cells: list[str]) -> int:
    return max(column for column, cell in enumerate(cells, 1) if cell.strip())


def _swallowed_rows(record: Record, header: Header) -> bool:
    """Whether two stray quotes have paired up, and made several rows into one."""
    if not LINE_END.search(record.text):
        return False
    if any(is_guarded(cell) and LINE_END.search(cell) for cell in record.cells):
        return False
    lines = LINE_END.split(record.text.replace('"', ""))
    return sum(holds_numbers(line.split(header.separator), header) for line in lines) > 1


def _values(role: str, cell: str, mark: str | None) -> list[Fraction]:
    if not cell.strip():
        raise BadRow(f"the {role} cell is empty. Fill it in, or delete the row.")
    values = meanings(cell, mark)
    if not values:
        advice = "Type it in digits." if re.search(r"[^\W\d]", cell) else "Type one plain number."
        raise BadRow(f"{quoted(cell)} under {role} is not a number. {advice}")
    if any(abs(value) > _LARGEST or 10**_MOST_PLACES % value.denominator for value in values):
        raise BadRow(f"{quoted(cell)} under {role} has too many digits.")
    return values


def _counts(role: str, cell: str, mark: str | None) -> list[Fraction]:
    counts = [value for value in _values(role, cell, mark) if value >= 0 and value.denominator == 1]
    if not counts:
        raise BadRow(f"{role} must be a whole number, 0 or more, not {quoted(cell)}.")
    return counts


def _ambiguous(role: str, cell: str, values: list[Fraction]) -> BadRow:
    # A fourth decimal place cannot be taken for a group of thousands.
    options = [re.sub(r"(\.\d{3})$", r"\g<1>0", decimal_text(value)) for value in values]
    return BadRow(
        f"{quoted(cell)} under {role} could mean {' or '.join(options)}. "
        "Type the one that you mean."
    )
