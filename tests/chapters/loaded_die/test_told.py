"""What Is it loaded? tells its reader, against counts of the orders that rolls can come in."""

from fractions import Fraction as F
from functools import cache
from itertools import product
from math import comb

from keys import hits_among
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SIX, LEVEL = F(1, 6), F(1, 20)


@cache
def orders(rolls, faces, most):
    """The ways to share out the rolls with no face above `most`."""
    if not faces:
        return rolls == 0
    counts = range(min(most, rolls) + 1)
    return sum(comb(rolls, n) * orders(rolls - n, faces - 1, most) for n in counts)


@cache
def orders_below(squares, rolls, faces, each):
    """The ways whose squared gaps from `each` add up to less than `squares`."""
    if squares <= 0 or not faces:
        return squares > 0 and rolls == 0
    return sum(
        comb(rolls, n) * orders_below(squares - (n - each) ** 2, rolls - n, faces - 1, each)
        for n in range(rolls + 1)
    )


NAMED, SOME = sum(hits_among(60, SIX)[16:]), 1 - F(orders(60, 6, 15), 6**60)


def test_reveal():
    answers = [Answer("wrong", 100 * NAMED, [NAMED]), Answer("exact", 100 * SOME, [SOME])]
    check_reveals("loaded-die", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-chosen": ["the surprise to measure", NAMED, "named before the rolls"],
        "flaw-peeking": ["We stop after", LEVEL, LEVEL, 10, 60, 600, LEVEL, "They always do"],
    }
    check_flaws("loaded-die", bad)


def test_exercises():
    counts = [9, 3, 4, 8, 6, 6]
    squares = sum((n - 6) ** 2 for n in counts)
    as_bad = 1 - F(orders_below(squares, 36, 6, 6), 6**36)
    fives = list(product(range(1, 7), repeat=5))
    early = {five for five in fives if five[:2] == (6, 6)}
    late = {five for five in fives if five.count(6) >= 3}
    at_the_end = F(len(late), len(fives))
    expected = {
        "three-alike": Told(F(6, 216), [4, 4, 4, "Any three alike", 3], [6, 216], [F(1, 216)]),
        "score": Told(F(squares, 6), [6, *counts], [6, squares, 6, as_bad], [squares]),
        "bagful": Told(
            sum(hits_among(12, LEVEL)[1:]), [12, LEVEL], [1 - LEVEL, 12, 1], [LEVEL, 12 * LEVEL]
        ),
        "two-looks": Told(
            F(len(early | late), len(fives)),
            ["fifth", 6, LEVEL, 2, 2, 3, 4, 5],
            [at_the_end, SIX, 2, 1 - SIX, 3, LEVEL],
            [at_the_end, F(len(early) + len(late), len(fives))],
        ),
    }
    check_exercises("loaded-die", expected)


def some_face(sides, rolls, spare):
    count = rolls // 2 + 1 + spare
    named = sum(hits_among(rolls, F(1, sides))[count:])
    some = 1 - F(orders(rolls, sides, count - 1), sides**rolls)
    assert some == sides * named
    return Told(some, [sides, rolls, count], [named, sides], [named])


def scoring(expected, high, low):
    counts = [expected - low, expected + high, expected + low - high + 1, expected - 1]
    score = F(4 * sum(n * n for n in counts), sum(counts)) - sum(counts)
    squares = score * expected
    return Told(score, [4, *counts], [F(sum(counts), 4), squares, squares, expected], [squares])


def test_makers():
    check_makers("loaded-die", {"some-face": some_face, "scoring": scoring})
