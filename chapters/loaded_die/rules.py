"""The dice on trial, and how their rolls are counted."""

from dicebook import parts as kit

Counts = tuple[int, ...]

FACES = (1, 2, 3, 4, 5, 6)
EVIDENCE = (8, 9, 16, 7, 11, 9)
ROLLS, TOP = sum(EVIDENCE), max(EVIDENCE)
SHEET_ROLLS, SHEET_TOP = 24, 8


def hand_over(roller: kit.Roller) -> int | None:
    """The face that a new die favours. Two dice in three favour none."""
    return roller.die() if roller.die(3) == 1 else None


def roll(roller: kit.Roller, rolls: int, heavy: int | None = None) -> Counts:
    """The count of each face. A `heavy` one comes twice as often as each of the others."""
    faces = (*FACES, heavy) if heavy else FACES
    rolled = [faces[side - 1] for side in roller.dice(rolls, len(faces))]
    return tuple(map(rolled.count, FACES))


def top_face(counts: Counts) -> int:
    return counts.index(max(counts)) + 1
