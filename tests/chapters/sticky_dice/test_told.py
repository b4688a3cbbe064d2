"""What Sticky dice tells its reader, against trying every choice with no solver."""

from fractions import Fraction as F

from keys import About
from played_out import sticky_score, sticky_values
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG = "sticky-dice"
ONE, TWO, THREE, FOUR = (sticky_score(dice, 6) for dice in range(1, 5))


def test_reveals():
    hasty = sticky_score(4, 6, 4)
    expected = {
        "reveal": [Answer("wrong", hasty, [hasty, hasty]), Answer("exact", FOUR, [FOUR, FOUR])],
        # The solver's own tests hold these two steps.
        "reveal-six": [
            Answer("wrong", "never", ["Never", 6]),
            Answer("wrong", None, [125, 123]),
            Answer("exact", "hundreds", [200, 198]),
        ],
    }
    check_reveals(SLUG, expected)


def test_flaws():
    rounding = [About(1.1), 10, -13]  # One unit in the last place of a float near 730.
    expected = {
        "flaw-average": ["Any die that you roll again", ONE, ONE, TWO, 4, 5, 6, ONE],
        "flaw-sixes": [
            "there is no roll in which",
            5,
            THREE - TWO,
            6,
            5,
            2,
            2,
            1,
            FOUR - THREE,
            3,
            ONE,
        ],
        "flaw-floats": [
            "so the true step is above",
            123,
            124,
            6,
            *rounding,
            6,
            About(6 * 124, 0.01),
            6,
            6,
        ],
    }
    check_flaws(SLUG, expected)


def test_exercises():
    three, five = sticky_values((5, 4, 2), 6), sticky_values((6, 6, 5, 5, 2), 6)
    small, gap = sticky_score(2, 4), TWO - sticky_score(2, 6, 6)
    lost = {dice: 2 * dice - sticky_score(dice, 2) for dice in range(1, 6)}
    deficits = [lost[1], lost[4], 1, 5, lost[1], 26, lost[4], 1, 32]
    expected = {
        "three-dice": Told(max(three), [3, 5, 4, 2], list(three), [three[1]]),
        "five-dice": Told(1 + five.index(max(five)), [5, 6, 6, 5, 5, 2], list(five), [2]),
        "four-sides": Told(
            small, [2, 4, 1, 4], [F(5, 2), 3, 4, 16, 16 * small], [5, sticky_score(2, 4, 4)]
        ),
        "only-sixes": Told(gap, [2, 6], [5 - ONE, 4 - ONE, 36 * gap, 36], [0]),
        "two-sides": Told(
            lost[5],
            [5, 2, 4, *(lost[n] for n in range(1, 5))],
            deficits,
            [10 - sticky_score(5, 2, 2)],
        ),
    }
    check_exercises(SLUG, expected)


def choose(sides, high, low, middle=None):
    roll = (high, middle, low) if middle else (high, low)
    values = sticky_values(roll, sides)
    question = [len(roll), 1, sides, *roll, *([2, sticky_score(2, sides)] if middle else [])]
    working = [sticky_score(1, sides), *values, *roll[: 1 + values.index(max(values))]]
    return Told(max(values), question, working, [value for value in values if value < max(values)])


def test_makers():
    check_makers(SLUG, {"choose-of-two": choose, "choose-of-three": choose})
