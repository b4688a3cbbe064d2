"""The solver against known figures, and against every throw of small sets of dice."""

from collections import Counter
from fractions import Fraction as F
from itertools import product
from random import Random
from statistics import mean, pvariance

import pytest

from dicebook.puzzles import praise_and_blame as school

GOOD, BAD = (10, 11, 12), (2, 3, 4)


def test_the_puzzle():
    assert (school.first_mean(GOOD), school.second_mean(GOOD)) == (F(32, 3), F(53, 6))
    assert (school.first_mean(BAD), school.second_mean(BAD)) == (F(10, 3), F(31, 6))
    assert school.second_mean(GOOD, effect=1) == F(32, 3) - F(5, 6)
    assert school.second_mean(BAD, effect=-1) == F(10, 3) + F(5, 6)
    assert (school.score_variance(), school.halved_variance(2)) == (F(35, 6), F(35, 24))
    stars = [(a, b, 6 * p) for (a, b), p in school.flight_chances().items() if a in GOOD]
    assert sum(p for a, b, p in stars if b < a) == F(13, 18)
    assert sum(p for a, b, p in stars if b > a) == F(1, 9)
    assert sum(p for _, b, p in stars if b in GOOD) == F(7, 18)


@pytest.mark.parametrize("seed", range(25))
def test_against_every_throw(seed):
    random = Random(seed)
    talent, luck = random.choice([pair for pair in product(range(3), repeat=2) if any(pair)])
    sides, effect = random.randint(2, 4), random.randint(-2, 2)
    dice = {"talent": talent, "luck": luck, "sides": sides}
    kept, fresh = ([*map(sum, product(range(1, sides + 1), repeat=n))] for n in (talent, luck))
    pairs = [(F(t + a), F(t + b)) for t, a, b in product(kept, fresh, fresh)]
    scores = [int(a) for a, _ in random.choices(pairs, k=3)]
    assert school.first_mean(scores, **dice) == mean(a for a, _ in pairs if a in scores)
    for solver in (school.second_mean, school.plain_second_mean):
        expected = mean(b for a, b in pairs if a in scores) + effect
        assert solver(scores, effect=effect, **dice) == expected
    assert school.flight_chances(**dice) == {k: F(n, len(pairs)) for k, n in Counter(pairs).items()}
    variance = pvariance(b for _, b in pairs)
    assert school.score_variance(**dice) == variance
    covariance = mean(a * b for a, b in pairs) - mean(a for a, _ in pairs) ** 2
    assert school.lasting_share(talent=talent, luck=luck) == covariance / variance


def test_refusals():
    for solver in (school.first_mean, school.second_mean, school.plain_second_mean):
        with pytest.raises(ValueError, match="first_scores must include"):
            solver([13])
        with pytest.raises(ValueError, match="both be 0"):
            solver([7], talent=0, luck=0)
    with pytest.raises(ValueError, match="too much work"):
        school.plain_second_mean([30], luck=5)
