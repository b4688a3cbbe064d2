"""The checks on answers and keys can fail."""

from fractions import Fraction as F

import pytest

from keys import About, check_exercises, check_figures, check_key

KEY = "Worse: 1 − (5/6)⁴ = 671/1296 (51.77%), or −0.08 in about 1,300 games."
RIGHT = ["Worse", 1, F(5, 6), 4, F(671, 1296), F(671, 1296), F(-17, 216), About(1250)]
WRONG = ["Better", F(11, 10), 0.8333, 3, F(670, 1296), 0.5178, F(17, 216), About(1100)]


@pytest.mark.parametrize("place", range(len(RIGHT)))
def test_any_one_wrong_figure_is_caught(place):
    check_figures(KEY, RIGHT)
    with pytest.raises(AssertionError):
        check_figures(KEY, [*RIGHT[:place], WRONG[place], *RIGHT[place + 1 :]])


def test_nothing_may_go_unchecked():
    with pytest.raises(AssertionError, match="against"):
        check_figures(KEY, RIGHT[:-1])
    with pytest.raises(AssertionError, match="each exercise"):
        check_exercises("galileo", {"two-dice": F(5, 36)})
    with pytest.raises(AssertionError, match="each question"):
        check_key("galileo", 0, [[4]])
