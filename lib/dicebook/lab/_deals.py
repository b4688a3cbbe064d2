"""The exact ways for what icepool's pools do not suit: a bag, unlike dice, and many faces."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import comb, inf, log2
from typing import Any

from dicebook.lab._limits import Budget
from dicebook.lab._operations import passes
from dicebook.lab._question import Dice, Reading
from dicebook.lab._tallies import read_sorted, tally, window

Ways = dict[Any, int]


def dealt(dice: Dice, readings: Sequence[Reading], budget: Budget) -> Ways:
    """Go through the bag from its lowest face, taking each possible number of each."""
    budget.spend(len(dice.faces) * 2)
    bag, size, first = Counter(dice.faces), dice.count, readings[0]
    if len(readings) == 1 and first.test and not first.pool.cuts:
        test = first.test  # All that pass are as good as each other, and so are all that fail.
        examples = {passes(test, face): face for face in bag}
        bag = Counter(examples[passes(test, face)] for face in dice.faces)
    tallies = [(tally(each), *window(each.pool, size)) for each in readings]
    cost = 2 + sum(1 + each.cost for each, _, _ in tallies)
    bits, later = comb(len(dice.faces), size).bit_length(), len(dice.faces)
    hands: Ways = {(0, *(each.start for each, _, _ in tallies)): 1}
    for face, copies in sorted(bag.items()):
        later -= copies
        budget.spend(min(copies, size) * 3, bits)
        choices = [comb(copies, taken) for taken in range(min(copies, size) + 1)]
        after: Ways = defaultdict(int)
        for hand, ways in hands.items():
            held = hand[0]
            takes = range(max(0, size - held - later), min(copies, size - held) + 1)
            budget.spend(4 + cost * (len(takes) - (0 in takes)), bits)
            for taken in takes:
                if not taken:
                    after[hand] += ways
                    continue
                so_far = list(hand[1:])
                for at, (each, low, high) in enumerate(tallies):
                    if (shown := min(high, held + taken) - max(low, held)) > 0:
                        so_far[at] = each.step(so_far[at], face, shown)
                after[held + taken, *so_far] += ways * choices[taken]
        hands = after
    budget.spend(len(hands) * cost * 2)
    results = Counter[Any]()
    for (_, *so_far), ways in hands.items():
        results[tuple(t.finish(own) for (t, _, _), own in zip(tallies, so_far, strict=True))] += (
            ways
        )
    return results


def mixed(members: Sequence[Ways], readings: Sequence[Reading], budget: Budget) -> Ways:
    """Add unlike dice to a sorted hand one at a time, and forget those that can never be kept."""
    size, first = len(members), readings[0]
    windows = [window(each.pool, size) for each in readings]
    low, high = min(low for low, _ in windows), max(high for _, high in windows)
    if len(readings) == 1 and (test := first.test) and not first.pool.cuts:
        budget.spend(sum(map(len, members)) * 4)
        examples = {passes(test, face): face for member in members for face in member}
        members = [_merged(member, lambda f: examples[passes(test, f)]) for member in members]
    from_top = size - low < high
    kept = slice(low - size, None) if from_top and low < size else slice(0, 0 if from_top else high)
    adding = len(readings) == 1 and first.what == "total" and high - low == size
    whole = all(face.denominator == 1 for m in members for face in m)
    hands: Ways = {(): 1}
    for member in members:
        bits = max(hands.values()).bit_length() + max(member.values()).bit_length()
        budget.spend(len(hands) * len(member) * (2 + size / 4) * (1 if whole else 5), bits)
        after: Ways = defaultdict(int)
        for hand, ways in hands.items():
            for face, count in member.items():
                grown = (sum(hand) + face,) if adding else tuple(sorted((*hand, face))[kept])
                after[grown] += ways * count
        hands = after
    if adding:
        return hands
    budget.spend(len(hands) * len(readings) * (4 + size) * (1 if whole else 3))
    skipped, results = low if from_top else 0, Counter[Any]()
    for hand, ways in hands.items():
        shown = (hand[start - skipped : end - skipped] for start, end in windows)
        results[tuple(map(read_sorted, readings, shown))] += ways
    return results


def _merged(ways: Ways, into: Callable[[Any], Any]) -> Ways:
    merged = Counter[Any]()
    for outcome, count in ways.items():
        merged[into(outcome)] += count
    return merged


def matches(count: int, faces: int, reading: Reading, budget: Budget) -> Ways:
    """The biggest set among `count` fair dice, or whether there is one of a given size."""
    total = faces**count
    if reading.sizes:
        under = _none_above(count, faces, reading.sizes[0] - 1, budget) if reading.sizes[0] else 0
        return +Counter({(False,): under, (True,): total - under})
    budget.spend(count**3 / 3, int(count * log2(faces)))
    so_far = [0, *(_none_above(count, faces, most, Budget(inf)) for most in range(count + 1))]
    return +Counter({(most,): so_far[most + 1] - so_far[most] for most in range(count + 1)})


def _none_above(count: int, faces: int, most: int, budget: Budget) -> int:
    """The rolls in which no face comes more than `most` times.

    They are the terms of (1 + x + ... + x^most / most!) ^ faces, and J. C. P. Miller's recurrence
    gives each term of a power from those before it.
    """
    if most >= count:
        return int(faces**count)
    budget.spend(count * (most + 1) * (1 - most / count / 2), int(count * log2(faces)))
    rolls = [1]
    for dice in range(1, count + 1):
        ways, choices = 0, 1
        for alike in range(1, min(most, dice) + 1):
            choices = choices * (dice - alike + 1) // alike
            ways += ((faces + 1) * alike - dice) * choices * rolls[dice - alike]
        rolls.append(ways // dice)
    return rolls[count]
