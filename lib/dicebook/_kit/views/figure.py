"""What trees, Venn diagrams and two-way tables share: numbers, and blanks in place of numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from textwrap import wrap
from typing import Literal

from dicebook._kit.marking.answers import readings
from dicebook._kit.views.blocks import Box, Diagram, Die, DieAt, Label, Path, Shape, Tone
from dicebook.formats import fraction

TYPE = 14  # The size of all the lettering.
LINE = 16
WIDEST = 31 * TYPE  # On any wider canvas, a phone would make the lettering too small.
GAP_WIDTH, GAP_HEIGHT = 50, 28
_DIE = 24

Written = int | Fraction | str
Name = int | str | Die


@dataclass(frozen=True)
class Blank:
    """A number for the reader to fill in. Each of `traps` is a wrong value and its wrong turn.

    An int is a count. Text such as "2/4" or "0.3" is shown as written, and marked by its value.
    """

    answer: Written
    traps: Sequence[tuple[Written, str]] = ()


Value = Written | Blank


@dataclass(frozen=True)
class Gap:
    """A blank in its place: the middle of its box, and the `name` that says where that is."""

    x: float
    y: float
    name: str
    blank: Blank
    width: float = GAP_WIDTH

    def box(self, tone: Tone = "you") -> Box:
        left, top = self.x - self.width / 2, self.y - GAP_HEIGHT / 2
        return Box(left, top, self.width, GAP_HEIGHT, tone)


@dataclass(frozen=True)
class Figure(Diagram):
    """A diagram that may have `gaps`. Its `reading` is all that it holds, for a screen reader."""

    reading: str = field(default="", kw_only=True)
    gaps: Sequence[Gap] = field(default=(), kw_only=True)
    kind: str = field(default="Diagram", kw_only=True, repr=False)  # Hosts draw it as one.

    def filled(self) -> "Figure":
        """With the answer in every blank."""
        return self.holding([(text_of(gap.blank), "exact") for gap in self.gaps])

    def holding(self, entries: Sequence[tuple[str, Tone]]) -> "Figure":
        """With this text, in this tone, in each blank."""
        boxes = [gap.box() for gap in self.gaps]
        shapes, reading = [shape for shape in self.shapes if shape not in boxes], self.reading
        for gap, (text, tone) in zip(self.gaps, entries, strict=True):
            shapes += [gap.box(tone), Label(gap.x, gap.y, text, tone, size=TYPE, bold=True)]
            reading = reading.replace(_said(gap.name, ""), _said(gap.name, text), 1)
        return replace(self, shapes=shapes, reading=reading, gaps=())


class Sketch:
    """A figure in the making."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.gaps: list[Gap] = []
        self.said: list[str] = []

    def value(
        self,
        x: float,
        y: float,
        value: Value,
        name: str,
        tone: Tone = "plain",
        *,
        room: float = GAP_WIDTH,
    ) -> None:
        """A number centred on a point, with a fraction stacked, or a blank `room` wide."""
        if isinstance(value, Blank):
            self.gaps.append(Gap(x, y, name, value, room))
            self.shapes.append(self.gaps[-1].box())
            self.said.append(_said(name, ""))
        elif text := text_of(value):
            self.said.append(_said(name, text))
            top, _, bottom = text.partition("/")
            if top.isdecimal() and bottom.isdecimal():
                half = max(breadth(top), breadth(bottom)) / 2 + 1
                self.words(x, y, [top, bottom], tone)
                self.shapes.append(Path([(x - half, y), (x + half, y)], _solid(tone), 1.2))
            else:
                self.words(x, y, lines(text, 10), tone)

    def name(
        self, x: float, y: float, name: Name, tone: Tone = "plain", bold: bool = False
    ) -> None:
        if isinstance(name, Die):
            self.shapes.append(DieAt(x, y, name, _DIE))
        else:
            self.words(x, y, lines(str(name)), tone, bold=bold)

    def words(
        self,
        x: float,
        y: float,
        rows: Sequence[str],
        tone: Tone = "plain",
        anchor: Literal["start", "middle", "end"] = "middle",
        bold: bool = False,
    ) -> None:
        top = y - LINE * (len(rows) - 1) / 2
        for at, row in enumerate(rows):
            self.shapes.append(Label(x, top + LINE * at, row, tone, anchor, TYPE, bold))

    def figure(self, summary: str, width: float, height: float) -> Figure:
        if width > WIDEST:
            raise ValueError(
                f"“{summary}” is {width:.0f} wide, and a phone can show {WIDEST}. "
                "Shorten its labels, or leave out a column"
            )
        reading = " ".join(self.said)
        return Figure(summary, width, height, self.shapes, reading=reading, gaps=self.gaps)


def text_of(value: Value) -> str:
    written = value.answer if isinstance(value, Blank) else value
    return written if isinstance(written, str) else fraction(written)


def number_of(value: Value) -> Fraction:
    written = value.answer if isinstance(value, Blank) else value
    return _read(written) if isinstance(written, str) else Fraction(written)


@lru_cache(maxsize=4096)  # Reading is most of the work of dealing a question, and figures recur.
def _read(text: str) -> Fraction:
    return readings(text)[0].value


def spoken(name: Name) -> str:
    return str(name.note or name.face) if isinstance(name, Die) else str(name)


def lines(text: str, letters: int = 9) -> list[str]:
    return wrap(text, letters, break_long_words=False, break_on_hyphens=False)


def breadth(text: str) -> float:
    """About how wide `text` is set. No host can be asked, so this errs on the wide side."""
    return TYPE * sum(0.3 if c in " ,.'′/ijlrtf" else 0.85 if c in "mwMW%" else 0.57 for c in text)


def name_breadth(name: Name) -> float:
    return _DIE if isinstance(name, Die) else max(map(breadth, lines(str(name))), default=0)


def value_breadth(value: Value) -> float:
    if isinstance(value, Blank):
        return GAP_WIDTH
    top, _, bottom = (text := text_of(value)).partition("/")
    rows = [top, bottom] if top.isdecimal() and bottom.isdecimal() else lines(text, 10)
    return max(map(breadth, rows), default=0)


def _said(name: str, text: str) -> str:
    return f"{name}: {text or 'blank'}."


def _solid(tone: Tone) -> Tone:
    """The wrong tone is dashed, which would make a fraction's bar look like a minus sign."""
    return "plain" if tone in ("wrong", "sim") else tone
