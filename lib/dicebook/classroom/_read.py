"""Read a table in one call, refusing wherever a page would ask."""

import warnings
from collections.abc import Collection, Mapping

from dicebook.classroom._cells import ResultsError, text_of
from dicebook.classroom._columns import ROLES
from dicebook.classroom._rows import Result
from dicebook.classroom._table import first_few, read_rows, read_table


def read_results(
    data: bytes | str,
    *,
    columns: Mapping[str, str] | None = None,
    keep: Collection[int] = (),
    leave_out: Collection[int] = (),
) -> list[Result]:
    r"""The rows of a table of wins or of scores, from a file's bytes or from pasted text.

    Raises `ResultsError`, naming lines and causes, if anything is impossible or could be read two
    ways. To settle it, `keep` or `leave_out` some lines, or map headings to roles in `columns`:
    "group", "class", "bet", "games", "wins", "losses", "ignore", "score" (one column for each
    game), "frequency" (how often a score came), or "group scores" (one column for each group).
    A warning names any repeated row, and any number that is neither counted nor checked.

    >>> read_results("Group;Punkte\nRot;-2,5", columns={"Punkte": "score"})[0].score
    Fraction(-5, 2)
    >>> len(read_results("group,games,wins\nRed,20,13\nBlue,20,11\nEveryone,40,24", leave_out=[4]))
    2
    """
    columns = columns or {}
    table = read_table(text_of(data), columns)
    if not (columns.keys() <= table.columns.keys() and set(columns.values()) <= set(ROLES)):
        raise ResultsError(f"columns must map some of {list(table.columns)} to any of {ROLES}")
    if table.doubt:
        likely = {name: role for name, role in table.columns.items() if role != "ignore"}
        advice = f"Say what each column holds, as in columns={likely}."
        raise ResultsError(f"Line {max(table.header.line, 1)}: {table.doubt} {advice}")
    choices = dict.fromkeys(keep, True) | dict.fromkeys(leave_out, False)
    if set(keep) & set(leave_out) or choices.keys() - {row.record.line for row in table.rows}:
        raise ResultsError("keep and leave_out must be the numbers of different lines with rows")
    for row in table.rows:
        row.choice = choices.get(row.record.line)
    read_rows(table)
    # While a row is unreadable, the sums that a total is checked against mean nothing.
    causes = table.problems() or [
        f"Line {row.record.line}: {row.doubt} Put {row.record.line} in keep or in leave_out."
        for row in table.doubted()
    ]
    if causes:
        raise ResultsError(first_few(causes))
    if notes := table.notes + [
        f"Line {r.record.line}: {r.note}" for r in table.rows if r.note and r.choice is None
    ]:
        warnings.warn(first_few(notes), stacklevel=2)
    return table.results()
