"""The exact ways for one roll to read as it does, by icepool."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import comb, lcm, log2
from typing import Any

import icepool
from icepool import evaluator as evaluators
from icepool.math import comb_row_cache

from dicebook._totals import ways_by_total
from dicebook.lab._deals import Ways, matches
from dicebook.lab._limits import MOST_EXPLOSIONS, MOST_SORTED_FACES, Budget
from dicebook.lab._operations import passes
from dicebook.lab._question import Dice, Reading
from dicebook.lab._tallies import Tally, tally, window

_ADDED_UP = ("total", "count", "any", "all")
_OFTEN = f"That die explodes too often: the limit is {MOST_EXPLOSIONS} explosions."


class Roll:
    """Explosions are followed until under `tolerance` is left. `left` is at most what that is."""

    def __init__(self, dice: Dice, budget: Budget, tolerance: Fraction) -> None:
        self.dice, self.budget, self.tolerance, self.left = dice, budget, tolerance, Fraction(0)
        budget.spend(len(dice.faces) * 8)
        icepool.Pool.clear_cache()  # Or a page would keep the work of every question typed.
        comb_row_cache.clear()
        self.throw = icepool.Die(Counter(dice.faces))
        if 0 < len(dice.rerolled) < len(self.throw):  # To reroll every face once changes nothing.
            self.throw = self.throw.reroll(dice.rerolled, depth=1 if dice.once else "inf")
        if (dice.least, dice.most) != (None, None):
            budget.spend(len(self.throw) * 8)
            self.throw = self.throw.clip(dice.least, dice.most)
        bursts = sum(ways for face, ways in self.throw.items() if face in dice.exploding)
        self.burst = Fraction(bursts, self.throw.denominator())

    def ways(self, readings: Sequence[Reading]) -> Ways:
        """For each tuple of results, one for each reading, the ways to roll it."""
        first, dice = readings[0], self.dice
        if len(readings) == 1 and first.what in _ADDED_UP and not first.pool.cuts:
            return self._added_up(first)
        alike = first.what == "set" or len(first.sizes) == 1
        fair = not self.burst and len({*self.throw.quantities()}) == 1
        if len(readings) == 1 and alike and fair and not first.pool.cuts:
            return matches(dice.count, len(self.throw), first, self.budget)
        if self.burst and not dice.compound:
            return self._with_extra_dice(readings)
        die = self._chain(lambda face: face)
        if len(readings) == 1 and first.what == "total" and dice.count:
            low, high = window(first.pool, dice.count)
            if high - low == 1 and (low == 0 or high == dice.count):
                self.budget.spend(len(die) * 10, _bits(die, dice.count))
                best = die.lowest(dice.count) if low == 0 else die.highest(dice.count)
                return {(face,): ways for face, ways in best.items()}
        return self._sorted({die: dice.count}, readings)

    def _added_up(self, reading: Reading) -> Ways:
        """Each die scores on its own, so there is nothing to sort."""
        test, counted = reading.test, reading.what != "all"

        def score(face: Any) -> Any:
            return int(passes(test, face) == counted) if test else face

        if self.dice.compound:
            die = self._chain(lambda face: face).map(score, star=False)
        else:
            die = self._chain(score) if test or self.burst else self.throw
        finish, ways = tally(reading).finish, Counter[Any]()
        for total, count in self._totals(die):
            ways[finish(total),] += count
        return ways

    def _totals(self, die: Any) -> Iterator[tuple[int, int]]:
        count, bits = self.dice.count, _bits(die, self.dice.count)
        span = count * (die.max_outcome() - die.min_outcome())
        if count > 1 and span < 50 * comb(count + len(die) - 1, count):
            self.budget.spend(span * (len(die) + 4) / 2, bits)
            yield from ways_by_total(dict(die.items()), count)
            return
        total = die if count else icepool.Die([0])
        for _ in range(count - 1):  # The faces are far apart, so most totals cannot happen.
            self.budget.spend(len(total) * len(die) * 8, bits)
            total += die
        yield from total.items()

    def _chain(self, score: Callable[[Any], Any]) -> Any:
        """The score of one die, with all of its explosions."""
        chain = self.throw.map(score, star=False)
        left, explosions = self.dice.count * self.burst, 0
        while left >= self.tolerance:
            left, explosions = left * self.burst, explosions + 1
            if explosions > MOST_EXPLOSIONS:
                raise ValueError(_OFTEN)
        self.left, exploding = left, self.dice.exploding
        for _ in range(explosions):
            self.budget.spend((len(chain) * len(exploding) + len(self.throw)) * 12)
            after = [score(f) + chain if f in exploding else score(f) for f in self.throw]
            chain = icepool.Die(after, times=self.throw.quantities())
        return chain

    def _with_extra_dice(self, readings: Sequence[Reading]) -> Ways:
        """However many dice exploded, as many did not as were first rolled."""
        count, exploding = self.dice.count, self.dice.exploding
        bursting, quiet = self.throw.split(exploding)
        shares: list[Fraction] = []
        left, share = Fraction(1), (1 - self.burst) ** count
        while left >= self.tolerance:
            if len(shares) > MOST_EXPLOSIONS:
                raise ValueError(_OFTEN)
            shares.append(share)
            left -= share
            share *= self.burst * Fraction(count + len(shares) - 1, len(shares))
        self.left = left
        shares[-1] += left
        cases = [
            self._sorted({quiet: count, bursting: extra}, readings) for extra in range(len(shares))
        ]
        units = [share / sum(case.values()) for share, case in zip(shares, cases, strict=True)]
        below, ways = lcm(*(unit.denominator for unit in units)), Counter[Any]()
        for unit, case in zip(units, cases, strict=True):
            scale = int(unit * below)
            for results, number in case.items():
                ways[results] += number * scale
        return ways

    def _sorted(self, dice: dict[Any, int], readings: Sequence[Reading]) -> Ways:
        size = sum(dice.values())
        windows = [window(reading.pool, size) for reading in readings]
        low, high = min(low for low, _ in windows), max(high for _, high in windows)
        tallies = [tally(reading) for reading in readings]
        if low == high:
            return {tuple(each.finish(each.start) for each in tallies): 1}
        if sum(map(len, dice)) > MOST_SORTED_FACES:
            raise ValueError(f"To keep or match dice, the limit is {MOST_SORTED_FACES} faces.")
        # icepool deals each face to every number of dice, from the nearer end to the last one kept.
        bits, deals = sum(_bits(die, count) for die, count in dice.items()), 0.0
        for die, count in dice.items():
            reach = min(size - low, high, count)
            deals += (len(die) - 1) * reach * (reach + 3) / 2 + size
            self.budget.spend(count**2 * len({*die.quantities()}) / 4, bits)
        self.budget.spend(deals * (25 + size / 4), bits)
        pool = icepool.Pool(dice)[low:high]
        if len(readings) == 1 and (known := _built_in(readings[0], pool.outcomes(), high - low)):
            evaluator, states = known
            self.budget.spend(deals * states, bits)
            return {(result,): ways for result, ways in evaluator.evaluate(pool).items()}
        inside = [(start - low, end - low) for start, end in windows]
        return dict(_Several(tallies, inside, self.budget, bits).evaluate(pool).items())


def _built_in(reading: Reading, faces: Sequence[Any], dice: int) -> tuple[Any, float] | None:
    """icepool's own evaluator, if it has one, and about how many states each deal meets."""
    if reading.what == "set":
        return evaluators.LargestCountEvaluator(), 1 + dice / 3
    if reading.what == "total":
        totals = min(dice * (faces[-1] - faces[0]) / 6, comb(len(faces) + dice - 2, dice - 1))
        return evaluators.SumEvaluator(), 1 + totals
    if reading.what == "run" and faces[-1] - faces[0] < len(faces):
        return evaluators.LargestStraightEvaluator(), 1 + min(dice, len(faces)) ** 2 / 6
    return None


