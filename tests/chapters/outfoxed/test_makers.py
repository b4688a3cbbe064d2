"""Each made answer, against rolls played out with no solver."""

from fractions import Fraction
from functools import cache
from itertools import product

from dicebook._chapters.outfoxed.makers import ONE_DIE, WHOLE_TURN

from made import made


@cache
def played_out(dice, rolls, hits):
    if not dice or not rolls:
        return Fraction(not dice)
    loose = (sum(face >= hits for face in throw) for throw in product(range(6), repeat=dice))
    return sum(played_out(left, rolls - 1, hits) for left in loose) / 6**dice


def test_one_die():
    for numbers, exercise in made(ONE_DIE):
        hits, sides, rolls = numbers["hits"], numbers["sides"], numbers["rolls"]
        assert f"{hits} of its {sides}" in exercise.question
        assert f"exactly {rolls} rolls" in exercise.question
        stories = product(range(sides), repeat=rolls)
        ways = sum(last < hits <= min(earlier) for *earlier, last in stories)
        assert exercise.answer == Fraction(ways, sides**rolls)


def test_whole_turn():
    for numbers, exercise in made(WHOLE_TURN):
        stated = "{dice} fair dice, each with paws on {hits} of its 6 faces, and up to {rolls} "
        assert stated.format(**numbers) in exercise.question
        assert exercise.answer == played_out(**numbers)
