"""Six, six's answers and keys, against listed runs and the equations of the tracks."""

import re
from fractions import Fraction as F
from itertools import product
from math import comb

from dicebook._chapters.six_six.makers import DOUBLE, WAIT

from dicebook.puzzles.six_six import plain_expected_rolls, plain_race_chance
from keys import check_exercises, check_experiment, check_key, every_version, games_to_tell
from made import made


def in_three(pair, faces):
    runs = list(product(faces, repeat=3))
    return F(sum(tuple(pair) in (run[:2], run[1:]) for run in runs), len(runs))


def test_exercises():
    expected = {
        "three-tosses": in_three("HH", "HT"),
        "seesaw": plain_expected_rolls([1, 2, 1, 2]),
        "ambush": 1 - F(1, 2) ** 2,
        "full-set": sum((-1) ** (k + 1) * comb(6, k) * F(6, k) for k in range(1, 7)),
    }
    check_exercises("six-six", expected)


@every_version
def test_key(version):
    faces = ("ABC", "ABCD", "ABCDE")[version]
    sides = len(faces)
    same, mixed, sandwich = (plain_expected_rolls(w, faces=faces) for w in ("AA", "AB", "ABA"))
    assert plain_race_chance("AB", "AA", faces=faces) == F(1, 2)
    expected = [
        [in_three("AB", faces), in_three("AA", faces)],
        ["another A stays put"],
        [sides, 1, 1 - F(1, sides), same],
        [mixed, sides**3, sides, sandwich],
        ["Neither", plain_race_chance("BA", "AA", faces=faces)],
    ]
    check_key("six-six", version, expected)


def test_experiment():
    check_experiment("six-six", [6, 4, games_to_tell(6 - 4, 22 + 4)])


def test_the_made_questions():
    for numbers, exercise in made(DOUBLE):
        assert f"two {numbers['face']}s" in exercise.question
        assert exercise.answer == in_three([numbers["face"]] * 2, range(1, numbers["sides"] + 1))
    for _, exercise in made(WAIT):
        sides, _, *pattern = map(int, re.findall(r"\d+", exercise.question))
        assert exercise.answer == plain_expected_rolls(pattern, faces=range(1, sides + 1))
