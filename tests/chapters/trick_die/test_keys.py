"""The trick die's answers and keys, by counting cells by hand."""

from fractions import Fraction as F

from keys import About, check_experiment, check_key, every_version


@every_version
def test_key(version):
    fair, sure = [(19, 4), (29, 4), (49, 4)][version]
    one, two, third = F(6, 6 + fair), F(36, 36 + fair), F(216 + fair, 6 * (36 + fair))
    assert 6 ** (sure - 1) < 19 * fair < 6**sure
    expected = [
        [fair + 6, 6],
        [one, one],
        [36, fair, two, two],
        [two, 1 - two, F(1, 6), third, third],
        [sure, F(6**sure, 6**sure + fair)],
    ]
    check_key("trick-die", version, expected)


def test_experiment():
    check_experiment("trick-die", [F(6, 41), F(6, 41), F(5, 6), 20 * F(41, 216), About(14)])
