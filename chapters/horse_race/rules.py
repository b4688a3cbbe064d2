"""The horse race. Each roll moves the horse with its total, and the first to the finish wins."""

from collections import Counter
from collections.abc import Sequence

from dicebook.parts import Roller

HORSES = range(1, 13)
FACES = range(1, 7)
TRACK = 6
FAVOURITE = 7

Roll = tuple[int, ...]


def roll(roller: Roller) -> Roll:
    return roller.dice(2, len(FACES))


def squares(rolls: Sequence[Roll]) -> Counter[int]:
    """How far each horse has come."""
    return Counter(map(sum, rolls))


def lead(rolls: Sequence[Roll]) -> int:
    return max(squares(rolls).values(), default=0)


def race(roller: Roller, so_far: Sequence[Roll] = (), until: int = TRACK) -> tuple[Roll, ...]:
    """Roll on, `until` some horse has come so many squares."""
    rolls, moved = list(so_far), squares(so_far)
    while True:
        rolls.append(roll(roller))
        horse = sum(rolls[-1])
        moved[horse] += 1
        if moved[horse] >= until:
            return tuple(rolls)


def winner(rolls: Sequence[Roll]) -> int | None:
    return sum(rolls[-1]) if lead(rolls) == TRACK else None
