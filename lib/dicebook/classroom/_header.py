"""Find the header row, the separator, and which column holds what."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from dicebook.classroom._errors import Problem, ResultsError, quoted, refusal
from dicebook.classroom._records import Record, records

_MOST_TITLE_ROWS = 100
_MOST_COLUMNS = 20_000
_LONGEST_HEADING = 200
_SEPARATORS = "\t;,|"
_WANTED = (
    "The columns must be headed “group, games, wins” or “group, score”, "
    "with commas, semicolons or tabs between them."
)

# Each role's own headings, and then those that stand in when none of its own is there.
_HEADINGS = {
    "group": (r"groups?", r"teams?|pair|table", r"group number", r"student|player|name"),
    "games": (r"games", r"trials|rounds|plays|attempts|tries"),
    "wins": (r"wins?|(games )?(won|win)", r"successes|(trials|rounds|times) (won|win)"),
    "score": (r"scores?|game score", r"points|profit"),
    "bet": (r"bets?", r"strategy"),
    "discarded": (r"(games |trials )?discard(ed|s)?( games| trials)?",),
}
_FILLER = re.compile(
    r"\b(?:number|num|no|nr|n|of|total|count|how|many|what|which|is|was|did|you|your|the|"
    r"played|play|final|id|names?)\b"
)


@dataclass(frozen=True)
class Header:
    record: Record
    separator: str
    columns: dict[str, int]

    @property
    def numbers(self) -> tuple[str, ...]:
        """The roles of the columns that hold numbers."""
        return ("games", "wins") if "wins" in self.columns else ("score",)

    def cell(self, cells: list[str], role: str) -> str:
        column = self.columns.get(role, len(cells))
        return cells[column] if column < len(cells) else ""


def find_header(text: str) -> Header:
    """The first row that names a whole set of columns, whichever separator it takes."""
    stated = re.match(r'"?sep=([^\w"\r\n])', text, re.IGNORECASE)
    candidates = [
        (record, separator, _roles(record))
        for separator in dict.fromkeys((stated[1] if stated else "") + _SEPARATORS)
        for record in islice(records(text, separator), _MOST_TITLE_ROWS)
    ]
    if not candidates:
        raise ResultsError(f"There are no results to read. {_WANTED}")
    candidates.sort(key=lambda candidate: candidate[0].line)
    for record, separator, roles in candidates:
        if not _missing(roles):
            return Header(record, separator, _columns(record, roles))
    record, _, roles = max(candidates, key=lambda candidate: len(candidate[2]))
    if record.unclosed:
        cause = "a quotation mark is opened but never closed."
    elif roles:
        cause = f"the header has no {' or '.join(_missing(roles))} column."
    else:
        cause = "there is no header row."
    raise refusal([Problem(record.line, f"{cause} {_WANTED}")])


def _missing(roles: dict[str, list[int]]) -> list[str]:
    scores = "score" in roles and not roles.keys() & {"games", "wins"}
    needed = ("group", "score") if scores else ("group", "games", "wins")
    return [role for role in needed if role not in roles]


def _roles(record: Record) -> dict[str, list[int]]:
    """For each role, the columns that have the best claim to it."""
    claims: dict[str, dict[int, list[int]]] = {}
    for column, cell in enumerate(record.cells[:_MOST_COLUMNS]):
        if len(cell) <= _LONGEST_HEADING and (claim := _claim(cell)):
            role, rank = claim
            claims.setdefault(role, {}).setdefault(rank, []).append(column)
    return {role: ranks[min(ranks)] for role, ranks in claims.items()}


@lru_cache(maxsize=256)
def _claim(cell: str) -> tuple[str, int] | None:
    heading = unicodedata.normalize("NFKC", cell)
    heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading).casefold()
    if re.search(r"%|percent|\brate\b", heading):
        return None
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|\[.*?\]", " ", heading)))
    if words not in ("name", "group number"):
        words = " ".join(_FILLER.sub("", words).split())
    for role, patterns in _HEADINGS.items():
        for rank, pattern in enumerate(patterns):
            if re.fullmatch(pattern, words):
                return role, rank
    return None


def _columns(record: Record, roles: dict[str, list[int]]) -> dict[str, int]:
    causes = []
    for role, columns in roles.items():
        unused = role == "discarded" or (role == "score" and "wins" in roles)
        if len(columns) > 1 and not unused:
            first, second = (quoted(record.cells[column]) for column in columns[:2])
            causes.append(
                f"there is more than one {role} column ({first} and {second}). "
                "Rename or delete one."
            )
    if "games" in roles and "discarded" in roles:
        heading = record.cells[roles["games"][0]]
        if "games" not in heading.casefold() or "incl" in heading.casefold():
            causes.append(
                f"{quoted(heading)} may include the discarded trials. "
                "Leave those out of it, and head the column “games”."
            )
    if causes:
        raise refusal(Problem(record.line, cause) for cause in causes)
    return {role: columns[0] for role, columns in roles.items()}
