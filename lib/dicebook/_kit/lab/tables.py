"""Answers as a table: a short one for the page, and the whole of it as CSV."""

import csv
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from io import StringIO

from dicebook._kit.lab import figures
from dicebook._kit.lab.chart import MEASURES, Asked, likely_span, measured
from dicebook._kit.views.blocks import Block, Table, Text
from dicebook.lab.workbench import written

_MOST_ROWS = 200
_LONGEST_FRACTION = 10**15


def table(asked: Sequence[Asked], measure: str) -> list[Block]:
    outcomes = sorted({outcome for each in asked for outcome in each.ways})
    ordered = any(each.kind == "number" for each in asked)
    if len(asked) > 1:
        measure = measure if ordered else "exactly"
        columns = [(f"{each.name}: {MEASURES[measure].lower()}", each, measure) for each in asked]
    else:
        columns = [(MEASURES[m], asked[0], m) for m in (MEASURES if ordered else ["exactly"])]
    first, end = 0, len(outcomes)
    if ordered and (end > _MOST_ROWS or any(each.answer.left for each in asked)):
        low, high = likely_span(asked, 1e-6)
        first, end = outcomes.index(low), outcomes.index(high) + 1
    first += max(0, end - first - _MOST_ROWS) // 2
    rows = range(first, min(end, first + _MOST_ROWS))
    cells = [[written(outcomes[row] + 0 if ordered else outcomes[row]) for row in rows]]
    for _, each, counted in columns:
        ways = measured(each.ways, outcomes, counted)
        total = sum(each.ways.values())
        cells.append([figures.chance(Fraction(ways[row], total)) for row in rows])
    head = ["Result", *(title for title, _, _ in columns)]
    if len(asked) == 1:
        exact = [Fraction(asked[0].ways[outcomes[row]], total) for row in rows]
        if all(chance.denominator < _LONGEST_FRACTION for chance in exact):
            head.append("Fraction")
            cells.append(list(map(str, exact)))
    blocks: list[Block] = [Table(head, list(zip(*cells, strict=True)), framed=len(rows) > 7)]
    if len(rows) < len(outcomes):
        ends = f"{cells[0][0]} to {cells[0][-1]}"
        blocks.append(Text(f"The table runs from {ends}. The CSV has the rest.", "faint"))
    return blocks


def as_csv(asked: Sequence[Asked], setting: str) -> str:
    """A spreadsheet would take 1/6 for a date, so a fraction is given as `ways` and `out of`.

    `setting` gives the letters and names that the questions use.
    """
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(["question", "result", "exactly", "at least", "at most", "ways", "out of"])
    for each in asked:
        ways = each.ways
        total, outcomes = sum(ways.values()), list(ways)
        counts = [measured(ways, outcomes, measure) for measure in MEASURES]
        # With its letter in front, no question can be taken for a formula.
        question = f"{each.name or 'A'}: {setting}{each.run.question.text}"
        for outcome, *row in zip(outcomes, *counts, strict=True):
            number = each.kind == "number"
            result = written(outcome) if not number else outcome
            chances = [count / total if number or not at else "" for at, count in enumerate(row)]
            shown = float(result) if isinstance(result, Fraction) else result
            writer.writerow([question, shown, *chances, Decimal(row[0]), Decimal(total)])
    return file.getvalue()
