"""The tree of a turn: first with its leaves counted, and then weighed one roll at a time."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from dicebook import parts as kit
from dicebook.formats import out_of
from dicebook.puzzles.outfoxed import Leaf, leaf_count_chance, leaves, success_chance

from .rules import DICE, ROLLS

_TOP, _ROW, _COLUMN, _LEFT = 42, 17, 73, 20
_ENDS = _LEFT + _COLUMN * ROLLS + 22
_THROWS = 2 ** (DICE * ROLLS)
_LEAVES = leaves()
_FOOT = _TOP + _ROW * len(_LEAVES)
_SCALE = 396  # The length of a chance of 1, once the leaves are laid end to end.


def counted() -> kit.View:
    shapes = _tree(0)
    for row, leaf in enumerate(_LEAVES):
        y, words = _TOP + _ROW * row, "✓ success" if leaf.success else "fail"
        shapes.append(kit.Label(_ENDS, y, words, _tone(leaf), "start", 14, leaf.success))
    summary = (
        f"{sum(leaf.success for leaf in _LEAVES)} of the {len(_LEAVES)} leaves succeed. "
        "Each group of squares is the three dice, filled in once they are set aside."
    )
    return [kit.Diagram(summary, 400, _FOOT, shapes)]


def weighed() -> Iterator[kit.Stage]:
    yield _stage(0, f"Counting gave each of the {len(_LEAVES)} leaves the same weight.")
    first = "A thicker branch is a likelier one. For now, its leaves share its weight equally."
    yield _stage(1, first, "Weigh the first roll")
    yield _stage(2, "Each branch splits its weight among its own twigs.", "Weigh the second roll")
    last = "Every leaf now has its true chance, and most of the failures weigh very little."
    yield _stage(ROLLS, last, "Weigh the third roll")
    verdict = (
        "A thicker branch is a likelier one. Half of the leaves succeed, but together they weigh "
        f"{out_of(success_chance(), _THROWS)}."
    )
    yield _stage(ROLLS, verdict, "Lay the leaves end to end", *_end_to_end())


def _stage(rolls: int, summary: str, act: str = "", *more: kit.Shape) -> kit.Stage:
    """The tree with its first `rolls` rolls weighed, over a track as long as certainty."""
    half = 2 + _SCALE * leaf_count_chance()
    shapes = [*_tree(rolls), kit.Box(2, _FOOT + 4, _SCALE, 20, "faint", 2), *more]
    for row, leaf in enumerate(_LEAVES):
        y, tone = _TOP + _ROW * row, _tone(leaf)
        alike = [other.chance for other in _LEAVES if other.hits[:rolls] == leaf.hits[:rolls]]
        weight = sum(alike, Fraction(0)) / len(alike)
        shapes.append(kit.Box(_ENDS + 73, y - 5, 340 * weight, 10, tone, 1, True, key=f"{row}"))
        if leaf.success:
            shapes.append(kit.Label(_ENDS, y, "✓", tone, "start"))
        if rolls == ROLLS or (rolls and len(alike) == 1):
            text = out_of(weight, _THROWS)
            shapes.append(kit.Label(_ENDS + 68, y, text, tone, "end", bold=leaf.success))
        elif not rolls:
            shapes.append(kit.Label(_ENDS + 68, y, str(weight), "wrong", "end"))
    shapes += [
        kit.Path([(half, _FOOT - 3), (half, _FOOT + 31)], "wrong", 2.4),
        kit.Label(half, _FOOT + 41, "Counting leaves says a half", "wrong"),
    ]
    return kit.Stage([kit.Diagram(summary, 400, _FOOT + 52, shapes)], act)


def _end_to_end() -> Iterator[kit.Shape]:
    x = Fraction(2)
    for row, leaf in sorted(enumerate(_LEAVES), key=lambda row: not row[1].success):
        length = _SCALE * leaf.chance
        yield kit.Box(
            x, _FOOT + 4, max(0.4, length - 0.8), 20, _tone(leaf), 1, True, key=f"{row}/laid"
        )
        x += length
    won = f"✓ {out_of(success_chance(), _THROWS)}"
    yield kit.Label(2, _FOOT + 41, won, "exact", "start", 15, bold=True)


def _tone(leaf: Leaf) -> kit.Tone:
    return "exact" if leaf.success else "faint"


def _tree(weighed: int) -> list[kit.Shape]:
    names = ["Start", *(f"Roll {roll}" for roll in range(1, ROLLS + 1))]
    heads = [kit.Label(_LEFT + _COLUMN * n, 9, name, "faint") for n, name in enumerate(names)]
    return [*heads, *_branches(list(enumerate(_LEAVES)), 0, weighed)]


def _height(rows: Sequence[tuple[int, Leaf]]) -> float:
    return _TOP + _ROW * (rows[0][0] + rows[-1][0]) / 2


def _branches(rows: Sequence[tuple[int, Leaf]], depth: int, weighed: int) -> Iterator[kit.Shape]:
    """The node that the leaves in `rows` share after `depth` rolls, and all that grows from it."""
    x, y, hits = _LEFT + _COLUMN * depth, _height(rows), rows[0][1].hits
    for place in range(DICE):
        yield kit.Box(x - 16 + 11 * place, y - 5, 9, 9, radius=2, solid=place < sum(hits[:depth]))
    if depth == len(hits):
        if depth < ROLLS:
            yield kit.Path([(x + 20, y), (_ENDS - 6, y)], "faint", 0.6)
        return
    for _, group in groupby(rows, lambda row: row[1].hits[depth]):
        twig = list(group)
        chance, end = sum((leaf.chance for _, leaf in twig), Fraction(0)), _height(twig)
        width = 0.5 + 20 * chance if depth < weighed else 1.2
        points = [(x + 23, y), (x + _COLUMN - 24, end)]
        yield kit.Path(points, "faint", width, key=f"{depth}.{twig[0][0]}")
        if weighed and not depth:
            yield kit.Label(x + _COLUMN, end - 15, str(chance), bold=True)
        yield from _branches(twig, depth + 1, weighed)


TREE = kit.Picture("outfoxed-tree", counted)
WEIGHTED_TREE = kit.Stages("outfoxed-weighted-tree", "Give each leaf its weight", weighed)
