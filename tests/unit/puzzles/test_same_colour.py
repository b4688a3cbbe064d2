from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from dicebook.puzzles import same_colour as bag


def fractions(text):
    return list(map(Fraction, text.split()))


def test_the_published_bags():
    assert [bag.same_chance([n, n]) for n in (1, 2, 3, 5, 50)] == fractions("0 1/3 2/5 4/9 49/99")
    assert bag.fair_bags(15) == [(1, 3), (3, 6), (6, 10), (10, 15)]
    assert bag.fair_bags(20, draws=3) == [(1, 5), (5, 20)]
    assert bag.same_chance([1, 3, 9]) == bag.full_bag_chance([1, 1]) == Fraction(1, 2)


@pytest.mark.parametrize(("draws", "replace"), list(product((1, 2, 3), (False, True))))
@pytest.mark.parametrize("counts", [(2, 2), (0, 3), (1, 2, 4), (5,)])
def test_against_every_draw(counts, draws, replace):
    dice = [colour for colour, count in enumerate(counts) for _ in range(count)]
    hands = Counter(product(dice, repeat=draws) if replace else permutations(dice, draws))
    rules = {"draws": draws, "replace": replace}
    for order, chance in bag.order_chances(counts, **rules).items():
        assert chance == Fraction(hands[order], hands.total())
    same = Fraction(sum(hands[hand] for hand in hands if len(set(hand)) == 1), hands.total())
    assert bag.same_chance(counts, **rules) == bag.plain_same_chance(counts, **rules) == same


def test_the_published_lots():
    assert bag.lot_chances(replace=True) == fractions("64/175 48/175 36/175 27/175")
    assert bag.lot_chances(red=2, blue=2) == fractions("1/2 1/3 1/6 0")
    assert bag.still_there_chances() == fractions("1/4 3/16 9/64 27/256")
    assert bag.emptier_bag_chances() == fractions("1/4 1/3 1/2 1")


@pytest.mark.parametrize(("red", "blue", "players"), [(1, 3, 4), (2, 4, 3), (1, 4, 2), (1, 0, 2)])
def test_lots_against_every_shuffle(red, blue, players):
    wins = Counter(order.index("r") % players for order in permutations("r" * red + "b" * blue))
    expected = [Fraction(wins[place], wins.total()) for place in range(players)]
    assert bag.lot_chances(red=red, blue=blue, players=players) == expected


def test_refusals():
    with pytest.raises(ValueError, match="draws"):
        bag.same_chance([1, 1], draws=3)
    with pytest.raises(ValueError, match="counts"):
        bag.same_chance([0, 0], replace=True)
    with pytest.raises(TypeError, match="replace"):
        bag.same_chance([2, 2], replace="no")
