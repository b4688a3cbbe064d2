"""Which column holds what: read from the headings where that is safe, and otherwise proposed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from dicebook.classroom._cells import Record, quoted
from dicebook.classroom._names import is_summary, label
from dicebook.classroom._numbers import readings

# Each role's own headings, and then those that stand in when none of its own is there.
_HEADINGS = {
    "group": (r"groups?", r"teams?|pair|table", r"group number", r"student|player|name"),
    "class": (r"class", r"(class )?period|section"),
    "bet": (r"bets?", r"strategy"),
    "games": (r"games", r"trials|rounds|plays|attempts|tries"),
    "wins": (r"wins?|(games )?(won|win)", r"successes|(trials|rounds|times) (won|win)"),
    "losses": (r"loss(es)?|(games )?los[et]|failures",),
    "score": (r"scores?|game score", r"points|profit", r"(game|round|run|score|trial) ?\d+"),
    "discarded": (r"(games |trials )?discard(ed|s)?( games| trials)?",),
    "checked": (r"checked by teacher",),
}
ROLES = (*_HEADINGS, "group scores", "frequency", "ignore")
NUMBERS = ("games", "wins", "losses", "score", "group scores")
_ONLY_ONE = ("group", "class", "bet", "games", "wins", "losses", "frequency")
_COUNTS = {"games", "wins", "losses"}
_FILLER = re.compile(
    r"\b(?:number|num|no|nr|n|of|total|count|how|many|what|which|is|was|did|you|your|the|"
    r"played|play|final|id|names?|s|are|in)\b"
)
NOT_A_RESULT = re.compile(r"|id|no|game|round|run|trial|.*\b(time(stamp)?|date|e ?mail)\b.*")


@lru_cache(maxsize=256)
def _claim(cell: str) -> tuple[str, int] | None:
    heading = unicodedata.normalize("NFKC", cell[:200])
    heading = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading).casefold()
    # A quiz form adds two columns of marking to each question.
    if re.search(r"%|percent|\brate\b|\[(score|feedback)\]", heading):
        return None
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|\[.*?\]", " ", heading)))
    if words not in ("name", "group number"):
        words = " ".join(_FILLER.sub("", words).split())
    for role, patterns in _HEADINGS.items():
        for rank, pattern in enumerate(patterns):
            if re.fullmatch(pattern, words):
                return role, rank
    return None


def claimed(headings: Sequence[str]) -> list[str]:
    """The role of each heading that has the best claim to one."""
    claims = [_claim(heading) for heading in headings]
    best = dict(sorted(filter(None, claims), reverse=True))
    if "score" in best or {"games", "wins"} <= best.keys():
        best["losses"] = -1  # They are not needed.
    return [claim[0] if claim and best[claim[0]] == claim[1] else "ignore" for claim in claims]


def missing(roles: Sequence[str]) -> list[str]:
    """The roles that a table still needs."""
    counts = _COUNTS.intersection(roles)
    if "group scores" in roles and not counts:
        return []
    whole = len(counts) > 1 or ("score" in roles and not counts)
    needed = ["group"] if whole else ["group", "games", "wins"]
    return [role for role in needed if role not in roles]


def fault(roles: Sequence[str], names: Sequence[str]) -> str:
    """Why no row can be read with these roles, if that is so."""
    rounds = ("games", "wins") if roles.count("games") == roles.count("wins") else ()
    for role in (role for role in _ONLY_ONE if role not in rounds):
        if len(rivals := [quoted(n) for n, r in zip(names, roles, strict=True) if r == role]) > 1:
            return f"there is more than one {role} column ({' and '.join(rivals[:2])})."
    return f"the header has no {' or '.join(missing(roles))} column." if missing(roles) else ""


def guess(
    headings: Sequence[str], body: Sequence[Record], wanted: Sequence[str]
) -> tuple[list[str], str]:
    """The likeliest roles, and why to doubt them. `wanted` are those of the experiment."""
    roles = claimed(headings)
    if "score" in roles and not missing([role for role in roles if role != "score"]):
        unused = _COUNTS if "score" in wanted else {"score"}
        roles = ["ignore" if role in unused else role for role in roles]
    numbers, texts = _spare(headings, roles, body)
    doubt = fault(roles, headings)
    if missing(roles):
        return _proposed(roles, numbers, texts, wanted), doubt
    for role in _ONLY_ONE:
        roles = [r if r != role or i == roles.index(r) else "ignore" for i, r in enumerate(roles)]
    said = {role: headings[roles.index(role)] for role in roles}
    scores = [i for i, role in enumerate(roles) if role == "score"]
    rivals = [i for i in numbers if "total" in label(said.get("score", "")) or "?" in headings[i]]
    teams = [i for i in texts if re.search(r"\b(group|team)\b", label(headings[i]))]
    if scores and rivals:
        for i in scores + rivals:
            roles[i] = "score" if i in rivals else "ignore"
        doubt = f"the score could be {quoted(headings[rivals[0]])} or {quoted(said['score'])}."
    elif len(scores) > 1 and not all(re.search(r"\d", headings[i]) for i in scores):
        doubt = "there is more than one score column."
    elif scores and "wins" in wanted:
        doubt = "this table has scores, and the experiment counts wins."
    elif teams and not re.search("(?i)group|team|pair|table", said["group"]):
        doubt = f"the group could be {quoted(said['group'])} or {quoted(headings[teams[0]])}."
    elif "discarded" in said and re.search("(?i)^(?!.*games)|incl", said.get("games", "games")):
        doubt = f"{quoted(said['games'])} may include the discarded trials, which are not games."
    elif "losses" in said and "games" not in said and numbers:
        doubt = f"{quoted(headings[numbers[0]])} may hold games that were neither won nor lost."
    return roles, doubt


def _spare(
    headings: Sequence[str], roles: Sequence[str], body: Sequence[Record]
) -> tuple[list[int], list[int]]:
    """The columns of numbers, and of words, that have no role but could have one."""
    numbers: list[int] = []
    texts: list[int] = []
    for column, heading in enumerate(headings):
        cells = [cell for record in body[:20] if (cell := record.cell(column).strip())]
        clerical = heading and (NOT_A_RESULT.fullmatch(label(heading)) or is_summary(heading))
        if cells and roles[column] == "ignore" and not clerical and not re.search(":.", cells[0]):
            numeric = 2 * sum(bool(readings(cell)) for cell in cells) > len(cells)
            (numbers if numeric else texts).append(column)
    return numbers, texts


def _proposed(
    roles: list[str], numbers: list[int], texts: list[int], wanted: Sequence[str]
) -> list[str]:
    """Give the roles that no heading names to the spare columns, in the usual order."""
    two_counts = len(numbers) == 2 and texts and "score" not in roles
    counted = _COUNTS.intersection(roles)
    wins = "wins" in wanted if wanted else counted or two_counts
    if not wins:
        roles = ["ignore" if role in counted else role for role in roles]
    if "group" not in roles and not texts and not wins and len(numbers) > 1:
        return ["group scores" if i in numbers else role for i, role in enumerate(roles)]
    for role in ("group", "bet") if "bet" in wanted else ("group",):
        if role not in roles and (spare := texts or numbers):
            roles[spare.pop(0)] = role
    if wins and len(numbers) <= 2:
        numbers += [i for i, role in enumerate(roles) if role == "score"]
        given = dict(zip(numbers, (r for r in ("games", "wins") if r not in roles), strict=False))
    else:
        given = {} if "score" in roles else dict.fromkeys(numbers, "score")
    return [given.get(i, role) for i, role in enumerate(roles)]
