"""Two-way tables, and the sample space grids that are drawn in the same way."""

from collections.abc import Collection, Sequence

from dicebook._kit.views.blocks import Box, Path, Tone
from dicebook._kit.views.figure import (
    GAP_WIDTH,
    LINE,
    Blank,
    Figure,
    Name,
    Sketch,
    Value,
    lines,
    name_breadth,
    number_of,
    spoken,
    text_of,
    value_breadth,
)

_TOTAL = "Total"
_EDGE, _ROW, _ROOMY = 2, 36, 340

Cell = tuple[int, int]


def two_way(
    summary: str,
    rows: Sequence[Name],
    columns: Sequence[Name],
    cells: Sequence[Sequence[Value]],
    *,
    row_label: str = "",
    column_label: str = "",
    totals: bool = False,
    shaded: Collection[Cell] = (),
    struck: Collection[Cell] = (),
    tone: Tone = "exact",
) -> Figure:
    """A two-way table or a sample space grid. `shaded` and `struck` cells are (row, column).

    `totals` adds them up for you. To leave a total blank, give your own row and column "Total".
    """
    if len(cells) != len(rows) or any(len(row) != len(columns) for row in cells):
        raise ValueError(f"cells must have {len(rows)} rows of {len(columns)}")
    if totals:
        rows, columns = [*rows, _TOTAL], [*columns, _TOTAL]
        cells = [[*row, _sum(row)] for row in cells]
        cells = [*cells, [_sum(column) for column in zip(*cells, strict=True)]]
    left = _EDGE + max(*map(name_breadth, [*rows, row_label])) + 14
    needed = [*map(name_breadth, columns), *(_narrowest(value) for row in cells for value in row)]
    step = max(max(needed) + 8, min(76, (_ROOMY - left) / len(columns)))
    deepest = max(len(lines(spoken(name))) for name in [*columns, row_label])
    label_height = LINE + 6 if column_label else 0
    top = _EDGE + label_height + max(_ROW, LINE * deepest + 8)
    right, bottom = left + step * len(columns), top + _ROW * len(rows)

    sketch = Sketch()
    for row, column in shaded:
        sketch.shapes.append(Box(left + step * column, top + _ROW * row, step, _ROW, tone, 0))
    for at, name in enumerate([*rows, ""]):
        y: float = top + _ROW * at
        sketch.shapes.append(_rule((_EDGE, y), (right, y), heavy=name in (rows[0], _TOTAL, "")))
        sketch.name((_EDGE + left) / 2, y + _ROW / 2, name, bold=True)
    head_y = (_EDGE + label_height + top) / 2
    for at, name in enumerate([*columns, ""]):
        x, heavy = left + step * at, name in (columns[0], _TOTAL, "")
        sketch.shapes.append(_rule((x, _EDGE + label_height), (x, bottom), heavy=heavy))
        sketch.name(x + step / 2, head_y, name, bold=True)
    sketch.name((_EDGE + left) / 2, head_y, row_label, "faint", bold=True)
    sketch.words((left + right) / 2, 10, lines(column_label, 40), "faint", bold=True)
    for row, values in enumerate(cells):
        for column, value in enumerate(values):
            x, y = left + step * (column + 0.5), top + _ROW * (row + 0.5)
            name = f"{_called(row_label, rows[row])}, {_called(column_label, columns[column])}"
            look: Tone = "plain"
            if (row, column) in struck:
                name, look = f"{name} (struck out)", "faint"
                slash = [(x - step / 2, y + _ROW / 2), (x + step / 2, y - _ROW / 2)]
                sketch.shapes.append(Path(slash, "plain", 1.2))
            elif (row, column) in shaded:
                name, look = f"{name} (shaded)", tone
            if value == "" and name.endswith(")"):
                sketch.said.append(f"{name}.")
            sketch.value(x, y, value, name, look, room=min(GAP_WIDTH, step - 8))
    return sketch.figure(summary, right + _EDGE, bottom + _EDGE)


def _sum(values: Sequence[Value]) -> Value:
    total = sum(map(number_of, values))
    return int(total) if total == int(total) else total


def _narrowest(value: Value) -> float:
    """A grid of short answers can have narrower boxes, and so more columns."""
    return 36 if isinstance(value, Blank) and len(text_of(value)) < 4 else value_breadth(value)


def _called(label: str, name: Name) -> str:
    return _TOTAL if name == _TOTAL else f"{label} {spoken(name)}".strip()


def _rule(start: tuple[float, float], end: tuple[float, float], *, heavy: bool) -> Path:
    return Path([start, end], "plain", 1.5) if heavy else Path([start, end], "faint", 1)
