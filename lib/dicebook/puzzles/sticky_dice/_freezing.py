"""What one roll of sticky dice comes to under each policy, counted without listing the rolls."""

from collections import defaultdict
from collections.abc import Sequence

from dicebook._totals import ways_by_matches
from dicebook.puzzles.sticky_dice._ladder import FirstRoll, Ladder

_LABELS = 1024  # More than the most dice: a key's remainder says how many dice it rerolls.


def freeze_from(lowest: int, dice: int, sides: int) -> FirstRoll:
    """Freeze every die that shows `lowest` or more, or the highest die if there is none."""
    high, low = sides - lowest + 1, lowest - 1
    rerolls = ways_by_matches(dice, sides, low)[:dice]
    rerolls[-1] += low**dice
    on_high_dice = dice * sides ** (dice - 1) * sum(range(high))
    when_forced = sum((sides - top) * (top**dice - (top - 1) ** dice) for top in range(1, lowest))
    return FirstRoll(on_high_dice + when_forced, rerolls)


class BestPlay:
    """Go down a sorted roll die by die, keeping the cheapest place to stop so far.

    A choice costs some whole pips plus a deficit from the ladder. Choices are compared by keys:
    the deficits cut to enough binary places to tell all their fractional parts apart, which
    makes every comparison exact. Nothing is assumed about which faces are worth freezing.
    """

    def __init__(self, places: int = 128) -> None:
        self._places = places
        self._keys: list[int] = []

    def __call__(self, ladder: Ladder, dice: int) -> FirstRoll:
        keys, pip = self._keyed(ladder, dice)
        pips_lost, rerolls = 0, [0] * dice
        # A state is the dice not yet seen, and the best cost so far less the pips lost on the
        # dice already seen. It starts dearer than any choice, which forces one die to be frozen.
        states = {(dice, keys[-1] + ladder.sides * pip): 1}
        for loss in range(ladder.sides):
            lower_faces = ladder.sides - 1 - loss
            cheapest = _cheapest_ahead(keys, loss * pip)
            following: dict[tuple[int, int], int] = defaultdict(int)
            for (unseen, best), ways in states.items():
                rolls, showing = ways * (lower_faces + 1) ** unseen, 0
                while unseen and best > cheapest[unseen]:
                    # Either no more dice show this face, and those rolls wait for the next...
                    following[unseen, best] += ways
                    rolls -= ways * lower_faces**unseen
                    # ...or one more does, and stopping after it is a new choice.
                    showing += 1
                    ways = ways * unseen // showing
                    unseen -= 1
                    best = min(best - loss * pip, keys[unseen])
                    pips_lost += rolls * loss
                rerolled = best % _LABELS
                rerolls[rerolled] += rolls
                pips_lost += rolls * ((best - keys[rerolled]) // pip)  # Seen, but not frozen.
            states = following
        return FirstRoll(pips_lost, rerolls)

    def costs(self, ladder: Ladder, pips_lost: Sequence[int]) -> list[int]:
        """Small numbers in exactly the order of `pips_lost[n]` plus the deficit of n dice."""
        keys, pip = self._keyed(ladder, len(pips_lost))
        return [(key + lost * pip) // _LABELS for key, lost in zip(keys, pips_lost, strict=True)]

    def _keyed(self, ladder: Ladder, count: int) -> tuple[list[int], int]:
        """The keys of the first `count` deficits, and the key of one pip."""
        ladder.ratio(count - 1)  # Climbing adds keys, so get it done before adding more.
        while (dice := len(self._keys)) < count:
            numerator, denominator = ladder.ratio(dice)
            cut, mask = (numerator << self._places) // denominator, (1 << self._places) - 1
            alike = (n for n, key in enumerate(self._keys) if not (key // _LABELS - cut) & mask)
            if all((ladder.deficit(n) - ladder.deficit(dice)).denominator == 1 for n in alike):
                self._keys.append(cut * _LABELS + dice)
            else:
                self._keys, self._places = [], 2 * self._places
        return self._keys[:count], _LABELS << self._places


def _cheapest_ahead(keys: list[int], loss: int) -> list[int]:
    """For 0, 1, 2, ... unseen dice that each lose `loss` or more, a floor under later choices."""
    floor, floors = 0, [0]
    for key in keys:
        floor = loss + (key if key < floor else floor)
        floors.append(floor)
    return floors
