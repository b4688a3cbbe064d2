from fractions import Fraction
from itertools import permutations, product

import pytest

from dicebook.puzzles import monty_hall as monty


@pytest.mark.parametrize(
    ("rules", "chance"),
    [
        ({}, "2/3"),
        ({"knows": False}, "1/2"),
        ({"knows": 0.5}, "3/5"),
        ({"cups": 4}, "3/8"),
        ({"cups": 6}, "5/24"),
        ({"cups": 6, "lifted": 4}, "5/6"),
        ({"cups": 100, "lifted": 98}, "99/100"),
    ],
)
def test_the_published_chances(rules, chance):
    assert monty.switch_chance(**rules) == Fraction(chance)


@pytest.mark.parametrize("knows", [True, False])
@pytest.mark.parametrize(("cups", "lifted"), [(3, 0), (3, 1), (4, 1), (5, 2), (5, 3)])
def test_against_every_game(cups, lifted, knows):
    """The host goes through the other cups in a shuffled order, skipping the die if he knows."""
    games = list(product(range(cups), permutations(range(1, cups))))
    stuck = switched = void = 0
    for die, order in games:
        shown = [cup for cup in order if not (knows and cup == die)][:lifted]
        void += die in shown
        stuck += die == 0
        switched += Fraction(die != 0 and die not in shown, cups - 1 - lifted)
    rules, counted = {"cups": cups, "lifted": lifted, "knows": knows}, len(games) - void
    assert monty.switch_chance(**rules) == monty._plain_switch_chance(**rules) == switched / counted
    assert monty.stick_chance(**rules) == Fraction(stuck, counted)
    assert monty._void_chance(**rules) == Fraction(void, len(games))
    right_for_this_host = monty.unmoved_chance if knows else monty.even_chance
    assert right_for_this_host(cups=cups, lifted=lifted) == switched / counted


@pytest.mark.parametrize("favour", [Fraction(n, 4) for n in range(5)])
def test_a_host_with_a_favourite(favour):
    assert monty.favourite_switch_chance("Y", favour=favour) == 1 / (1 + favour)
    assert monty.favourite_switch_chance("Z", favour=favour) == 1 / (2 - favour)


def test_a_host_who_guesses():
    assert set(monty.lift_chances(knows=False).values()) == {Fraction(1, 6)}


def test_a_cup_must_be_left_to_switch_to():
    with pytest.raises(ValueError, match=r"lifted .* 0 to 1"):
        monty.switch_chance(lifted=2)
