"""The states of a Super game: one walk through them, and their rows folded together."""

from collections.abc import Iterator
from itertools import combinations
from math import comb, sqrt

from dicebook import parts as kit
from dicebook.formats import plural

from .faces import strip
from .rules import (
    SIDES,
    Faces,
    flip,
    full_die,
)

_WALK_SEED = 3


def sets_of(size: int, sides: int) -> list[Faces]:
    return list(combinations(full_die(sides), size))


def places(sides: int) -> dict[Faces, float]:
    """Each state's place along its row, in steps from the middle."""
    rows = (sets_of(size, sides) for size in range(sides + 1))
    return {faces: n - (len(row) - 1) / 2 for row in rows for n, faces in enumerate(row)}


def edges(sides: int) -> Iterator[tuple[Faces, Faces]]:
    """Every two states that are one flip apart, the fuller one first."""
    for faces in places(sides):
        for gone in faces:
            yield faces, tuple(face for face in faces if face != gone)


def walk() -> kit.View:
    roller, faces, news = kit.Roller(_WALK_SEED), full_die(), "a full die"
    shapes: list[kit.Shape] = []
    for row in range(6):
        y = 19 + 38 * row
        shapes.append(kit.Label(14, y, f"Game {row + 1}", "faint", "start"))
        shapes += [*strip(176, y, faces, SIDES, 32), kit.Label(288, y, news, anchor="start")]
        before, faces = faces, flip(faces, SIDES, roller)
        (face,) = {*before} ^ {*faces}
        news = f"the {face} {'is back' if face in faces else 'goes blank'}"
    summary = "The start of one Super game. Each row is the same die, with one more face flipped."
    return [kit.Diagram(summary, 400, 228, shapes)]


def fold(sides: int, folded: int) -> kit.View:
    spread, widest = 1 - folded / 100, comb(sides, sides // 2)
    pitch = spread * 250 / (widest - 1)
    heights = [278 - 260 * size / sides for size in range(sides + 1)]
    spots = {faces: (205 + pitch * n, heights[len(faces)]) for faces, n in places(sides).items()}
    shapes: list[kit.Shape] = [
        kit.Path([spots[a], spots[b]], "faint", 0.8) for a, b in edges(sides)
    ]
    for faces, (x, y) in spots.items():
        # A row ends as one disc, with the area of all of its states together.
        radius = 4.5 * (spread + (1 - spread) * sqrt(comb(sides, len(faces))))
        size = 2 * radius
        shapes.append(
            kit.Box(x - radius, y - radius, size, size, "exact" if faces else "plain", radius, True)
        )
    for count, y in enumerate(heights):
        shapes.append(
            kit.Label(0, y, plural(count, "face") if count else "blank", "faint", "start")
        )
        shapes.append(kit.Label(400, y, plural(comb(sides, count), "state"), "faint", "end"))
    if spread:
        summary = f"{len(spots)} states, and those in the same row are all wired alike."
    else:
        summary = f"{len(spots)} states have become {sides + 1} stops on a line."
    return [kit.Diagram(summary, 400, 296, shapes)]


WALK = kit.Picture("super-ramvok-walk", walk)
FOLD = kit.Explorable(
    "super-ramvok-fold",
    "Fold the states together",
    [kit.Slider("sides", "Sides", 4, 2, 6), kit.Slider("folded", "Folded", 0, 0, 100, 5, "%")],
    fold,
    "Fold it all the way, then add sides. Where are most of the states? How does that explain "
    "why the blank die is so hard to reach?",
)
