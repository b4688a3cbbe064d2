"""Read one row of the table, or say what is wrong with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from dicebook.classroom._cells import Record, ResultsError, quoted
from dicebook.classroom._columns import NUMBERS
from dicebook.classroom._names import is_guarded, read_name
from dicebook.classroom._numbers import decimal_text, meanings, readings


@dataclass(frozen=True)
class Result:
    """A group's `wins` out of its `games`, or the `score` of one of its games.

    `line` is where the row starts in the text it was read from. Comparisons ignore it.
    """

    group: str
    games: int
    wins: int | None = None
    score: Fraction | None = None
    bet: str | None = None
    line: int = field(default=0, compare=False)
    class_name: str | None = None


@dataclass
class Row:
    """A row as read. `paste` counts the headers above it. The teacher's `choice` is final."""

    record: Record
    paste: int
    choice: bool | None = None
    results: list[Result] = field(default_factory=list)
    problem: str = ""  # It cannot count until it is mended.
    doubt: str = ""  # It does not count until the teacher says so.
    skipped: str = ""  # It is safely left out.
    note: str = ""  # It counts, but the teacher should know.

    @property
    def wanted(self) -> bool:
        return not (self.doubt or self.skipped) if self.choice is None else self.choice

    @property
    def whose(self) -> tuple[str, ...]:
        first = self.results[0]
        return tuple((x or "").casefold() for x in (first.class_name, first.group, first.bet))


