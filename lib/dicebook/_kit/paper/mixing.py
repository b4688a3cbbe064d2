"""Mix the chapters' makers into practice. The same seed gives the same mix."""

from collections.abc import Iterator, Sequence
from itertools import chain, count, islice, zip_longest
from typing import NamedTuple

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.paper.maker import Maker, makers
from dicebook._roller import Roller


class Asked(NamedTuple):
    chapter: str
    exercise: Exercise


def practice_question(chapters: Sequence[str], seed: int, turn: int) -> Asked:
    """Every maker is met once in each round, and repeats its numbers only when they run out."""
    round_number, place = divmod(turn, len(_mixed(chapters, seed)))
    slug, maker = _mixed(chapters, f"{seed} {round_number}")[place]
    (exercise,) = next(islice(_hands(maker, 1, seed), round_number, None))
    return Asked(slug, exercise)


def _mixed(chapters: Sequence[str], seed: int | str) -> list[tuple[str, Maker]]:
    """One maker from each chapter, then a second from each, and so on."""
    roller = Roller(f"mix {seed}")
    piles = [
        [(slug, maker) for maker in roller.shuffled([m for m in makers(slug) if not m.at])]
        for slug in roller.shuffled(sorted(set(chapters)))
    ]
    return list(filter(None, chain.from_iterable(zip_longest(*piles))))


def _hands(maker: Maker, size: int, seed: int) -> Iterator[list[Exercise]]:
    """So many different questions at a time. The pack is shuffled again when it runs out."""
    for shuffle in count():
        pack = (e for _, e in maker.deal(f"{seed} {shuffle}") if isinstance(e, Exercise))
        hands = zip(*[pack] * size, strict=False)
        if not (first := next(hands, None)):
            raise ValueError("That needs more questions than there are. Add a chapter.")
        yield from map(list, chain([first], hands))
