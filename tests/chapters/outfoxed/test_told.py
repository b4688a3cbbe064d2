"""What Outfoxed tells its reader, against turns played out roll by roll."""

from fractions import Fraction as F
from functools import cache
from itertools import product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

HALF = F(1, 2)


@cache
def played(dice, rolls, hits=3):
    if not dice or not rolls:
        return F(not dice)
    loose = (sum(face >= hits for face in throw) for throw in product(range(6), repeat=dice))
    return sum(played(left, rolls - 1, hits) for left in loose) / 6**dice


def at_once(dice, rolls, hits=3):
    return 1 - (1 - F(hits, 6) ** dice) ** rolls


def leaves(dice, rolls):
    if not dice or not rolls:
        return [not dice]
    return [won for left in range(dice + 1) for won in leaves(left, rolls - 1)]


def counted(dice, rolls):
    return F(sum(leaves(dice, rolls)), len(leaves(dice, rolls)))


def test_reveal():
    chances = [("wrong", at_once(3, 3)), ("wrong", counted(3, 3)), ("exact", played(3, 3))]
    check_reveals("outfoxed", {"reveal": [Answer(t, 100 * p, [p, p]) for t, p in chances]})


def test_flaws():
    expected = {
        "flaw-tries": ["three such tries", F(1, 8), F(7, 8), 1, 1],
        "flaw-leaves": ["share of the leaves", len(leaves(3, 3)), sum(leaves(3, 3))],
    }
    check_flaws("outfoxed", expected)


def test_exercises():
    wait = sum(float(1 - played(3, rolls)) for rolls in range(60))
    turn, doubles = played(3, 3), F(1, 27)
    sixes = [at_once(2, 3, 1), counted(2, 3)]
    expected = {
        "one-die": Told(played(1, 4), [4], [HALF, 4, F(1, 16)], [counted(1, 4)]),
        "four-dice": Told(
            played(4, 3), [4, 3], [F(7, 8), F(7, 8), 4], [at_once(4, 3), counted(4, 3)]
        ),
        "sixes": Told(played(2, 3, 1), [2, 3, 2], [F(5, 6), 3, played(1, 3, 1)], sixes),
        "six-paws": Told(turn * doubles, [6], [turn, doubles], [doubles]),
        "last-roll": Told(turn - played(3, 2), [3, "third"], [F(7, 8), 3, F(3, 4), 3], [turn]),
        "no-limit": Told(wait, [3], [2, 1, 2, 4, F(8, 3), 1, 3, 8, 3, 8, 8], [8]),
    }
    check_exercises("outfoxed", expected)


def first_paw(hits, sides, rolls):
    stories, hit = list(product(range(sides), repeat=rolls)), F(hits, sides)
    last = F(sum(last < hits <= min(earlier) for *earlier, last in stories), len(stories))
    by_then = F(sum(min(story) < hits for story in stories), len(stories))
    return Told(last, [hits, sides, rolls], [*[1 - hit] * (rolls - 1), hit], [hit, by_then])


def whole_turn(dice, rolls, hits):
    one, every = played(1, rolls, hits), played(dice, rolls, hits)
    traps = [at_once(dice, rolls, hits), counted(dice, rolls)]
    return Told(
        every, [dice, hits, 6, rolls], [1, 1 - F(hits, 6), rolls, one, one, dice, every], traps
    )


def test_makers():
    check_makers("outfoxed", {"first-paw": first_paw, "whole-turn": whole_turn})
