"""Six, six's answers and keys, against listed runs and the equations of the tracks."""

from fractions import Fraction as F
from itertools import product

from dicebook.puzzles.six_six import plain_expected_rolls, plain_race_chance
from keys import check_experiment, check_key, every_version, games_to_tell


def in_three(pair, faces):
    runs = list(product(faces, repeat=3))
    return F(sum(tuple(pair) in (run[:2], run[1:]) for run in runs), len(runs))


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
