"""The only source of chance in the book."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Roller:
    """Seeded dice that count how often they are `thrown`.

    Everything is built on `Random.random`, the one method that Python promises to keep the same
    between versions, so that a seed replays alike in a browser and a notebook.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = Random(seed).random
        self.thrown = 0

    def die(self, sides: int = 6) -> int:
        """One die, numbered from 1."""
        self.thrown += 1
        return int(self._random() * sides) + 1

    def dice(self, count: int, sides: int = 6) -> tuple[int, ...]:
        """Several dice, numbered from 1."""
        self.thrown += count
        random = self._random
        return tuple([int(random() * sides) + 1 for _ in range(count)])

    def face(self, faces: Sequence[T]) -> T:
        """One die with any faces."""
        return faces[self.die(len(faces)) - 1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """The same items, in a random order."""
        return sorted(items, key=lambda _: self._random())
