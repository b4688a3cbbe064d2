"""What a part shows: plain data that the browser and the notebook each know how to draw.

A `View` is a list of blocks. Every drawing has a `summary`: one sentence that states its point.
It is printed as the caption, and it is the text alternative.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from dicebook.formats import decimal, exactly, percent

Number = Fraction | int | float

# A tone means the same on every page: the exact answer, a wrong one, a simulation, the reader's.
Tone = Literal["plain", "exact", "wrong", "sim", "you", "faint"]

# Scenery's colours, which mean nothing. "sky", "wall" and "paper" turn dark with the theme.
Paint = Literal[
    "", "sky", "wall", "paper", "felt", "wine", "night", "slate", "walnut", "wood", "pine", "sand",
    "turf", "leaf", "stone", "steel", "red", "orange", "gold", "brass", "teal", "blue", "violet",
    "pink", "peach", "tan", "brown", "chalk", "soot", "shade", "shine",
]  # fmt: skip
Material = Literal[
    "", "bone", "red", "blue", "green", "gold", "violet", "black", "ash", "elm", "oak", "yew"
]


@dataclass(frozen=True)
class Drawing:
    """A block that cannot be read as text, and so must say what it shows."""

    summary: str

    def __post_init__(self) -> None:
        if len(self.summary.split()) < 4:
            raise ValueError(
                f"{type(self).__name__} needs a sentence that states its point as its summary "
                f"(it is the alt text), not {self.summary!r}"
            )


@dataclass(frozen=True)
class Text:
    """A sentence or two."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Stat:
    """A headline number, with a small `note` such as its exact fraction."""

    label: str
    value: str
    note: str = ""
    tone: Tone = "plain"

    @classmethod
    def chance(cls, label: str, value: Fraction, tone: Tone = "plain", places: int = 2) -> "Stat":
        """A percentage over its exact fraction."""
        return cls(label, percent(value, places), exactly(value), tone)

    @classmethod
    def number(cls, label: str, value: Fraction, tone: Tone = "plain", places: int = 2) -> "Stat":
        """A decimal over its exact fraction."""
        return cls(label, decimal(value, places), exactly(value), tone)


@dataclass(frozen=True)
class Stats:
    """One to four headline numbers, side by side."""

    items: Sequence[Stat]


@dataclass(frozen=True)
class Table:
    """Rows of text. `tones` may give one tone to each row.

    A table whose length follows a slider is `framed`: it keeps one height, and scrolls.
    """

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    tones: Sequence[Tone] = ()
    framed: bool = False


@dataclass(frozen=True)
class Axis:
    """A numeric axis. For categories, place them at 0, 1, 2... and name them in `ticks`.

    An axis of counts is `whole`, so that it has no ticks between whole numbers.
    """

    label: str
    span: tuple[Number, Number] | None = None
    ticks: Sequence[tuple[Number, str]] = ()
    percent: bool = False
    log: bool = False
    whole: bool = False


@dataclass(frozen=True)
class Bars:
    """Upright bars from zero. `shift` and `width` put two sets side by side."""

    points: Sequence[tuple[Number, Number]]
    tone: Tone = "plain"
    label: str = ""
    texts: Sequence[str] = ()
    width: float = 0.8
    shift: float = 0


