"""Account for the numbers that the headings alone would pass over: count, check or name them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from dicebook.classroom._cells import Record, quoted
from dicebook.classroom._columns import NOT_A_RESULT, claimed, missing
from dicebook.classroom._names import is_summary, label
from dicebook.classroom._numbers import readings
from dicebook.classroom._rows import Layout, Row

_ROUND = r"(?i)\b(?:round|go|set)? ?\d+\b|\d+$|\b(?:first|second|third) (?:round|go)\b"


def _number(record: Record, column: int) -> Fraction | None:
    return next(iter(readings(record.cell(column).removesuffix("%")).values()), None)


def audit_columns(
    headings: Sequence[str], roles: list[str], doubt: str, body: Sequence[Record]
) -> tuple[list[str], str, set[int]]:
    """Better roles, the doubt that is left, and the columns that were checked against others."""
    alone = [claimed([heading])[0] for heading in headings]
    rounds = [claimed([re.sub(_ROUND, "", heading)])[0] for heading in headings]
    if rounds.count("games") == rounds.count("wins") > 1:
        roles = [r if r in ("games", "wins") else o for r, o in zip(rounds, roles, strict=True)]
        roles = ["ignore" if role == "score" else role for role in roles]
        sure = "group" in claimed(headings) and len(set(map(label, headings))) == len(headings)
        return roles, "" if sure else "this table may hold several rounds, side by side.", set()
    if missing(roles):
        return roles, doubt, set()
    if "score" not in roles:
        if "losses" in alone and "losses" not in roles:
            roles[alone.index("losses")] = "losses"
        return roles, doubt, set()
    games = [i for i, role in enumerate(alone) if role == "score" and re.search(r"\d", headings[i])]
    rivals = [i for i, role in enumerate(alone) if role == "score" and i not in games]
    if games and rivals:
        roles = [
            ("score" if i in games else "ignore" if r == "score" else r)
            for i, r in enumerate(roles)
        ]
        sums = {
            i
            for i in rivals
            if all(_number(r, i) in (None, sum(_number(r, g) or 0 for g in games)) for r in body)
        }
        # A quiz form with no marks to give scores everyone 0.
        unsure = [i for i in rivals if i not in sums and any(_number(r, i) for r in body)]
        doubt = doubt * (not doubt.startswith("the score could be"))
        for i in unsure:
            doubt = f"the score could be {quoted(headings[games[0]])} or {quoted(headings[i])}."
        return roles, doubt, sums
    for i, heading in enumerate(map(label, headings)):
        often = re.search(r"\b(freq\w*|tally|count|times|how (many|often)|^[nf]$)\b", heading)
        if often and roles[i] == "ignore" and roles.count("score") == 1 and _holds(body, i):
            roles[i] = "frequency"
            if not re.fullmatch(r"freq(uency)?", heading):
                doubt = doubt or f"{quoted(headings[i])} may say how often each score came."
            break
    return roles, doubt, set()


def _holds(body: Sequence[Record], column: int) -> bool:
    return any(_number(record, column) is not None for record in body)


def left_out(layout: Layout, body: Sequence[Record], settled: set[int]) -> list[str]:
    """A sentence for each column of numbers that is neither counted nor checked."""
    said = []
    for i, heading in enumerate(layout.headings):
        if i in layout.used or i in settled or not _holds(body, i):
            continue
        numbers = [_number(record, i) or 0 for record in body if record.cell(i).strip()]
        numbering = all(b in (1, a + 1) for a, b in pairwise(numbers))
        if not (numbering and NOT_A_RESULT.fullmatch(label(heading))):
            said.append(f"The numbers under {quoted(heading)} are left out.")
    return said


def audit_rows(rows: Sequence[Row], layout: Layout) -> None:
    """Check losses against games and wins, and fill in a class whose cell spans several rows."""
    above = None
    for row in (row for row in rows if row.results):
        first = row.results[0]
        above = first.class_name or above
        merged = not (first.class_name or is_summary(first.group))
        if above and merged and not layout.says_yes(row.record, "checked"):
            row.results = [replace(result, class_name=above) for result in row.results]
            row.note = f"the class is blank, and is taken to be {quoted(above)}, as above."
        lost = layout.cell(row.record, "losses")
        if lost.strip() and {"games", "wins"} <= set(layout.roles):
            games, wins = first.games, first.wins or 0
            if games - wins not in readings(lost).values():
                row.doubt = f"{wins} wins and {quoted(lost)} losses do not make {games} games."
