"""The die, and one die followed through a turn."""

from collections.abc import Iterator
from itertools import product

from dicebook import parts as kit

from .faces import die
from .rules import FACES, ROLLS

# Where each face lies when the cube is opened out: (column, row).
_NET = ((1, 0), (0, 1), (3, 1), (1, 1), (1, 2), (2, 1))


def faces() -> Iterator[kit.Stage]:
    flat = [
        kit.DieAt(137 + 42 * column, 23 + 42 * row, die(FACES[face]), 43, key=f"{face}")
        for face, (column, row) in enumerate(_NET)
    ]
    yield kit.Stage([kit.Diagram("Opened out flat: would you call eyes or paws?", 400, 130, flat)])
    eyes = FACES.count(0)
    shapes: list[kit.Shape] = []
    for x, name, count in ((100, "Eyes", eyes), (300, "Paws", len(FACES) - eyes)):
        shapes.append(kit.Box(x - 94, 10, 188, 110, "faint", 12))
        shapes.append(kit.Label(x, 99, f"{name}: {count} faces", size=16, bold=True))
    for face, paws in enumerate(FACES):
        x = 44 + 56 * face + 32 * bool(paws)
        shapes.append(kit.DieAt(x, 52, die(paws, "you" if paws else "plain"), 52, key=f"{face}"))
    halves = "Half of a die’s six faces show an eye, and half show paws."
    yield kit.Stage([kit.Diagram(halves, 400, 130, shapes)], "Sort the faces")


def one_die() -> kit.View:
    runs = list(product((1, 0), repeat=ROLLS))
    shapes: list[kit.Shape] = [
        kit.Label(0, 20 + 36 * roll, f"Roll {roll + 1}", "faint", "start") for roll in range(ROLLS)
    ]
    for column, run in enumerate(runs):
        x = 68 + 44 * column
        for roll, paws in enumerate(run):
            tone: kit.Tone = "faint" if any(run[:roll]) else "exact" if paws else "plain"
            shapes.append(kit.DieAt(x, 20 + 36 * roll, die(paws, tone), 31))
        verdict = "✓" if any(run) else "fails"
        shapes.append(kit.Label(x, 124, verdict, "exact" if any(run) else "plain", bold=True))
    summary = (
        f"Each column is one of {len(runs)} equally likely stories for a single die, and only the "
        "last has no paw. The pale rolls come after a paw, so they change nothing."
    )
    return [kit.Diagram(summary, 400, 136, shapes)]


FACES_PICTURE = kit.Stages("outfoxed-faces", "What is on a die?", faces)
ONE_DIE = kit.Picture("outfoxed-one-die", one_die)
