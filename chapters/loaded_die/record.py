"""Read a record of a real die: a list of rolls, a column of them, or a table of counts.

Where it could be two things, it asks. The reader's `answers` may hold "kind" (rolls or counts),
"column" (its place, or "all") and "sides".
"""

import csv
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicebook import parts as kit
from dicebook.formats import listed, plural

MOST_ROLLS, MOST_COUNT, MOST_SIDES, MOST_LETTERS = 100_000, 1_000_000, 20, 5_000_000

_USUAL_SIDES = (2, 4, 6, 8, 10, 12, 20)
_COIN = {"h": 1, "head": 1, "heads": 1, "t": 2, "tail": 2, "tails": 2}
_WHOLE = re.compile(r"([0-9]{1,9})(?:[.,]0{1,2})?|[1-9][0-9]{0,2}(?:[, \xa0\u202f'][0-9]{3})+")
_THOUSANDS = re.compile(r"(?<![0-9,])([0-9]{1,2}),([0-9]{3})(?!,?[0-9])")
_COUNTING = re.compile(r"\bcounts?\b|freq|tally|\btimes\b|observed|^[nf]$", re.I)
_NUMBERING = re.compile(r"^(?:#|no\.?|id|index|row|trial)$|(?:roll|throw|trial).?(?:n|#|id)", re.I)
_SUMMING = re.compile(r"total|sum|all", re.I)
_MOST_CHOICES = 12

Answers = Mapping[str, str]


class Cell(NamedTuple):
    line: int
    text: str
    number: int | None


Row = list[Cell]


def read(text: str, sides: int, answers: Answers) -> kit.Record:
    if len(text) > MOST_LETTERS:
        raise ValueError("This is larger than the limit of 5 MB. Keep only the rolls.")
    rows = _rows(text)
    if not rows:
        return kit.Record("Tap each face as you roll it, or type or paste your rolls.", listed=True)
    rows = _upright(rows)
    first = next((at for at, row in enumerate(rows) if _is_data(row, rows[at + 1 :][:1])), None)
    if first is None:
        raise ValueError("There are no rolls in this. Give whole numbers, such as 3 6 1 4.")
    above, body = rows[:first], rows[first:]
    head = above.pop() if above and len(above[-1]) >= len(body[0]) > 1 else []
    found = _columns(head, body, sides, answers) if head or _has_key(body) else None
    found = found or _list([cell for row in body for cell in row if cell.text], sides, answers)
    if not above:
        return found
    titles = listed(_quoted(" ".join(cell.text for cell in row)) for row in above[:3])
    more = f", and {plural(len(above) - 3, 'more line')}" * (len(above) > 3)
    said = f"{found.said} Passed over {titles}{more}, at the top."
    return kit.Record(said, found.counts, found.choices, found.listed)


def _rows(text: str) -> list[Row]:
    lines = re.sub(r"^```.*|\ufeff", "", text, flags=re.M).splitlines()
    last = next((line for line in reversed(lines) if line.strip()), "")
    separator = next((sign for sign in "\t;|," if sign in last), "")
    if separator == "," and _has_thousands(lines):
        lines, separator = [_THOUSANDS.sub(r"\1\2", line) for line in lines], ""
    try:
        split = list(csv.reader(lines, delimiter=separator or ",", skipinitialspace=True))
    except csv.Error:  # One very long cell, such as a line of rolls with spaces between.
        split = [line.split(separator or ",") for line in lines]
    rows, known = [], dict[str, list[tuple[str, int | None]]]()
    for line, texts in enumerate(split, 1):
        for each in texts:
            if each not in known:
                known[each] = [(part, _number(part)) for part in _parts(each, len(texts) == 1)]
        row = [Cell(line, *part) for each in texts for part in known[each]]
        if any(cell.text for cell in row) and not all(re.fullmatch("[-:]*", c.text) for c in row):
            rows.append(row)
    return rows


