"""Mix the chapters' makers into practice and into quizzes. The same seed gives the same mix."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count, cycle, islice, zip_longest
from typing import NamedTuple, get_args

from dicebook._kit.activities.exercise import Exercise, Level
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


def papers(chapters: Sequence[str], seed: int, length: int) -> Iterator[list[Asked]]:
    """Versions without end. All ask the same things in the same order, warm-ups first."""
    chosen = list(islice(cycle(_mixed(chapters, seed)), length))
    times = Counter(maker.id for _, maker in chosen)
    dealers = {maker.id: _hands(maker, times[maker.id], seed) for _, maker in chosen}
    while True:
        hands = {name: next(dealer) for name, dealer in dealers.items()}
        paper = [Asked(slug, hands[maker.id].pop()) for slug, maker in chosen]
        yield sorted(paper, key=lambda asked: get_args(Level).index(asked.exercise.level))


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
