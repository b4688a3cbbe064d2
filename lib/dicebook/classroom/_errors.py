"""Complaints about a table, worded for the teacher who has to fix it."""

from collections.abc import Iterable
from typing import NamedTuple

_MOST_LISTED = 10
_MOST_QUOTED = 40


class ResultsError(ValueError):
    """The results cannot be read. The message gives one problem on each of its lines."""


class Problem(NamedTuple):
    line: int
    cause: str


def refusal(problems: Iterable[Problem]) -> ResultsError:
    """One error that lists the first few problems, from the top of the table down."""
    lines = [f"Line {line}: {cause}" for line, cause in sorted(problems)]
    if len(lines) > _MOST_LISTED:
        lines[_MOST_LISTED:] = [f"…and {len(lines) - _MOST_LISTED:,} more."]
    return ResultsError("\n".join(lines))


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, and on one line."""
    text = " ".join(cell.split())
    return f"“{text[:_MOST_QUOTED]}…”" if len(text) > _MOST_QUOTED else f"“{text}”"
