"""The trials of a die, against known figures and against listing every sequence."""

from fractions import Fraction as F
from math import comb
from random import Random

import pytest

from dicebook.puzzles import loaded_die as die
from keys import hits_among

COUNTS = [8, 9, 16, 7, 11, 9]


def points(chance):
    return round(100 * float(chance), 2)


def test_the_sixteen_threes():
    assert points(die.named_face_chance(60, 16)) == 3.38
    assert [points(die.some_face_chance(60, count)) for count in (16, 18)] == [19.94, 4.46]
    assert die.chi_square(COUNTS) == F(26, 5)
    assert points(die.chi_square_chance(COUNTS)) == 40.53
    assert points(die.chi_square_curve(COUNTS)) == 39.20


@pytest.mark.parametrize(("sides", "convicted"), [(12, 43.39), (20, 64.52)])
def test_more_faces_are_more_chances_to_convict(sides, convicted):
    count = die.guilty_count(10 * sides, chance=F(1, sides))
    assert points(die.some_face_chance(10 * sides, count, sides=sides)) == convicted


def test_peeking():
    assert [points(die.peeking_chance(n)) for n in (60, 600, 1000)] == [16.80, 30.04, 32.87]
    once = die.peeking_chances(600, every=600)
    assert (once[599], points(once[600])) == (0, 4.68)


def test_small_cases_against_every_sequence():
    random = Random(1)
    for _ in range(40):
        sides, rolls, count = random.randint(2, 5), random.randint(0, 6), random.randint(0, 7)
        plain = die.plain_some_face_chance(rolls, count, sides=sides)
        assert die.some_face_chance(rolls, count, sides=sides) == plain
        rolled = random.choices(range(sides), k=rolls + 1 - rolls // 6)
        counts = [rolled.count(face) for face in range(sides)]
        assert die.chi_square_chance(counts) == die.plain_chi_square_chance(counts)
        test = {"chance": F(random.randint(1, 6), 7), "level": F(1, random.randint(2, 30))}
        plain = die.plain_peeking_chance(rolls + 2, **test)
        assert die.peeking_chance(rolls + 2, **test) == plain
        assert die.peeking_chances(9, **test)[rolls + 2] == plain
        row = hits_among(5 * rolls, test["chance"])
        guilty = next(k for k in range(len(row) + 1) if sum(row[k:]) <= test["level"])
        assert die.guilty_count(5 * rolls, **test) == guilty


@pytest.mark.parametrize(
    ("counts", "table"),
    [([60, 40], 4.55), ([30, 20, 10], 0.67), ([15, 15, 15, 5, 5, 5], 1.04), ([7, 7], 100)],
)
def test_the_curve_agrees_with_tables(counts, table):
    assert points(die.chi_square_curve(counts)) == table


def test_a_p_value_is_exact_only_where_that_is_quick():
    assert isinstance(die.p_value(COUNTS), F)
    assert points(die.p_value([51_000, 50_365])) == 4.61
    tails = 2 * sum(comb(1000, heads) for heads in range(470))
    assert die.p_value([531, 469]) == F(tails, 2**1000)
    assert die.p_value([10**6, 0, 0, 0, 0, 0]) < 1e-300


@pytest.mark.parametrize("counts", [[0, 0], [5], [900, 0, 0, 0, 0, 0], [400, 400, 400]])
def test_counts_past_the_limits_are_refused(counts):
    with pytest.raises(ValueError, match="counts"):
        die.chi_square_chance(counts)
