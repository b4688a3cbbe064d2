"""Each made answer, against trying every choice with no solver."""

import re
from fractions import Fraction

import pytest
from dicebook._chapters.sticky_dice.makers import THREE_DICE, TWO_DICE

from made import made
from played_out import sticky_score, sticky_values


@pytest.mark.parametrize("maker", [TWO_DICE, THREE_DICE], ids=lambda maker: maker.id)
def test_the_answer_is_the_best_choice_and_the_traps_are_the_others(maker):
    for numbers, exercise in made(maker):
        sides = numbers["sides"]
        roll = [numbers[die] for die in ("high", "middle", "low") if die in numbers]
        shown = ", ".join(map(str, roll[:-1]))
        assert f"1 to {sides}, and get {shown} and {roll[-1]}." in exercise.question
        if len(roll) == 3:
            given = Fraction(re.search(r"are worth (\S+)", exercise.question)[1])
            assert abs(given - sticky_score(2, sides)) <= Fraction(1, 200)
        values = sticky_values(roll, sides)
        assert exercise.answer == max(values)
        assert {value for value, _ in exercise.traps} == set(values) - {max(values)}
