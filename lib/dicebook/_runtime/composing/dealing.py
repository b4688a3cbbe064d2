"""Deal questions and versions. The same seed gives the same deal, on any computer."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, count, cycle, islice, zip_longest

from dicebook._kit.bank.asked import Asked
from dicebook._kit.paper.maker import LEVELS, Maker
from dicebook._roller import Roller
from dicebook._runtime.bank import dealt

Hands = Iterator[list[Asked]]


def quizzes(piles: Mapping[str, Sequence[Maker]], seed: int, length: int) -> Hands:
    """Versions without end, which take a maker from each chapter's pile in turn, easiest first."""
    roller = Roller(f"mix {seed}")
    shuffled = [roller.shuffled(piles[slug]) for slug in roller.shuffled(sorted(piles))]
    in_turn = filter(None, chain.from_iterable(zip_longest(*shuffled)))
    chosen = list(islice(cycle(in_turn), length))
    times = Counter(maker.id for maker in chosen)
    dealers = {maker.id: _hands(maker, times[maker.id], seed) for maker in chosen}
    for paper in _papers(chosen, dealers):
        yield sorted(paper, key=lambda asked: LEVELS.index(asked.maker.level))


def versions(first: Sequence[Asked], examples: Collection[str]) -> Hands:
    """`first`, and then the same kinds of question with other numbers, but never an example's."""
    dealers = {}
    for maker_id in {asked.maker.id for asked in first}:
        alike = [asked for asked in first if asked.maker.id == maker_id]
        names = sorted(asked.name for asked in alike)
        dealers[maker_id] = _hands(alike[0].maker, len(alike), names[0], names, examples)
    return chain([list(first)], _papers([asked.maker for asked in first], dealers))


def _papers(chosen: Sequence[Maker], dealers: Mapping[str, Hands]) -> Hands:
    while True:
        hands = {maker_id: next(dealer) for maker_id, dealer in dealers.items()}
        yield [hands[maker.id].pop() for maker in chosen]


def _hands(
    maker: Maker,
    size: int,
    seed: int | str,
    used: Collection[str] = (),
    barred: Collection[str] = (),
) -> Hands:
    """So many different questions at a time. A spent pack is shuffled again, `used` and all."""
    for shuffle in count():
        out = {*barred, *(() if shuffle else used)}
        pack = (asked for asked in dealt(maker, f"{seed} {shuffle}") if asked.name not in out)
        hands = zip(*[pack] * size, strict=False)
        if first := next(hands, None):
            yield from map(list, chain([first], hands))
        elif shuffle:
            raise ValueError("That needs more questions than there are. Add a chapter.")
