"""Each made answer, against a count that uses no solver."""

from fractions import Fraction
from functools import cache
from itertools import permutations, product

from dicebook._chapters.four_numbers.makers import EITHER, PARTNER

from made import made


@cache
def making(number, dice=4):
    rolls = product(range(1, 7), repeat=dice)
    return {roll for roll in rolls if any(a + b == number for a, b in permutations(roll, 2))}


def test_either():
    for numbers, exercise in made(EITHER):
        (first, second), dice = numbers["pair"], numbers["dice"]
        one, other = making(first, dice), making(second, dice)
        facts = f"{len(one)} make {first}, {len(other)} make {second}, and {len(one & other)} make"
        assert f"{dice} dice, {facts}" in exercise.question
        assert exercise.answer == len(one | other)


def test_partner():
    for numbers, exercise in made(PARTNER):
        held, choices = making(numbers["held"]), {n: making(n) for n in numbers["pair"]}
        assert f"{len(held)} make {numbers['held']}." in exercise.question
        for number, rolls in choices.items():
            assert f"{len(rolls)} that make {number}, {len(rolls & held)} also" in exercise.question
        assert exercise.answer == Fraction(max(len(held | r) for r in choices.values()), 1296)
        assert exercise.traps[0][0] == Fraction(len(held | max(choices.values(), key=len)), 1296)
