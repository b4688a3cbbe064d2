"""Pepys's three bets. Each throws six dice for every six that it needs."""

from typing import NamedTuple

from dicebook import parts as kit

Throw = tuple[int, ...]
BATCH = 6


class Bet(NamedTuple):
    name: str
    sixes: int

    @property
    def dice(self) -> int:
        return BATCH * self.sixes

    def throw(self, roller: kit.Roller) -> Throw:
        return roller.dice(self.dice)

    def won(self, throw: Throw) -> bool:
        return throw.count(6) >= self.sixes


BETS = SIX, TWELVE, EIGHTEEN = Bet("six", 1), Bet("twelve", 2), Bet("eighteen", 3)
