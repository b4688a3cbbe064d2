"""The scale that every probability lies on."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import fraction
from dicebook.puzzles.horse_race import move_chance

from .rules import FAVOURITE, HORSES

_LEFT, _LENGTH = 40, 320
_WORDS = ("impossible", "unlikely", "evens", "likely", "certain")


def _along(chance: Fraction) -> float:
    return _LEFT + _LENGTH * float(chance)


def ruler(y: float, steps: int) -> list[kit.Shape]:
    """A line from 0 to 1, in equal steps."""
    marks = [_along(Fraction(n, steps)) for n in range(steps + 1)]
    return [
        kit.Path([(marks[0], y), (marks[-1], y)], width=2),
        *(kit.Path([(x, y - 5), (x, y + 5)]) for x in marks),
    ]


def blank_scale(steps: int) -> kit.Diagram:
    ends = [kit.Label(_along(Fraction(end)), 46, str(end), size=15) for end in (0, 1)]
    summary = f"A probability scale from 0 to 1, in {steps} equal steps."
    return kit.Diagram(summary, 400, 58, [*ruler(28, steps), *ends])


def scale() -> kit.View:
    events = {
        "horse 1": [1],
        f"horse {FAVOURITE}": [FAVOURITE],
        "an even horse": list(HORSES[1::2]),
        f"not horse {FAVOURITE}": [horse for horse in HORSES if horse != FAVOURITE],
        "some horse": list(HORSES),
    }
    shapes = ruler(84, 6)
    for n, (name, horses) in enumerate(events.items()):
        chance = sum(map(move_chance, horses), Fraction(0))
        x, y = _along(chance), 42 if n % 2 else 14
        shapes += [
            kit.Label(x, y, name, "exact", size=14, bold=True),
            kit.Path([(x, y + 11), (x, 74)], "exact", arrow=True),
            kit.Label(x, 102, fraction(chance), size=15, bold=True),
            kit.Label(_along(Fraction(n, 4)), 126, _WORDS[n], "faint", size=14),
        ]
    summary = (
        "Who moves on the next roll? Horse 1 is impossible, horse 7 is unlikely, an even horse is "
        "evens, and some horse is certain."
    )
    return [kit.Diagram(summary, 400, 138, shapes)]


SCALE = kit.Picture("horse-race-scale", scale)
