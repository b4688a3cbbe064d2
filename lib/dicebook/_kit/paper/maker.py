"""A question that can be asked again with fresh numbers, for practice, papers and banks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from itertools import combinations, product
from typing import TYPE_CHECKING, Any, get_args

from dicebook._kit.activities.exercise import Exercise, Indistinct, Level
from dicebook._roller import Roller

if TYPE_CHECKING:
    from dicebook._kit.bank.tasks import Problem

LEVELS = ("Support", "Core", "Stretch")


@dataclass(frozen=True)
class Maker:
    """`write` takes an id, and one keyword for each of `numbers`, and returns an `Exercise`.

    Any combination of the `numbers` may be asked. One is passed over if `write` returns None,
    or if its answer and its traps cannot all be told apart. A question must state its own rules,
    since it is met away from its chapter. A maker that is given `at`, one of `LEVELS`, may return
    a `Problem` instead. It is `called` by a few words, in a teacher's list.
    """

    id: str
    write: Callable[..., "Exercise | Problem | None"]
    numbers: Mapping[str, Sequence[Any]]
    at: str = field(default="", kw_only=True)
    called: str = field(default="", kw_only=True)

    @cached_property
    def level(self) -> str:
        return self.at or LEVELS[get_args(Level).index(self.exercise(0).level)]

    @property
    def title(self) -> str:
        return self.called or self.id.replace("-", " ").capitalize()

    def exercise(self, seed: int | str) -> Exercise:
        """The question that `seed` gives, on any computer."""
        for _, written in self.deal(seed):
            if not isinstance(written, Exercise):
                raise ValueError(f"{self.id} writes a Problem, which `deal` gives")
            return written
        raise ValueError(f"{self.id} has no numbers that make a question")

    def deal(self, seed: int | str) -> Iterator[tuple[dict[str, Any], "Exercise | Problem"]]:
        """Every question once, with its numbers, in the order that `seed` gives."""
        pack = list(product(*self.numbers.values()))
        for card in Roller(f"{self.id} {seed}").shuffled(pack):
            numbers = dict(zip(self.numbers, card, strict=True))
            if written := self.made(numbers):
                yield numbers, written

    def made(self, numbers: Mapping[str, Any]) -> "Exercise | Problem | None":
        """The question with these numbers, unless they do not suit."""
        try:
            written = self.write(self.id, **numbers)
        except Indistinct:
            return None
        if isinstance(written, Exercise):
            pairs = combinations((value for value, _ in written.traps), 2)
            return None if any(written.confuses(*pair) for pair in pairs) else written
        return written


def makers(slug: str) -> list[Maker]:
    """Those in a chapter's `makers.py`, and then in its file in `chapters/_bank`, as written."""
    folder = slug.replace("-", "_")
    modules = (f"dicebook._chapters.{name}" for name in (f"{folder}.makers", f"_bank.{folder}"))
    found = (vars(import_module(module)).values() for module in modules if find_spec(module))
    return [value for values in found for value in values if isinstance(value, Maker)]
