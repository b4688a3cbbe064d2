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


def throw(roller: kit.Roller, rolls: int, heavy: int | None = None) -> tuple[int, ...]:
    """The faces rolled. A `heavy` one comes twice as often as each of the others."""
    faces = (*FACES, heavy) if heavy else FACES
    return tuple(faces[side - 1] for side in roller.dice(rolls, len(faces)))


def counted(rolled: tuple[int, ...]) -> Counts:
    return tuple(map(rolled.count, FACES))


def roll(roller: kit.Roller, rolls: int) -> Counts:
    """The count of each face of a fair die."""
    return counted(throw(roller, rolls))


def top_face(counts: Counts) -> int:
    return counts.index(max(counts)) + 1