def _has_thousands(lines: Sequence[str]) -> bool:
    """As in 1,020 980. In a table of faces, 1,531 over 2,469 is two columns."""
    filled = [line.strip() for line in lines[:100] if line.strip()[:1].isdigit()]
    text = "\n".join(filled)
    numbered = len(filled) > 1 and all(
        line.startswith(f"{at},") for at, line in enumerate(filled, 1)
    )
    only = not re.search("[0-9],[0-9]", _THOUSANDS.sub("", text))
    return only and not numbered and bool(_THOUSANDS.search(text)) and bool(re.search(r"\s", text))


def _parts(cell: str, alone: bool) -> list[str]:
    """Numbers with only spaces between are cells of their own, as are the two halves of 6: 12."""
    cell = cell.strip()
    if not alone and _WHOLE.fullmatch(cell):
        return [cell]
    if re.fullmatch(r"[1-9]{8,}|[HT]{4,}", cell):  # Too long for a count: rolls run together.
        return list(cell)
    parts = re.split(r"\s*[:=]\s+|\s*=\s*|\s+[-–]\s+|[\s;]+", cell)
    if alone and re.fullmatch("[0-9]+:[0-9]+", cell):
        return cell.split(":")
    numbers = sum(_number(part) is not None for part in parts)
    labelled = alone and numbers == len(parts) - 1 and _number(parts[0]) is None and numbers > 0
    headed = alone and len(parts) == 2 and re.match("count|freq|tally", parts[1], re.I)
    total = labelled and _SUMMING.fullmatch(parts[0])
    return parts if 2 * numbers > len(parts) or total or headed else [cell]


def _number(text: str) -> int | None:
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1] or re.sub(r"\D", "", text))
    return _COIN.get(text.lower())


def _is_data(row: Row, after: Sequence[Row]) -> bool:
    """Above the data, a title or a heading has no cell that is a number."""
    numbers = [cell for cell in row if cell.number is not None]
    words = [cell for cell in row if cell.text and cell.number is None]
    return bool(numbers) and not (after and len(row) == 1 and words)


def _upright(rows: list[Row]) -> list[Row]:
    """A table that has the faces across its top is turned on its side."""
    if len(rows) < 2 or len(rows[-1]) != len(rows[-2]) or len(rows[-1]) < 3:
        return rows
    faces = [cell.number for cell in rows[-2] if cell.number is not None]
    titled = all(cell.number is None for row in rows[:-2] for cell in row)
    if titled and len(faces) > 2 and faces == list(range(1, len(faces) + 1)):
        return [*rows[:-2], *map(list, zip(rows[-2], rows[-1], strict=True))]
    return rows


def _has_key(body: Sequence[Row]) -> bool:
    """Whether the first column only counts up, as faces and the numbers of throws do."""
    keys = [row[0].number for row in body if not _SUMMING.fullmatch(row[0].text)]
    start = keys[0] if keys and keys[0] in (0, 1) else 1
    wide = len(body[0]) > 1 and len(keys) > 1
    if wide and len(body[0]) == 2 and len(keys) > 2 and None not in keys:
        return len({*keys}) == len(keys) and keys == sorted(keys, key=lambda key: key or 0)
    return wide and keys == list(range(start or 0, (start or 0) + len(keys)))


