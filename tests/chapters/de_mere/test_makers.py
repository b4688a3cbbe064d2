"""Each made answer, against a count that uses no solver."""

from fractions import Fraction

from dicebook._chapters.de_mere.makers import AT_LEAST_ONE, ENOUGH_ROLLS

from made import made


def by_first_hit(rolls, sides):
    """Count the winning games by where their first hit falls."""
    wins = sum((sides - 1) ** before * sides ** (rolls - before - 1) for before in range(rolls))
    return Fraction(wins, sides**rolls)


def test_at_least_one():
    for numbers, exercise in made(AT_LEAST_ONE):
        rolls, sides = numbers["rolls"], numbers["sides"]
        assert f"{sides} sides" in exercise.question and f"{rolls} times" in exercise.question
        assert exercise.answer == by_first_hit(rolls, sides)
        assert exercise.traps[0][0] == Fraction(rolls, sides)


def test_enough_rolls():
    for numbers, exercise in made(ENOUGH_ROLLS):
        sides, points, rolls = numbers["sides"], numbers["points"], exercise.answer
        assert f"{sides} sides" in exercise.question and f"{points}%" in exercise.question
        assert by_first_hit(rolls - 1, sides) < Fraction(points, 100) <= by_first_hit(rolls, sides)
