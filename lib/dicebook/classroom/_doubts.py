"""Rows that may not be results: totals, statistics and repeats."""

import re
from collections import Counter, defaultdict
from itertools import groupby, pairwise

from dicebook.classroom._names import is_guarded, is_summary, label
from dicebook.classroom._numbers import readings
from dicebook.classroom._rows import Layout, Row

_STATISTIC = r"median|mode|range|count|avg|(min|max)(imum)?|variance|sd|st\w* ?dev(iation)?"
_TOTAL = r"\b(?:sub ?)?totals?\b(?: for| of)?(?: bet)?"


def doubt_summaries(rows: list[Row], layout: Layout) -> None:
    """Skip a total that says so and adds up. Doubt any other row that may sum up the rest."""
    names = [_names(row, layout) for row in rows]
    uses = Counter(name for each in names for name in each)
    said = [_says(row, group, bet, uses) for row, (group, bet) in zip(rows, names, strict=True)]
    plain = [i for i, row in enumerate(rows) if row.results and not said[i]]
    shown = [[readings(row.record.cell(c)).values() for c in layout.numbers] for row in rows]
    # A count of rows (at -1) and each column's sum: for the table, a name, or the latest block.
    sums: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def add(i: int, *keys: str) -> None:
        for key in filter(None, keys):
            sums[key].update({-1: 1} | {c: min(x, default=0) for c, x in enumerate(shown[i])})

    def agrees(i: int, key: str, fewest: int = 1, within: float = 0) -> bool:
        """Whether row `i` shows the sums, or comes `within` so much of the means."""
        size = sums[key][-1] * (any(shown[i]) or is_summary(said[i]))
        return size >= fewest and all(
            any(abs(x - sums[key][c] / (size if within else 1)) <= within for x in cell)
            for c, cell in enumerate(shown[i])
            if cell
        )

    for i in plain:
        add(i, "*table", *set(names[i]))
    most = max((rows[i].results[0].games for i in plain), default=0)
    for i, (row, (group, bet), word) in enumerate(zip(rows, names, said, strict=True)):
        keys = "*table", "*block", re.sub(_TOTAL, "", group).strip(), bet
        # Scores match a sum by luck, so only a row under all the others is suspected.
        late = layout.counted or i >= max(plain[-1:], default=0)
        # A total that was not kept up to date still has more games than any one group.
        stale = "total" in word and row.results and row.results[0].games > most > 0
        rounding = 0.5 if re.search("average|mean", word) else 0
        alone = row.results and late and uses[group] == 1
        if word == "unnamed":
            row.skipped = "a total." * (late and any(agrees(i, key, 2) for key in keys))
        elif re.fullmatch(_STATISTIC, word):
            # Max may be a student.
            above = [min(shown[j][-1]) for j in plain if j < i and shown[j][-1]]
            extreme = {"max": max, "min": min}.get(word)
            if above and (not extreme or (late and above[1:] and extreme(above) in shown[i][-1])):
                row.doubt = "this may be a statistic about the other rows."
        elif word and any(agrees(i, key, 1, rounding) for key in keys):
            row.skipped = "a total."
        elif stale:
            row.skipped = row.note = "a total that does not agree with the other rows, so left out."
        elif is_summary(word):
            row.doubt = "this looks like a total, but does not agree with the other rows."
        elif alone and agrees(i, "*block", 3 - layout.counted):
            row.doubt = "this is the sum of the rows above it. Is it a total?"
        elif alone and uses[names[i - 1][0]] > 1 and agrees(i, "*block", 4, 0.01):
            row.doubt = "this is the average of the rows above it. Is it a group?"
        if row.skipped or row.doubt:
            sums["*block"].clear()
        elif row.results:
            add(i, "*block")


def _names(row: Row, layout: Layout) -> list[str]:
    """The group and the bet, as plain words. With no group column, the first cell stands in."""
    group = layout.cell(row.record, "group") if "group" in layout.roles else row.record.cell(0)
    cells = group.strip(), layout.cell(row.record, "bet").strip()
    return [cell if is_guarded(cell) else label(cell) or cell for cell in cells]


def _says(row: Row, group: str, bet: str, uses: Counter[str]) -> str:
    """The words by which a row seems not to be a group's, if any."""
    if not group:
        return label(next(filter(is_summary, row.record.cells), "unnamed"))
    # "Red total" and "Total for Red" may be totals. "Total Eclipse" is not.
    rest = re.sub(_TOTAL, "", group).strip()
    total = is_summary(group) or (rest != group and (group.startswith(rest) or uses[rest]))
    if not is_guarded(group) and (total or (re.fullmatch(_STATISTIC, group) and uses[group] == 1)):
        return group
    return bet if re.fullmatch(_TOTAL, bet) else ""


def doubt_repeats(rows: list[Row], layout: Layout) -> None:
    """Doubt a table pasted twice and a form sent twice, and point out any other repeat."""
    rows = [row for row in rows if row.results and not (row.skipped or row.doubt)]
    # With a row for each game, rows repeat as a matter of course.
    singles = all(len(row.results) == row.results[0].games == 1 for row in rows)
    pastes = [list(paste) for _, paste in groupby(rows, lambda row: row.paste)]
    for old, new in pairwise(pastes):
        again, groups = {tuple(row.results) for row in new}, {row.whose for row in new}
        if 2 * sum(tuple(row.results) in again for row in old) >= len(old):
            for row in (row for row in old if row.whose in groups):
                row.doubt = f"this may be an older copy of the table at line {new[0].record.line}."
    first: dict[object, Row] = {}
    for row in (row for row in rows if not (singles or row.doubt or row.choice is False)):
        same, group = first.setdefault(tuple(row.results), row), first.setdefault(row.whose, row)
        # Two rounds can end alike, but a column such as the time suggests a form sent twice.
        if same is not row and "ignore" in layout.roles:
            row.doubt = f"this is the same as line {same.record.line}. Was it sent twice?"
        elif same is not row:
            row.note = f"this is the same as line {same.record.line}, and both count."
        elif group is not row and "group" in layout.roles and "frequency" not in layout.roles:
            row.note = f"this group is also on line {group.record.line}, and both count."
