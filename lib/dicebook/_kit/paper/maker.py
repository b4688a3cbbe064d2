"""A question that can be asked again with fresh numbers, for practice, quizzes and banks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations, product
from typing import Any

from dicebook._kit.activities.exercise import Exercise, Indistinct
from dicebook._roller import Roller


@dataclass(frozen=True)
class Maker:
    """`write` takes an id, and one keyword for each of `numbers`, and returns an `Exercise`.

    Any combination of the `numbers` may be asked. One is passed over if `write` returns None,
    or if its answer and its traps cannot all be told apart. A question must state its own rules,
    since it is met away from its chapter.
    """

    id: str
    write: Callable[..., Exercise | None]
    numbers: Mapping[str, Sequence[Any]]

    def exercise(self, seed: int | str) -> Exercise:
        """The question that `seed` gives, on any computer."""
        for _, exercise in self.deal(seed):
            return exercise
        raise ValueError(f"{self.id} has no numbers that make a question")

    def deal(self, seed: int | str) -> Iterator[tuple[dict[str, Any], Exercise]]:
        """Every question once, with its numbers, in the order that `seed` gives."""
        pack = list(product(*self.numbers.values()))
        for card in Roller(f"{self.id} {seed}").shuffled(pack):
            numbers = dict(zip(self.numbers, card, strict=True))
            try:
                exercise = self.write(self.id, **numbers)
            except Indistinct:
                continue
            if exercise and not any(
                exercise.confuses(one, other)
                for (one, _), (other, _) in combinations(exercise.traps, 2)
            ):
                yield numbers, exercise


def makers(slug: str) -> list[Maker]:
    """The makers in a chapter's `makers.py`, in the order that they are written."""
    module = f"dicebook._chapters.{slug.replace('-', '_')}.makers"
    found = vars(import_module(module)).values() if find_spec(module) else ()
    return [value for value in found if isinstance(value, Maker)]
