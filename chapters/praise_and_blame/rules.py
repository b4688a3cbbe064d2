"""A pilot keeps one die of talent. Each flight adds a fresh die of luck."""

from collections.abc import Container
from typing import NamedTuple

from dicebook import parts as kit

SCORES, GOOD, BAD = range(2, 13), range(10, 13), range(2, 5)


class Pilot(NamedTuple):
    talent: int
    lucks: tuple[int, ...] = ()

    @property
    def scores(self) -> list[int]:
        return [self.talent + luck for luck in self.lucks]

    @property
    def change(self) -> int:
        return self.scores[1] - self.scores[0]

    def fly(self, roller: kit.Roller, flights: int = 1) -> "Pilot":
        return Pilot(self.talent, self.lucks + roller.dice(flights))


def picked(roller: kit.Roller, scores: Container[int]) -> Pilot:
    """Send up new pilots until one lands with one of these scores."""
    while True:
        pilot = Pilot(roller.die()).fly(roller)
        if pilot.scores[0] in scores:
            return pilot
