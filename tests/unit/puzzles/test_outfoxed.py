from collections import Counter
from fractions import Fraction
from itertools import count, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import icepool_peer
from dicebook.puzzles import outfoxed

faces = st.lists(st.integers(0, 3), min_size=1, max_size=4)
small = st.integers(1, 4)


def brute_force_paws(dice, rolls, faces):
    """Throw every die every time, and keep its first hit."""
    totals = Counter()
    for throws in product(product(faces, repeat=rolls), repeat=dice):
        kept = [next((face for face in die if face), 0) for die in throws]
        totals[sum(kept) if all(kept) else 0] += Fraction(1, len(faces) ** (dice * rolls))
    return totals


@given(st.integers(1, 3), st.integers(1, 2), faces)
def test_agrees_with_brute_force(dice, rolls, faces):
    totals = brute_force_paws(dice, rolls, faces)
    turn = {"dice": dice, "rolls": rolls, "faces": faces}
    assert outfoxed.success_chance(**turn) == 1 - totals[0]
    assert Counter(outfoxed.paws_per_turn(**turn)) == totals
    assert outfoxed.expected_paws(**turn) == sum(paws * p for paws, p in totals.items())


@given(small, small, faces.filter(any))
def test_agrees_with_icepool(dice, rolls, faces):
    success, mean = icepool_peer.outfoxed(dice, rolls, faces)
    assert outfoxed.success_chance(dice=dice, rolls=rolls, faces=faces) == success
    paws = outfoxed.paws_given_success(dice=dice, faces=faces)
    assert sum(total * chance for total, chance in paws.items()) == mean


@given(small, small, faces)
def test_the_tree_sums_to_one_and_matches_the_formula(dice, rolls, faces):
    tree = outfoxed.leaves(dice=dice, rolls=rolls, faces=faces)
    wins = [leaf.chance for leaf in tree if leaf.success]
    assert sum(leaf.chance for leaf in tree) == 1
    assert sum(wins) == outfoxed.success_chance(dice=dice, rolls=rolls, faces=faces)
    assert outfoxed.leaf_count_chance(dice=dice, rolls=rolls) == Fraction(len(wins), len(tree))


def test_wrong_turns():
    assert outfoxed.all_at_once_chance() == Fraction(169, 512) == 1 - outfoxed.success_chance()
    assert outfoxed.all_at_once_chance(rolls=2) == Fraction(15, 64)
    assert outfoxed.leaf_count_chance() == Fraction(10, 20)


def test_discoveries():
    assert [outfoxed.dice_at_even_odds(rolls=n) for n in range(1, 8)] == [1, 2, 5, 10, 21, 44, 88]
    assert outfoxed.expected_rolls() == Fraction(22, 7)
    paws = {dice: outfoxed.expected_paws(dice=dice) for dice in range(1, 30)}
    assert [dice for dice in paws if paws[dice] == max(paws.values())] == [7, 8]


@given(small, faces.filter(any))
def test_expected_rolls_is_the_sum_of_the_chances_of_going_on(dice, faces):
    going_on = (1 - outfoxed.success_chance(dice=dice, rolls=n, faces=faces) for n in range(1, 150))
    assert float(outfoxed.expected_rolls(dice=dice, faces=faces)) == pytest.approx(
        1 + float(sum(going_on))
    )


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (outfoxed.success_chance, {"dice": 0}, "dice"),
        (outfoxed.success_chance, {"dice": True}, "dice"),
        (outfoxed.success_chance, {"dice": 10**5000}, "dice"),
        (outfoxed.success_chance, {"rolls": 2.5}, "rolls"),
        (outfoxed.success_chance, {"rolls": float("nan")}, "rolls"),
        (outfoxed.success_chance, {"faces": []}, "faces"),
        (outfoxed.success_chance, {"faces": "0012"}, "faces"),
        (outfoxed.success_chance, {"faces": [0, -1]}, "faces"),
        (outfoxed.success_chance, {"faces": count()}, "faces"),
        (outfoxed.paws_given_success, {"faces": [0, 0]}, "faces"),
        (outfoxed.paws_given_success, {"dice": 1000, "faces": [1, 20]}, "dice"),
        (outfoxed.paws_per_turn, {"dice": 1000, "rolls": 200}, "rolls"),
        (outfoxed.expected_rolls, {"faces": [0]}, "faces"),
        (outfoxed.leaves, {"dice": 30, "rolls": 30}, "rolls"),
        (outfoxed.dice_at_even_odds, {"rolls": 40}, "rolls"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)
