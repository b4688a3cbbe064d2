from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from dicebook.puzzles import either_or as cards

TRUE = {
    "double": lambda red, blue: red == blue,
    "red 6": lambda red, blue: red == 6,
    "total 7": lambda red, blue: red + blue == 7,
    "total 10 or more": lambda red, blue: red + blue >= 10,
    "blue 6": lambda red, blue: blue == 6,
    "total 4 or less": lambda red, blue: red + blue <= 4,
    "difference 3": lambda red, blue: abs(red - blue) == 3,
    "red even": lambda red, blue: red % 2 == 0,
    "total odd": lambda red, blue: (red + blue) % 2 == 1,
}


@pytest.mark.parametrize("sides", [5, 6, 8])
def test_every_hand_against_every_roll(sides):
    for hand in (*combinations(TRUE, 2), *combinations(TRUE, 3)):
        rolls = product(range(1, sides + 1), repeat=2)
        truths = [[TRUE[card](*roll) for card in hand] for roll in rolls]
        assert cards.any_chance(hand, sides=sides) == Fraction(sum(map(any, truths)), sides**2)
        assert cards.all_chance(hand, sides=sides) == Fraction(sum(map(all, truths)), sides**2)


@pytest.mark.parametrize(
    ("other", "table"),
    [("total 7", [0, 6, 6, 24]), ("red 6", [1, 5, 5, 25]), ("total 10 or more", [2, 4, 4, 26])],
)
def test_the_two_way_tables(other, table):
    regions = cards.regions(["double", other])
    assert [len(regions[region]) for region in ("AB", "A", "B", "")] == table
    assert cards.given_chance(other, "double") == Fraction(table[0], 6)
    assert cards.multiplied_any_chance(["double", other]) == Fraction(11, 36)


def test_the_deck():
    deck = ["double", "red 6", "blue 6", "difference 3"]
    pairs = list(combinations([*deck, "total 7", "total 10 or more", "total 4 or less"], 2))
    assert Counter(36 * cards.all_chance(pair) for pair in pairs) == {0: 9, 1: 7, 2: 3, 3: 2}
    assert (sum(map(cards.exclusive, pairs)), sum(map(cards.independent, pairs))) == (9, 7)
    assert cards.independent(["double", "total 6"], sides=5)


@pytest.mark.parametrize(("third", "wins"), [("total 7", 15), ("double", 16)])
def test_cards_that_are_independent_only_in_pairs(third, wins):
    hand = ["red 6", "blue 6", third]
    assert all(map(cards.independent, combinations(hand, 2))) and not cards.independent(hand)
    assert cards.any_chance(hand) == Fraction(wins, 36)
    assert cards.multiplied_any_chance(hand) == Fraction(91, 216)
    assert cards.multiplied_all_chance(hand) == Fraction(1, 216)


def test_refusals():
    with pytest.raises(ValueError, match=r"hand.*'green 6'"):
        cards.any_chance(["double", "green 6"])
    with pytest.raises(ValueError, match="given"):
        cards.given_chance("double", "total 13")
