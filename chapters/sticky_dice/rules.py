"""A game of sticky dice. A frozen die stays in its place until the game is over."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dicebook import parts as kit

DICE = 4

Roll = tuple[int, ...]
# Given the loose dice, highest first, how many of them to freeze.
Policy = Callable[[Roll], int]


@dataclass(frozen=True)
class Table:
    """The dice, and the places of those that are frozen."""

    dice: Roll
    frozen: frozenset[int] = frozenset()

    @property
    def loose(self) -> list[int]:
        return [place for place in range(len(self.dice)) if place not in self.frozen]

    def faces(self, places: Iterable[int]) -> Roll:
        """What the dice in `places` show, highest first."""
        return tuple(sorted([self.dice[place] for place in places], reverse=True))


def first_roll(roller: kit.Roller) -> Table:
    return Table(roller.dice(DICE))


def freeze(table: Table, places: frozenset[int], roller: kit.Roller) -> Table:
    """Freeze the dice in `places`, and roll the other loose ones."""
    if not places - table.frozen:
        raise ValueError("Freeze at least one die.")
    frozen = table.frozen | places
    dice = [face if place in frozen else roller.die() for place, face in enumerate(table.dice)]
    # A die that is rolled alone leaves no choice: it must be frozen too.
    if len(frozen) == len(dice) - 1:
        frozen = frozenset(range(len(dice)))
    return Table(tuple(dice), frozen)


def score(table: Table) -> int:
    return sum(table.dice)


def play(policy: Policy, roller: kit.Roller) -> Table:
    """The table at the end of one game."""
    table = first_roll(roller)
    while loose := table.loose:
        loose.sort(key=table.dice.__getitem__, reverse=True)
        table = freeze(table, frozenset(loose[: policy(table.faces(loose))]), roller)
    return table
