"""The shape of a text before it has a meaning, and ways to point at it and to reword it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

Edit = tuple[int, int, str]  # Put the words in place of text[start:end].


@dataclass(eq=False)
class Node:
    """A `form` of the grammar, read from `start` to `end`. `text` is its own word or sign.

    A `tight` one touches what is before it, which changes the meaning of a few.
    """

    form: str
    start: int
    end: int
    text: str = ""
    kids: list["Node"] = field(default_factory=list)
    tight: bool = False

    def shape(self) -> tuple[Any, ...]:
        """The same for two nodes that say the same thing."""
        return self.form, self.text.lower(), *(kid.shape() for kid in self.kids)

    def walk(self) -> Iterator["Node"]:
        yield self
        for kid in self.kids:
            yield from kid.walk()


class Mistake(ValueError):
    """What is wrong with `text[start:end]`. `offers` are texts that may be what was meant."""

    def __init__(
        self, advice: str, text: str, start: int, end: int, offers: Sequence[str] = ()
    ) -> None:
        super().__init__(advice, text, start, end, offers)
        self.advice, self.text, self.start, self.end = advice, text, start, end
        self.offers = list(offers)

    def __str__(self) -> str:
        before = self.text[: self.start].rpartition("\n")[2]
        rest = self.text[self.start :].partition("\n")[0]
        carets = "^" * max(1, min(len(rest), self.end - self.start))
        offers = "".join(f"\nThis works: {offer}" for offer in self.offers)
        return f"{self.advice}\n{before}{rest}\n{' ' * len(before)}{carets}{offers}"


def reworded(text: str, *edits: Edit) -> str:
    for start, end, words in sorted(edits, reverse=True):
        text = text[:start] + words + text[end:]
    return text.strip()
