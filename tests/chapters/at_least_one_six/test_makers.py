"""Each made answer, against a count that uses no solver."""

from fractions import Fraction
from itertools import product

from dicebook._chapters.at_least_one_six.makers import CROSS_OUT, WEIGH

from made import made


def test_cross_out():
    for numbers, exercise in made(CROSS_OUT):
        sides, least = numbers["sides"], numbers["least"]
        assert f"one {sides}?" in exercise.question and f"{least} or more" in exercise.question
        faces = range(1, sides + 1)
        high = [a + b >= least for a, b in product(faces, faces) if sides in (a, b)]
        assert exercise.answer == Fraction(sum(high), len(high))
        assert exercise.traps[0][0] == Fraction(sum(sides + b >= least for b in faces), sides)


def test_weigh():
    for numbers, exercise in made(WEIGH):
        ordinary, sixes = numbers["ordinary"], numbers["sixes"]
        assert f"{ordinary} ordinary" in exercise.question and f"on {sixes} of" in exercise.question
        # Every face in the bag is as likely as any other, so count those that are sixes.
        assert exercise.answer == Fraction(sixes, sixes + ordinary)