class _Several(icepool.MultisetEvaluator):  # type: ignore[misc]
    """Any readings at once, each of its own window on the sorted dice. It pays as it goes."""

    def __init__(
        self, tallies: list[Tally], windows: Sequence[tuple[int, int]], budget: Budget, bits: int
    ) -> None:
        self.tallies, self.windows, self.budget = tallies, windows, budget
        self.size = max(high for _, high in windows)
        self.cost = (3 + sum(2 + each.cost for each in tallies)) * (1 + bits / 2000)

    def initial_state(self, *_: object) -> Any:
        return 0, *(each.start for each in self.tallies)

    def next_state(self, state: Any, order: int, face: Any, count: int) -> Any:
        self.budget.spend(self.cost if count else 2)
        if not count:
            return state
        seen, *so_far = state
        first = seen if order > 0 else self.size - seen - count
        for at, (low, high) in enumerate(self.windows):
            if (shown := min(high, first + count) - max(low, first)) > 0:
                so_far[at] = self.tallies[at].step(so_far[at], face, shown)
        return seen + count, *so_far

    def final_outcome(self, state: Any, *_: object) -> Any:
        self.budget.spend(8 + 4 * len(state))
        return tuple(each.finish(own) for each, own in zip(self.tallies, state[1:], strict=True))


def _bits(die: Any, count: int) -> int:
    return int(count * log2(die.denominator()))