def _columns(head: Row, body: list[Row], sides: int, answers: Answers) -> kit.Record:
    total = body.pop() if body[1:] and _SUMMING.fullmatch(body[-1][0].text) else None
    width = len(head) or len(body[0])
    for row in body:
        if any(cell.text for cell in row[width:]):
            raise ValueError(f"Line {row[0].line} has more cells than the table has columns.")
    names = [_quoted(cell.text) if cell.text else "" for cell in head] or [""] * width
    names = [name or f"column {at}" for at, name in enumerate(names, 1)]
    columns = [[row[at] for row in body if at < len(row) and row[at].text] for at in range(width)]
    numbered = [at for at, each in enumerate(columns) if 2 * len(_numbers(each)) > len(each)]
    if not numbered:
        raise ValueError("No column of this holds whole numbers.")
    heading = [cell.text for cell in head] or [""] * width
    short = len(body) <= MOST_SIDES
    counted = [at for at in range(width) if short and _COUNTING.search(heading[at])]
    key, *rest = [at for at in numbered if at not in counted] or numbered
    counted = [at for at in counted if at != key]
    faces = _numbers(columns[key])
    keyed = counted or (rest and len({*faces}) == len(body) and max(faces) <= MOST_SIDES)
    kind = "counts" if counted else answers.get("kind", "")
    if keyed and not kind:
        rolls = all(0 < n <= MOST_SIDES for at in rest for n in _numbers(columns[at]))
        if total or not rolls or re.search("face|side", heading[key], re.I):
            kind = "counts"
        elif not _NUMBERING.search(heading[key]):
            return _which_kind(f"Does {names[rest[0]]} hold rolls, or how often each face came?")
    if keyed and kind == "counts":
        options = counted or rest
    else:
        options = [at for at in numbered if not _counts_up(columns[at], heading[at], width)]
        likely = [at for at in options if max(_numbers(columns[at])) <= MOST_SIDES]
        if not (options := likely or options):
            raise ValueError(f"Only {names[key]} holds whole numbers, and it just counts up.")
    chosen = answers.get("column", str(options[0]) if len(options) == 1 else "")
    picks = [(names[at].strip("“”"), {"column": str(at)}) for at in options[:_MOST_CHOICES]]
    if not (keyed and kind == "counts") and options[1:]:
        picks.append(("All of them", {"column": "all"}))
    if chosen not in [pick["column"] for _, pick in picks]:
        more = f" These are the first {_MOST_CHOICES}." * (len(options) > _MOST_CHOICES)
        return kit.Record(f"Which column is your die?{more}", choices=picks)
    used = options if chosen == "all" else [int(chosen)]
    where = f" from {listed(names[at] for at in used)}"
    if keyed and kind == "counts":
        counts = _table(body, key, used[0], total)
    else:
        cells = [cell for at in used for cell in columns[at]]
        blanks = len(body) * len(used) - len(cells)
        where += f", leaving out {plural(blanks, 'empty cell')}" * bool(blanks)
        where += " and the total" * bool(total)
        counts = _rolled(cells)
    found = _with_sides(counts, where, sides, answers)
    others = [pick for pick in picks if pick[1]["column"] != chosen] if found.counts else []
    return kit.Record(found.said, found.counts, [*found.choices, *others])


def _counts_up(column: Sequence[Cell], heading: str, columns: int) -> bool:
    """Whether it only numbers the throws, and so is no die."""
    numbers = _numbers(column)
    in_order = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return columns > 1 and in_order and (numbers[0] < 2 or bool(_NUMBERING.search(heading)))


def _table(body: Sequence[Row], key: int, column: int, total: Row | None) -> Counter[int]:
    counts = Counter[int]()
    for row in body:
        if max(key, column) >= len(row) or not row[column].text:
            raise ValueError(f"Line {row[0].line} has no count. If the face never came, put 0.")
        if (face := _whole(row[key], MOST_SIDES)) in counts:
            raise ValueError(f"Line {row[0].line} gives a second count for {face}.")
        counts[face] = _whole(row[column], MOST_COUNT)
    stated = total[column].number if total and column < len(total) else None
    if stated not in (None, counts.total()):
        raise ValueError(f"The total says {stated:,}, but the counts add up to {counts.total():,}.")
    return counts


