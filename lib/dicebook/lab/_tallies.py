"""Each reading of a pool, as a tally that is shown one face at a time, in order."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import ge, not_
from typing import Any, NamedTuple

from dicebook.lab._operations import passes
from dicebook.lab._question import Pool, Reading


class Tally(NamedTuple):
    """`step` takes the tally so far, a face, and how many dice show it. It costs `cost` steps."""

    start: Any
    step: Callable[[Any, Any, int], Any]
    finish: Callable[[Any], Any] = lambda so_far: so_far
    cost: int = 1


def tally(reading: Reading) -> Tally:
    test, sizes = reading.test, reading.sizes
    if test:
        counted = reading.what != "all"  # All pass when none fails.
        finish: Any = {"count": int, "any": bool, "all": not_}[reading.what]
        return Tally(0, lambda n, face, dice: n + dice * (passes(test, face) == counted), finish, 2)
    match reading.what:
        case "total":
            return Tally(0, lambda total, face, dice: total + face * dice)
        case "set":
            return Tally(0, lambda biggest, _, dice: dice if dice > biggest else biggest)
        case "sets":
            return Tally(
                (0,) * len(sizes),
                lambda sets, _, dice: tuple(sorted((*sets, min(dice, sizes[0])))[:0:-1]),
                lambda sets: all(map(ge, sets, sizes)),
                3,
            )
        case "run":
            return Tally((0, 0, 0), _extend_run, lambda run: run[0], 2)
        case _:
            return Tally((), lambda faces, face, dice: (*faces, (face, dice)), _handful, 10)


def window(pool: Pool, size: int) -> tuple[int, int]:
    """The slice of `size` dice, lowest first, that the pool's cuts leave."""
    low, high = 0, size
    for keep, highest, count in pool.cuts:
        taken = min(count, high - low)
        edge = high - taken if highest else low + taken
        low, high = (edge, high) if keep == highest else (low, edge)
    return low, high


def read_sorted(reading: Reading, faces: Sequence[Any]) -> Any:
    """A reading of results that are all to hand, lowest first. They need not be whole numbers."""
    if reading.what == "total":
        return sum(faces)
    if reading.what == "run":
        ending: dict[Any, int] = {}
        for face in faces:
            ending[face] = ending.get(face - 1, 0) + 1
        return max(ending.values(), default=0)
    so_far, step, finish, _ = tally(reading)
    for face, alike in groupby(faces):
        so_far = step(so_far, face, len([*alike]))
    return finish(so_far)


def _extend_run(run: tuple[int, int, int], face: int, _dice: int) -> tuple[int, int, int]:
    longest, length, last = run
    length = length + 1 if abs(face - last) == 1 else 1
    return max(longest, length), length, face


def _handful(faces: tuple[tuple[str, int], ...]) -> str:
    if len(faces) == 1 and faces[0][1] == 1:
        return faces[0][0]
    return ", ".join(f"{dice} {face}" for face, dice in sorted(faces)) or "nothing"
