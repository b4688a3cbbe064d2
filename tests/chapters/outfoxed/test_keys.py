"""Outfoxed's answers and keys, against turns played out roll by roll."""

from fractions import Fraction as F
from functools import cache
from itertools import count, product

from keys import check_experiment, check_key, every_version

PAWS = (0, 0, 0, 1, 1, 2)


@cache
def chance(dice, rolls, faces=PAWS, keeps=bool):
    """Roll the loose dice every way, set the hits aside, and go on. `keeps` must like each hit."""
    if not dice or not rolls:
        return F(not dice)
    throws = list(product(faces, repeat=dice))
    alive = [throw for throw in throws if all(keeps(paws) for paws in throw if paws)]
    return F(sum(chance(throw.count(0), rolls - 1, faces, keeps) for throw in alive), len(throws))


@every_version
def test_key(version):
    dice, rolls, faces = [(2, 3, (0, 1)), (4, 2, (0, 1)), (3, 2, (0, 1, 1))][version]
    hit, first = chance(1, 1, faces), chance(dice, 1, faces)
    one, turn = chance(1, rolls, faces), chance(dice, rolls, faces)
    wrong = sum(first * (1 - first) ** failed for failed in range(rolls))
    longer = chance(1, rolls + 1, faces)
    most = next(n for n in count(1) if longer ** (n + 1) < F(1, 2))
    assert turn > wrong
    expected = [
        [hit, dice, first, first],
        ["is higher", 1, 1 - first, rolls, wrong, wrong],
        [1, 1 - hit, rolls, one, one],
        [one, dice, turn, turn, "independent"],
        [most, longer, most, longer**most, most + 1, longer ** (most + 1)],
    ]
    check_key("outfoxed", version, expected)


def test_experiment():
    turn = chance(3, 3)
    check_experiment("outfoxed", [turn, turn, 15, 15 * turn])
