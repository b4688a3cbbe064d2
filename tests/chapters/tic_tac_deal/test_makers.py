"""Each made answer, against a count that uses no solver."""

from fractions import Fraction

from dicebook._chapters.tic_tac_deal.makers import LAST_ROLL, THREE_TOTALS

from made import made
from played_out import SUMS, finishers, has_line, marks_chance


def test_last_roll():
    for numbers, exercise in made(LAST_ROLL):
        marked = numbers["marked"]
        assert "marked {}, {} and {}.".format(*marked) in exercise.question
        assert not has_line(marked)
        assert exercise.answer == Fraction(sum(SUMS[n] for n in finishers(marked)), 36)


def test_three_totals():
    for numbers, exercise in made(THREE_TOTALS):
        assert "are {}, {} and {},".format(*numbers["totals"]) in exercise.question
        assert exercise.answer == marks_chance(3, set(numbers["totals"]).issubset)