@dataclass(frozen=True)
class _Stroke:
    """A line in its tone's style. Its chart gives it a `pattern` if another line has that style."""

    pattern: tuple[float, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class Line(_Stroke):
    """Points joined in order. A `thin` line is one of a crowd."""

    points: Sequence[tuple[Number, Number]]
    tone: Tone = "plain"
    label: str = ""
    dots: bool = False
    thin: bool = False


@dataclass(frozen=True)
class Dots:
    """Points on their own."""

    points: Sequence[tuple[Number, Number]]
    tone: Tone = "plain"
    label: str = ""
    radius: float = 5


@dataclass(frozen=True)
class Band:
    """A shaded strip through (x, low, high) points."""

    points: Sequence[tuple[Number, Number, Number]]
    tone: Tone = "sim"
    label: str = ""


@dataclass(frozen=True)
class Rule(_Stroke):
    """A level line at height `at`, or an `upright` one at that x."""

    at: Number
    tone: Tone = "plain"
    label: str = ""
    upright: bool = False


@dataclass(frozen=True)
class Note:
    """A few words just above a point."""

    x: Number
    y: Number
    text: str
    tone: Tone = "plain"
    anchor: Literal["start", "middle", "end"] = "middle"


Mark = Bars | Line | Dots | Band | Rule | Note

# Dashes and gaps in turn: a dash and a dot, a dash and two dots, a long dash, and two dashes.
_PATTERNS = ((10, 5, 0.5, 5), (10, 5, 0.5, 5, 0.5, 5), (20, 8), (4, 5, 4, 12))


@dataclass(frozen=True)
class Chart(Drawing):
    """Marks on two axes. Marks with a `label` appear in the key."""

    x: Axis
    y: Axis
    marks: Sequence[Mark]
    height: int = 260

    def __post_init__(self) -> None:
        """Make the lines in the key differ by more than colour. The exact one stays solid."""
        super().__post_init__()
        marks, styles, patterns = list(self.marks), set(), iter(_PATTERNS)
        for at, mark in sorted(enumerate(marks), key=lambda placed: placed[1].tone != "exact"):
            if isinstance(mark, Line | Rule) and mark.label and not mark.pattern:
                style = mark.tone if mark.tone in ("wrong", "sim") else "solid"
                if style in styles:
                    marks[at] = replace(mark, pattern=next(patterns, ()))
                styles.add(style)
        object.__setattr__(self, "marks", marks)


@dataclass(frozen=True)
class Heat(Drawing):
    """A table shaded by `shades` (0 to 1). `marked` (row, column) cells are ringed."""

    row_label: str
    rows: Sequence[str]
    column_label: str
    columns: Sequence[str]
    shades: Sequence[Sequence[Number]]
    texts: Sequence[Sequence[str]]
    marked: Sequence[tuple[int, int]] = ()
    tone: Tone = "exact"


@dataclass(frozen=True)
class Cells(Drawing):
    """Many outcomes, one small cell each. Each digit of `cells` is an index into `key`."""

    cells: str
    columns: int
    key: Sequence[tuple[str, Tone]]


@dataclass(frozen=True)
class Claim:
    """Where an answer says that piles will stand: so many wins, or such an average."""

    at: Number
    tone: Tone
    name: str
    value: str


@dataclass(frozen=True)
class Heap:
    """One player's games: how many are on each pile, and their `mean` if they have scores."""

    label: str
    tone: Tone
    counts: Sequence[int]
    claims: Sequence[Claim]
    mean: Number | None = None


@dataclass(frozen=True)
class Piles(Drawing):
    """Games as marks in piles, which have `names` or else stand along `x`. A `sample` is pale."""

    heaps: Sequence[Heap]
    names: Sequence[str] = ()
    x: Axis | None = None
    sample: bool = False


@dataclass(frozen=True)
class Die:
    """A die: pips for 0 to 6, and otherwise `face` as written.

    `icon` replaces the face with an SVG path in a 100 by 100 box. A die with an `action` is a
    button in a game, and a `rolled` die is thrown. One that is rolled, has a `material` or is in a
    `Place` is drawn solid. It is numbered from 1 to `sides`, unless it lists `faces` of its own.
    """

    face: int | str
    tone: Tone = "plain"
    note: str = ""
    action: str = ""
    rolled: bool = False
    icon: str = ""
    material: Material = ""
    sides: int = 6
    faces: Sequence["int | str | Die"] = ()


@dataclass(frozen=True)
class Dice:
    """A row of dice."""

    dice: Sequence[Die]
    label: str = ""


@dataclass(frozen=True)
class Square:
    """A square of a board. Its `note` says in words what its tone says in colour."""

    text: str
    tone: Tone = "plain"
    note: str = ""
    action: str = ""


@dataclass(frozen=True)
class Board:
    """Squares in rows of `columns`."""

    squares: Sequence[Square]
    columns: int
    label: str = ""


@dataclass(frozen=True)
class Button:
    """A move in a game. With no `action` it is shown but cannot be pressed."""

    label: str
    action: str = ""
    primary: bool = False


@dataclass(frozen=True)
class Buttons:
    """The moves on offer."""

    items: Sequence[Button]


@dataclass(frozen=True)
class _Keyed:
    """A shape that glides, between `Stages`, to the place of the shape with the same `key`.

    A new key such as "135/2" comes out of the shape keyed "135", and goes back into it.
    """

    key: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Path(_Keyed):
    """Straight strokes through points, perhaps ending in an `arrow`."""

    points: Sequence[tuple[Number, Number]]
    tone: Tone = "plain"
    width: Number = 1.5
    arrow: bool = False


@dataclass(frozen=True)
class Box(_Keyed):
    """A rectangle from its top left corner: tinted, or `solid`. A large `radius` makes a disc."""

    x: Number
    y: Number
    width: Number
    height: Number
    tone: Tone = "plain"
    radius: Number = 3
    solid: bool = False


@dataclass(frozen=True)
class Label(_Keyed):
    """Text, centred vertically on `y`. On scenery, give it a `paint` in place of a tone."""

    x: Number
    y: Number
    text: str
    tone: Tone = "plain"
    anchor: Literal["start", "middle", "end"] = "middle"
    size: Number = 13
    bold: bool = False
    paint: Paint = ""


@dataclass(frozen=True)
class DieAt(_Keyed):
    """A die centred on a point. If rolled, it is thrown from `start`, or from out of sight."""

    x: Number
    y: Number
    die: Die
    size: Number = 24
    start: tuple[Number, Number] | None = None


@dataclass(frozen=True)
class Patch(_Keyed):
    """Scenery: an SVG `outline`, filled with one paint, and edged with another."""

    outline: str
    fill: Paint = ""
    edge: Paint = ""
    width: Number = 1.5
    opacity: Number = 1


@dataclass(frozen=True)
class Spot(_Keyed):
    """A button over part of a `Place`, centred on a point. `text` names it, and is not drawn."""

    x: Number
    y: Number
    width: Number
    height: Number
    text: str
    action: str
    note: str = ""


@dataclass(frozen=True)
class Group(_Keyed):
    """Shapes drawn about (0, 0), then scaled, turned clockwise in degrees, and put at a point.

    In a game, one with a `key` moves there once the dice have landed, and `wait` seconds more;
    or, if `early`, as they are thrown. It takes `seconds`, and passes through each (x, y) or
    (x, y, turn) of `via`. A "hop" goes in an arc. A "pop" or a "flip" marks a change of looks.
    What is `fleeting` goes as soon as the dice are next thrown.
    """

    shapes: Sequence["Shape"]
    x: Number = 0
    y: Number = 0
    scale: Number = 1
    turn: Number = 0
    motion: Literal["glide", "hop", "pop", "flip"] = "glide"
    wait: Number = 0
    seconds: Number = 0.45
    early: bool = False
    via: Sequence[Sequence[Number]] = ()
    fleeting: bool = False


Shape = Path | Box | Label | DieAt | Patch | Spot | Group


@dataclass(frozen=True)
class Diagram(Drawing):
    """Shapes on a canvas whose y runs down.

    A phone shrinks it to fit, so no label may be smaller than `width` / 31: 13 on a canvas of 400.
    """

    width: Number
    height: Number
    shapes: Sequence[Shape]


@dataclass(frozen=True)
class Place(Diagram):
    """Where a game is played. Its summary is the news, and a sideways flick plays `flick`."""

    flick: str = ""


@dataclass(frozen=True)
class Row:
    """Views side by side, or stacked on a narrow screen."""

    views: Sequence["View"]


Block = Text | Stats | Table | Chart | Heat | Cells | Piles | Dice | Board | Buttons | Diagram | Row
View = Sequence[Block]


def blocks(view: View) -> Iterator[Block]:
    """Every block of `view`, with its rows opened up."""
    for block in view:
        if isinstance(block, Row):
            for inner in block.views:
                yield from blocks(inner)
        else:
            yield block


def ungrouped(shapes: Sequence[Shape], scale: Number = 1) -> Iterator[tuple[Shape, Number]]:
    """Every shape with its groups opened up, and how much they enlarge it."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from ungrouped(shape.shapes, scale * shape.scale)
        else:
            yield shape, scale
