"""Four dice in a ring, with an arrow from each favourite to the die that it beats."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import cos, radians, sin

from dicebook import parts as kit
from dicebook.formats import decimal, percent
from dicebook.puzzles.efron_dice import means

from .odds import CIRCLE

WIDTH, HEIGHT = 400, 396
_RADIUS = 148
_CLEAR = 24  # Degrees of the ring, on each side of a die, that its faces and labels take up.
TURNS = range(_CLEAR, 91 - _CLEAR, 3)
_EVEN = Fraction(1, 2)

Point = tuple[float, float]
Table = Sequence[Sequence[Fraction]]


def seated(dice: Mapping[str, Sequence[int]]) -> list[Sequence[int]]:
    """The dice clockwise from the top. A `Table` has its rows and columns in this order."""
    return [dice[name] for name in CIRCLE]


def ring(faces: Sequence[Sequence[int]], table: Table, top: int = 0) -> Iterator[kit.Shape]:
    """The dice, with the one in seat `top` uppermost, and the matches between neighbours."""
    for seat, (name, die, mean) in enumerate(zip(CIRCLE, faces, means(faces=faces), strict=True)):
        angle = 90 * (seat - top)
        x, y = _point(angle, _RADIUS)
        yield kit.Label(x, y - 41, name, size=16, bold=True, key=name)
        for place, face in enumerate(die):
            row, column = divmod(place, 3)
            at = x + 31 * (column - 1), y + 31 * (row - 0.5)
            yield kit.DieAt(*at, kit.Die(face), 30, key=f"{name} {place}")
        yield kit.Label(x, y + 41, f"mean {decimal(mean)}", "faint", key=f"{name} mean")
        arc = [_point(angle + turn, _RADIUS) for turn in TURNS]
        chance = table[seat][(seat + 1) % len(faces)]
        yield from match(arc, chance, _point(angle + 45, _RADIUS + 32), "exact", 16, f"{name} wins")


def across(table: Table) -> Iterator[kit.Shape]:
    """The two matches between dice that sit opposite each other."""
    for seat, label_at in ((0, _point(32, 54)), (1, _point(255, 50))):
        line = [_point(90 * seat, 84), _point(90 * seat + 180, 84)]
        yield from match(line, table[seat][seat + 2], label_at, "plain", 14)


def match(
    points: list[Point], chance: Fraction, label_at: Point, tone: kit.Tone, size: int, key: str = ""
) -> Iterator[kit.Shape]:
    """`chance` is for the die at the start of `points`. A surer win has a thicker arrow."""
    if chance == _EVEN:
        yield kit.Path(points, "faint")
        yield kit.Label(*label_at, "even", "faint", size=size)
        return
    best = max(chance, 1 - chance)
    width = round(1.5 + 9 * float(best - _EVEN), 1)
    yield kit.Path(points if chance > _EVEN else points[::-1], tone, width, arrow=True, key=key)
    yield kit.Label(*label_at, percent(best, 1), tone, size=size, bold=True, key=key)


def _point(degrees: float, radius: float) -> Point:
    """Degrees run clockwise from the top."""
    turn = radians(degrees)
    return round(WIDTH / 2 + radius * sin(turn), 1), round(HEIGHT / 2 - radius * cos(turn), 1)
