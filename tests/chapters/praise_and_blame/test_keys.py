"""The answers and keys of Praise and blame, against lists of throws."""

from fractions import Fraction as F
from itertools import product
from statistics import mean

from keys import About, check_experiment, check_key, every_version

DIE = range(1, 7)
FLIGHTS = [(F(t + a), F(t + b)) for t, a, b in product(DIE, repeat=3)]


@every_version
def test_key(version):
    sides, score = ((8, 14), (10, 17), (12, 22))[version]
    die = [F(face) for face in range(1, sides + 1)]
    talents = [t for t in die if score - t in die]
    second = mean(t + luck for t in talents for luck in die)
    expected = [
        [*talents, mean(talents)],
        [mean(die), second],
        ["helped", 1],
        ["at random"],
        [second, "No"],
    ]
    check_key("praise-and-blame", version, expected)


def test_experiment():
    fall = mean(b - a for a, b in FLIGHTS if a >= 10)
    rise = mean(b - a for a, b in FLIGHTS if a <= 4)
    # Student's test needs 11 for a gap of about one standard deviation, at 80% power.
    check_experiment("praise-and-blame", [fall, rise, About(11)])