def _list(cells: Sequence[Cell], sides: int, answers: Answers) -> kit.Record:
    numbers = [_whole(cell, 10**9) for cell in cells]
    size, kind = len(numbers), answers.get("kind", "")
    coin = any(cell.text.isalpha() for cell in cells)
    may_count = 2 <= size <= MOST_SIDES and not coin
    may_roll = max(numbers) <= MOST_SIDES and (min(numbers) > 0 or sides == 10)
    if not (may_count and may_roll):
        kind = "counts" if may_count and kind != "rolls" else "rolls"
    elif not kind and size == sides and max(numbers) > sides:
        kind = "counts"
    elif not kind and size not in (sides, *_USUAL_SIDES) and max(numbers) <= sides:
        kind = "rolls"
    elif not kind:
        return _which_kind(f"Are these {size} rolls, or how often each of {size} faces came?")
    other = "rolls" if kind == "counts" else "counts"
    switch = [(f"No, they are {other}", {"kind": other})] * (may_count and may_roll)
    if kind == "rolls":
        found = _with_sides(_rolled(cells), "", 2 if coin else sides, answers)
        return kit.Record(found.said, found.counts, [*found.choices, *switch], listed=not coin)
    counts = [_whole(cell, MOST_COUNT) for cell in cells]
    if size != sides and (size not in _USUAL_SIDES or answers.get("sides")):
        said = f"That is {size} counts, for a die with {sides} sides. Give one for each, even 0."
        return kit.Record(said, choices=[_has(size), *switch])
    said = f"Read as the counts of {size} faces: {plural(sum(counts), 'roll')} in all."
    return kit.Record(said, counts, switch)


def _rolled(cells: Sequence[Cell]) -> Counter[int]:
    if len(cells) > MOST_ROLLS:
        raise ValueError(f"That is {len(cells):,} rolls. The limit is {MOST_ROLLS:,}.")
    return Counter(_whole(cell, MOST_SIDES) for cell in cells)


def _with_sides(counts: Counter[int], where: str, sides: int, answers: Answers) -> kit.Record:
    """A face that never comes convicts a die, so be sure how many faces it has."""
    rolls, sure, zero = counts.total(), bool(answers.get("sides")), ""
    if 0 in counts:
        if max(counts) > 9 or not (sides == 10 or max(counts) == 9):
            raise ValueError("There is a face marked 0. Only a ten-sided die has one, for its 10.")
        counts[10], zero = counts.pop(0), " Each 0 is a 10."
    top = max(counts)
    if top > sides:
        size = next(size for size in _USUAL_SIDES if size >= top)
        if sure or top != size or any(face not in counts for face in range(sides + 1, top)):
            said = f"The highest face here is {top}, which a die with {sides} sides does not have."
            return kit.Record(said, choices=[_has(size)])
        sides = size
    elif not sure and top > 1 and (top / sides) ** rolls < 0.001:
        said = f"No face here is above {top}. How many sides has your die?"
        return kit.Record(said, choices=[_has(top), _has(sides)])
    said = f"Read {plural(rolls, 'roll')} of a die with {sides} sides{where}.{zero}"
    return kit.Record(said, [counts[face] for face in range(1, sides + 1)])


def _which_kind(question: str) -> kit.Record:
    choices = [(f"They are {kind}", {"kind": kind}) for kind in ("rolls", "counts")]
    return kit.Record(question, choices=choices)


def _has(sides: int) -> tuple[str, Answers]:
    return f"It has {sides} sides", {"sides": str(sides)}


def _numbers(cells: Sequence[Cell]) -> list[int]:
    return [cell.number for cell in cells if cell.number is not None]


def _whole(cell: Cell, most: int) -> int:
    if cell.number is None:
        raise ValueError(f"Line {cell.line} has {_quoted(cell.text)}, which is not a whole number.")
    if cell.number > most:
        limit = f"{most} sides" if most == MOST_SIDES else f"{min(most, MOST_COUNT):,} for a count"
        raise ValueError(f"Line {cell.line} has {_quoted(cell.text)}. The limit is {limit}.")
    return cell.number


def _quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
