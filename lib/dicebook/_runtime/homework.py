"""Which questions a student is asked. The same seed gives the same ones, on any computer."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, count, cycle, islice, zip_longest

from dicebook._kit.bank.asked import Asked
from dicebook._kit.paper.maker import LEVELS, Maker, makers
from dicebook._roller import Roller
from dicebook._runtime.bank import dealt


def practised(chapters: Sequence[str], level: str, seed: int, turn: int) -> Asked:
    """Every maker is met once in each round, and repeats its numbers only when they run out."""
    round_number, place = divmod(turn, len(_mixed(chapters, level, seed)))
    maker = _mixed(chapters, level, f"{seed} {round_number}")[place]
    return next(islice(_without_end(maker, seed), round_number, None))


def chosen(chapters: Sequence[str], level: str, number: int, length: int) -> list[Maker]:
    """The makers of the homework with this `number`, easiest first. A whole class has the same."""
    picked = islice(cycle(_mixed(chapters, level, number)), length)
    return sorted(picked, key=lambda maker: LEVELS.index(maker.level))


def version(homework: Sequence[Maker], at: int, seed: int) -> Asked:
    """One student's question. A maker that is set twice has other numbers the second time."""
    before = sum(maker.id == homework[at].id for maker in homework[:at])
    return next(islice(_without_end(homework[at], seed), before, None))


def turn_key(why: str) -> str:
    """What a wrong turn's words have in common, whatever a student's numbers."""
    return re.sub(r"\d(?:[\d.,/]*\d)?|[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "#", why)


def _mixed(chapters: Sequence[str], level: str, seed: int | str) -> list[Maker]:
    """One maker from each chapter, then a second from each, and so on."""
    roller = Roller(f"practice {seed}")
    piles = [roller.shuffled(_nearest(makers(slug), level)) for slug in sorted(set(chapters))]
    return list(filter(None, chain.from_iterable(zip_longest(*roller.shuffled(piles)))))


def _nearest(pile: list[Maker], level: str) -> list[Maker]:
    if not level:
        return pile
    gaps = [abs(LEVELS.index(maker.level) - LEVELS.index(level)) for maker in pile]
    return [maker for maker, gap in zip(pile, gaps, strict=True) if gap == min(gaps)]


def _without_end(maker: Maker, seed: int) -> Iterator[Asked]:
    return chain.from_iterable(dealt(maker, f"{seed} {shuffle}") for shuffle in count())