class Layout:
    """A table's header, its separator, and the role of each column."""

    def __init__(self, headings: Sequence[str], separator: str, roles: Sequence[str]) -> None:
        self.headings, self.separator, self.roles = headings, separator, roles
        self.numbers = [i for i, role in enumerate(roles) if role in NUMBERS]
        if counts := [i for i in self.numbers if roles[i] in ("games", "wins", "losses")]:
            self.numbers = counts
        if "games" in roles and "wins" in roles:
            games, wins = ([i for i, r in enumerate(roles) if r == x] for x in ("games", "wins"))
            self.numbers = [i for pair in zip(games, wins, strict=False) for i in pair]
        self.used = {i for i, role in enumerate(roles) if role not in ("ignore", "discarded")}
        self.counted = bool({"games", "wins", "losses"}.intersection(roles))
        if self.counted and "frequency" in roles:
            self.used.remove(roles.index("frequency"))

    def cell(self, record: Record, role: str) -> str:
        return record.cell(self.roles.index(role)) if role in self.roles else ""

    def says_yes(self, record: Record, role: str) -> bool:
        return self.cell(record, role).strip().casefold() in ("yes", "y", "true", "x", role)

    def holds_numbers(self, cells: list[str]) -> bool:
        return all(i < len(cells) and readings(cells[i]) for i in self.numbers[:2])

    def as_pasted(self, record: Record) -> Record:
        """A row of spreadsheet cells has tabs, even when it is pasted under a typed header."""
        cells = _tabbed(record, self.separator)
        return record if self.holds_numbers(record.cells) else record._replace(cells=cells)

    def check_shape(self, record: Record, usual_width: int) -> None:
        """Refuse a row whose cells may not be under the headings that they belong to."""
        cells, lines = record.cells, record.text.replace('"', "").splitlines()
        # Two stray quotes can pair up, and make several rows into one.
        swallowed = len(lines) > 1 and not any(map(is_guarded, cells))
        if record.unclosed or (
            swallowed and sum(self.holds_numbers(x.split(self.separator)) for x in lines) > 1
        ):
            raise ResultsError("a quotation mark is opened but not closed on this line.")
        if (tabbed := _tabbed(record, self.separator)) != cells and self.holds_numbers(tabbed):
            raise ResultsError("this row may or may not split at its tabs. Paste the headings too.")
        # A number split at its comma can push an empty last cell off the end of the row.
        loose = (i + 1 for i in self.numbers if i + 1 not in self.used)
        shifted = len(cells) > usual_width and any(cells[i].isdecimal() for i in loose)
        if any(map(str.strip, cells[len(self.roles) :])) or (shifted and self.separator == ","):
            raise ResultsError("this row has more cells than the header. Is there a stray comma?")

    def results(self, record: Record, mark: str | None) -> list[Result]:
        """What the row holds. `mark` is the table's decimal mark, if it is known."""
        if len(record.cells) == 1 and not self.holds_numbers(record.cells):
            raise ResultsError("this row has one cell. Use the same separator as the header.")
        group, bet, name = (read_name(self.cell(record, x)) for x in ("group", "bet", "class"))
        rest = bet or None, record.line, name or None
        if self.counted:
            rounds = [self.numbers[i : i + 2] for i in range(0, len(self.numbers), 2)]
            played = [pair for pair in rounds if any(record.cell(i).strip() for i in pair)]
            counts = (self._counts(record, pair, mark) for pair in played or rounds[:1])
            return [Result(group, games, wins, None, *rest) for games, wins in counts]
        # With a column for each game or group, some columns may be shorter than others.
        filled = [i for i in self.numbers if record.cell(i).strip()] or self.numbers[:1]
        results = []
        for i in filled:
            scores = _values("score", record.cell(i), mark)
            if len(scores) > 1:
                raise _ambiguous("score", record.cell(i), scores)
            whose = group if self.roles[i] == "score" else read_name(self.headings[i])
            results.append(Result(whose, 1, None, scores[0], *rest))
        return results * self.frequency(record, mark)

    def frequency(self, record: Record, mark: str | None) -> int:
        if "frequency" not in self.roles:
            return 1
        times = _wholes("frequency", cell := self.cell(record, "frequency"), mark)
        if len(times) > 1:
            raise _ambiguous("frequency", cell, times)
        return int(times[0])

    def _counts(self, record: Record, columns: list[int], mark: str | None) -> tuple[int, int]:
        columns = sorted(columns, key=lambda i: NUMBERS.index(self.roles[i]))
        roles, cells = [self.roles[i] for i in columns], [record.cell(i) for i in columns]
        counts = [_wholes(role, cell, mark) for role, cell in zip(roles, cells, strict=True)]
        pairs = [(a, b) for a, b in product(*counts) if b <= a or roles[0] != "games"]
        if not pairs:
            more, games = counts[1][0], counts[0][-1]
            raise ResultsError(f"there are more {roles[1]} ({more}) than games ({games}).")
        if len(pairs) > 1:
            which = pairs[0][0] == pairs[-1][0]
            raise _ambiguous(roles[which], cells[which], counts[which])
        a, b = map(int, pairs[0])
        return (a + b, a) if roles[0] == "wins" else (a, b if roles[1] == "wins" else a - b)


def _tabbed(record: Record, separator: str) -> list[str]:
    only_spacing = re.search(rf'"|{re.escape(separator)} *\t', record.text)
    return record.text.split("\t") if "\t" in record.text and not only_spacing else record.cells


def _values(role: str, cell: str, mark: str | None) -> list[Fraction]:
    if not cell.strip():
        raise ResultsError(f"the {role} cell is empty.")
    if not (values := meanings(cell, mark)):
        raise ResultsError(f"{quoted(cell)} under {role} is not a number. Type one, in digits.")
    if any(abs(value) > 10**9 or 10**40 % value.denominator for value in values):
        raise ResultsError(f"{quoted(cell)} under {role} has too many digits.")
    return values


def _wholes(role: str, cell: str, mark: str | None) -> list[Fraction]:
    counts = [value for value in _values(role, cell, mark) if value >= 0 and value.denominator == 1]
    if not counts:
        raise ResultsError(f"{role} must be a whole number, 0 or more, not {quoted(cell)}.")
    return counts


def _ambiguous(role: str, cell: str, values: list[Fraction]) -> ResultsError:
    # A fourth decimal place cannot be taken for a group of thousands.
    options = " or ".join(re.sub(r"(\.\d{3})$", r"\g<1>0", decimal_text(x)) for x in values)
    return ResultsError(f"{quoted(cell)} under {role} could mean {options}. Type the one you mean.")
