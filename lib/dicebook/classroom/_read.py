"""Read a whole table: every row becomes a result, is shown to be a total, or is complained of."""

from dicebook.classroom._decode import decode, plain_text
from dicebook.classroom._errors import Problem, ResultsError, refusal
from dicebook.classroom._header import Header, find_header
from dicebook.classroom._names import label
from dicebook.classroom._numbers import decimal_mark
from dicebook.classroom._records import Record, records
from dicebook.classroom._result import Result
from dicebook.classroom._rows import (
    BadRow,
    as_pasted,
    check_shape,
    holds_numbers,
    is_discarded,
    read_row,
)
from dicebook.classroom._totals import Totals

_MOST_ROWS = 10_000


def read_results(data: bytes | str) -> list[Result]:
    r"""The rows of a table of wins or of scores, from a file's bytes or from pasted text.

    Raises `ResultsError`, naming lines and causes, if any row is impossible or ambiguous.
    A header with nothing under it gives no rows.

    >>> read_results("Group;Games;Wins\nRed;20;13\nTotal;20;13")
    [Result(group='Red', games=20, wins=13, score=None, bet=None, line=2)]
    >>> read_results(b"group\tscore\nRed\t-2,5")[0].score
    Fraction(-5, 2)
    >>> try:
    ...     read_results("group,games,wins\nRed,20,31")
    ... except ResultsError as error:
    ...     print(error)
    Line 2: there are more wins (31) than games (20).
    """
    if isinstance(data, str):
        text = plain_text(data)
    elif isinstance(data, bytes | bytearray | memoryview):
        text = decode(bytes(data))
    else:
        raise TypeError(f"data must be bytes or str, not {type(data).__name__}")
    header = find_header(text)
    body, causes = _body(text, header)
    rows = _read_rows(body, header, causes)

    totals = set()
    for found in Totals(header, rows).sort_out():
        if isinstance(found, Record):
            totals.add(found.line)
            causes.pop(found.line, None)
        elif not causes:
            # While a row is unreadable, the sums that a total is checked against mean nothing.
            causes[found.line] = found.cause
    results = [row for _, row in rows if row and row.line not in totals]

    has_bets = any(row.bet for row in results)
    for row in results:
        if not row.group:
            causes.setdefault(row.line, "the group has no name, and the row is not a total.")
        elif has_bets and not row.bet:
            causes.setdefault(row.line, "the bet is missing, though other rows have one.")
    if causes:
        raise refusal(Problem(*cause) for cause in causes.items())
    return results


def _body(text: str, header: Header) -> tuple[list[Record], dict[int, str]]:
    """The rows under the header, and a complaint for each that is misplaced or ambiguous."""
    body, causes = [], {}
    headings = label(header.record.text)
    count = 0
    for record in records(text, header.separator):
        if record.line < header.record.line:
            if holds_numbers(record.cells, header):
                causes[record.line] = "this row is above the header. Move it below, or delete it."
        elif record.line > header.record.line:
            count += 1
            if count > _MOST_ROWS:
                raise ResultsError(
                    f"There are more than {_MOST_ROWS:,} rows, which is the limit. "
                    "Read one class at a time, or add up each group's games first."
                )
            # Tables that were pasted one after another each bring their header.
            if label(record.text) != headings:
                try:
                    body.append(as_pasted(record, header))
                except BadRow as error:
                    causes[record.line] = str(error)
    return body, causes


def _read_rows(
    body: list[Record], header: Header, causes: dict[int, str]
) -> list[tuple[Record, Result | None]]:
    """Each well-shaped row with its result, or None. Complaints are added to `causes`."""
    cells = (header.cell(record.cells, role) for record in body for role in header.numbers)
    mark = decimal_mark(cells, header.separator)
    usual_width = min((len(record.cells) for record in body), default=0)
    rows: list[tuple[Record, Result | None]] = []
    for record in body:
        try:
            check_shape(record, header, usual_width=usual_width)
        except BadRow as error:
            causes[record.line] = str(error)
            continue
        if is_discarded(record, header):
            continue
        try:
            rows.append((record, read_row(record, header, mark)))
        except BadRow as error:
            causes[record.line] = str(error)
            rows.append((record, None))
    return rows
