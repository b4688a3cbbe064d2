"""A whole table as read: its columns, and what became of each row."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from dicebook.classroom._audit import audit_columns, audit_rows, left_out
from dicebook.classroom._cells import Record, ResultsError, records
from dicebook.classroom._columns import NUMBERS, ROLES, claimed, fault, guess, missing
from dicebook.classroom._doubts import doubt_repeats, doubt_summaries
from dicebook.classroom._names import label
from dicebook.classroom._numbers import decimal_mark, readings
from dicebook.classroom._rows import Layout, Result, Row

_MOST_ROWS = 10_000
_MOST_CELLS = 50_000
_MOST_TITLE_ROWS = 100


def first_few(causes: list[str]) -> str:
    return "\n".join(causes[:10] + [f"…and {len(causes) - 10:,} more."] * (len(causes) > 10))


@dataclass
class Table:
    """`columns` maps each heading to its role, which is only proposed if there is a `doubt`.

    `notes` name the numbers that are in no row's results.
    """

    header: Record
    columns: dict[str, str]
    doubt: str
    rows: list[Row]
    layout: Layout
    notes: list[str]
    audited: bool

    def results(self) -> list[Result]:
        counted = (row for row in self.rows if row.wanted and not row.problem)
        return [result for row in counted for result in row.results]

    def problems(self) -> list[str]:
        bad = (row for row in self.rows if row.problem and row.wanted)
        return [f"Line {row.record.line}: {row.problem}" for row in bad]

    def doubted(self) -> list[Row]:
        return [row for row in self.rows if row.doubt and row.choice is None]


def read_table(
    text: str, columns: Mapping[str, str], wanted: Sequence[str] = (), *, audited: bool = True
) -> Table:
    """Find the header and the roles. The teacher's `columns` hold if the table has them all.

    Text stored by version 1 was not `audited`, and must give the numbers that it gave then.
    """
    header, separator = _header(text)
    if audited and not header.text and len(header.cells) == len(wanted):
        header = Record(0, list(wanted), separator.join(wanted))  # Students' copied lines.
    found = list(islice(records(text, separator), 2 * _MOST_ROWS + 1))
    headings = [" ".join(cell.split()) for cell in header.cells]
    while header.text and not headings[-1]:
        headings.pop()
    rows, paste, said = [], 0, label(header.text)
    for record in found:
        # Tables that were pasted one after another each bring their header.
        if label(record.text) == said:
            paste += 1
        else:
            rows.append(Row(record, paste))
    body = [row.record for row in rows if row.record.line > header.line]
    too_much = ResultsError(f"The limit is {_MOST_ROWS:,} rows, and {_MOST_CELLS:,} numbers.")
    if max(len(body), len(found) / 2) > _MOST_ROWS:
        raise too_much
    roles, doubt = guess(headings, body, wanted)
    checked: set[int] = set()
    if audited:
        roles, doubt, checked = audit_columns(headings, roles, doubt, body)
    doubt = doubt if header.text else "there is no header row."
    names: dict[str, str] = {}
    for i, (name, role) in enumerate(zip(headings, roles, strict=True), 1):
        names[name if name and name not in names else f"{name} (column {i})".strip()] = role
    if columns and columns.keys() <= names.keys() and set(columns.values()) <= set(ROLES):
        sure = claimed(headings) if missing(claimed(headings)) else roles
        kept = ("ignore" if role in columns.values() else role for role in sure)
        names = dict(zip(names, kept, strict=True)) | dict(columns)
        settles = missing(sure) or {"group", *NUMBERS}.intersection(columns.values())
        doubt = fault(list(names.values()), list(names)) or ("" if settles else doubt)
    layout = Layout(list(names), separator, list(names.values()))
    often = (readings(layout.cell(record, "frequency")).values() for record in body)
    times = sum(max(1, int(max(values, default=1))) for values in often)
    if times * len(layout.numbers) > _MOST_CELLS:
        raise too_much
    for row in rows:
        row.record = layout.as_pasted(row.record)
        if row.record.line < header.line:
            row.problem = "this row is above the header."
    titles = [r.record for r in rows if r.problem and not layout.holds_numbers(r.record.cells)]
    rows = [row for row in rows if not row.problem or layout.holds_numbers(row.record.cells)]
    checked |= {i for i, name in enumerate(names) if name in columns}
    notes = left_out(layout, [row.record for row in rows], checked) + [
        f"Line {title.line}: the numbers above the header are left out."
        for title in titles
        if any(map(readings, title.cells))
    ]
    return Table(header, names, doubt, rows, layout, notes, audited)


def read_rows(table: Table) -> None:
    """Read each row, once the teacher's choices have been put on them."""
    layout, rows = table.layout, [row for row in table.rows if not row.problem]
    if fault(layout.roles, layout.headings):
        return
    cells = (row.record.cell(i) for row in rows for i in layout.numbers)
    mark = decimal_mark(cells, layout.separator)
    width = max(min((len(row.record.cells) for row in rows), default=0), len(table.header.cells))
    shaped = []
    for row in rows:
        if not layout.counted and layout.says_yes(row.record, "discarded"):
            row.skipped = "discarded."
        if row.choice is None and layout.says_yes(row.record, "checked"):
            row.choice = True
        try:
            layout.check_shape(row.record, width)
            shaped += [] if row.skipped else [row]
            row.results = layout.results(row.record, mark)
        except ResultsError as error:
            row.problem = str(error)
    if table.audited:
        audit_rows(shaped, layout)
    doubt_summaries(shaped, layout)
    doubt_repeats(shaped, layout)
    has_bets = any(row.results[0].bet for row in rows if row.results and row.wanted)
    for row in rows:
        if row.results and not row.results[0].group:
            row.problem = "the group has no name, and the row is not a total."
        elif row.results and has_bets and not row.results[0].bet:
            row.problem = "the bet is missing, though other rows have one."


def _header(text: str) -> tuple[Record, str]:
    """The row that names a whole set of columns, or else the one above the first numbers."""
    stated = re.match(r'"?sep=([^\w"\r\n])', text, re.IGNORECASE)
    separators = dict.fromkeys((stated[1] if stated else "") + "\t;,|")
    tops = {mark: list(islice(records(text, mark), _MOST_TITLE_ROWS)) for mark in separators}
    if not any(tops.values()):
        raise ResultsError("There are no results to read.")
    whole = [(r, mark) for mark in tops for r in tops[mark] if not missing(claimed(r.cells))]
    if whole:
        whole.sort(key=lambda each: each[0].line)
        # A table pasted straight under an empty header takes its place.
        return whole[len(whole) > 1 and whole[1][0].line == whole[0][0].line + 1]
    numeric = {m: [r for r in tops[m] if any(map(readings, r.cells[1:]))] for m in tops if tops[m]}
    mark = max(numeric, key=lambda mark: len(numeric[mark]))
    last = (numeric[mark] or tops[mark])[-1]
    first = next(r for r in numeric[mark] or [last] if len(r.cells) >= len(last.cells))
    above = [r for r in tops[mark] if r.line < first.line and len(r.cells) >= len(last.cells)]
    # Groups may be headed 1, 2 and 3, beside a column of game numbers.
    if above or not numeric[mark] or label(first.cells[0]) in ("game", "group"):
        return (above or [first])[-1], mark
    return Record(first.line - 1, [""] * len(first.cells), ""), mark
