"""The two cups brought to one scale, and three unlike dice settling into one bell."""

from collections.abc import Iterator
from fractions import Fraction

from dicebook import parts as kit

from .heaps import WIDTH, cups, deviations, rescaled
from .rules import CUPS, TARGET

_DICE = ((1, 2, 3, 4, 5, 6), (1, 1, 1, 2, 3, 6), (1, 1, 2, 5, 6, 6))
_ROW = 98


def one_scale() -> Iterator[kit.Stage]:
    sizes = [cup.dice for cup in CUPS]
    yield kit.Stage([cups("The big cup’s total is the more spread out.", sizes, averaged=False)])
    narrower = "The averages have the same centre, but the big cup’s heap is half as wide."
    yield kit.Stage([cups(narrower, sizes)], "Divide by the number of dice")
    reach = f"Area is chance. Far less of the narrow heap reaches out as far as {TARGET}."
    yield kit.Stage([cups(reach, sizes, target=Fraction(TARGET))], "Colour the wins")


def settling() -> Iterator[kit.Stage]:
    yield _thrown(1, "Three dice, with three shapes: flat, lopsided, and hollow.")
    yield _thrown(2, "With two of each, the totals still look nothing alike.", "Throw two of each")
    yield _thrown(4, "With four of each, the middles are filling in.", "Throw four")
    yield _thrown(10, "With ten, all are hills, but one leans and one is bumpy.", "Throw ten")
    yield _thrown(30, "With thirty, it is hard to tell which die is which.", "Throw thirty")
    fits = "Thirty of any of these dice come close to the very same curve."
    yield _thrown(30, fits, "Lay one curve over all three", bell=True)


def _thrown(dice: int, summary: str, act: str = "", *, bell: bool = False) -> kit.Stage:
    shapes: list[kit.Shape] = []
    for row, faces in enumerate(_DICE, 1):
        floor = _ROW * row - 6
        shapes += rescaled(faces, dice, floor, 84, bell=bell)
        for place, face in enumerate(faces):
            down, along = divmod(place, 3)
            shapes.append(kit.DieAt(12 + 22 * along, floor - 70 + 22 * down, kit.Die(face), 21))
        shapes.append(kit.Label(WIDTH, floor - 70, f"× {dice}", anchor="end", size=15, bold=True))
    return kit.Stage([kit.Diagram(summary, WIDTH, floor + 40, [*shapes, *deviations(floor)])], act)


ONE_SCALE = kit.Stages("two-cups-one-scale", "Put the cups on one scale", one_scale)
SETTLING = kit.Stages("two-cups-settling", "Three very different dice", settling)
