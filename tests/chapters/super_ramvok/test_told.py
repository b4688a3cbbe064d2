"""What Super Ramvok tells its reader, against trying every plan with no solver."""

from collections import Counter
from fractions import Fraction as F
from itertools import pairwise

from played_out import best_plan, best_prize
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG, DIE = "super-ramvok", range(1, 7)


def hasty_prize(faces, turns):
    mean = F(sum(faces), len(faces))
    later = hasty_prize(faces, turns - 1) if turns > 1 else None
    return F(sum(face if later is None or face > mean else later for face in faces), len(faces))


def best_buy(prize, faces, cost, most=9):
    """The best profit, and the turns to buy for it."""
    profit, turns = max((prize(faces, n) - cost * n, -n) for n in range(1, most + 1))
    return profit, -turns


def visits(sides, sweeps=1000):
    """The games played on each set of faces, by following the chance of every flip."""
    now, games = Counter({frozenset(range(1, sides + 1)): 1.0}), Counter()
    for _ in range(sweeps):
        games.update(now)
        before, now = now, Counter()
        for faces, chance in before.items():
            for near in filter(None, (faces ^ {face} for face in range(1, sides + 1))):
                now[near] += chance / sides
    return games


def test_reveals_and_flaws():
    (hasty, few), (best, more) = (
        best_buy(prize, DIE, F(1, 10)) for prize in (hasty_prize, best_prize)
    )
    one_way, games = sum(F(6, left) for left in DIE), visits(6, 2000).total()
    expected = {
        "reveal": [Answer("wrong", few, [few, hasty]), Answer("exact", more, [more, best])],
        "reveal-length": [Answer("wrong", one_way, [one_way]), Answer("exact", games, [games])],
    }
    check_reveals(SLUG, expected)
    rate = F(13, 15)
    expected = {
        "flaw-average": ["Rolling on is worth", F(7, 2), F(7, 2), best_prize(DIE, 2)],
        "flaw-sweeps": ["shrinks our own errors", 15, 14, 1, -1, rate, 14, 1, 15, rate, rate, 0],
    }
    check_flaws(SLUG, expected)


def test_exercises():
    faces = (1, 2, 6, 11)
    profit, turns = best_buy(best_prize, faces, 1, 5)
    tens, odd = ([best_prize(die, n) for n in range(1, 5)] for die in (range(1, 11), faces))
    free = sum(games * max(faces) for faces, games in visits(2).items())
    dear = sum(
        games * max(0, best_buy(best_prize, tuple(faces), 3, 2)[0])
        for faces, games in visits(4).items()
    )
    equations = [1, 1, 12, 2, 2, 2, 12, 2, 12, 2, 1, 2, 2, 12]
    expected = {
        "two-turns": Told(best_prize((1, 2, 9), 2), [3, 1, 2, 9, 2], [4, 1, 2, 9, 4, 4, 9, 3], [4]),
        "lowest": Told(best_plan(range(1, 11), 5)[0], [5, 1, 10], [1, 4, *tens], [6]),
        "profit": Told(
            profit,
            [*faces, 1],
            [1, 4, *odd, 1, turns],
            [best_buy(hasty_prize, faces, 1)[0], odd[turns - 1]],
        ),
        "two-sides": Told(free, [2, 1, 2], equations, [2 + F(1 + 2, 2)]),
        "dear": Told(dear, [1, 4, 3], [3, 4, 1, 1, 1, 3, 4, F(1, 2), 2, F(4, 3)], [0, F(3, 2)]),
    }
    check_exercises(SLUG, expected)


def two_turns(faces):
    mean = F(sum(faces), 4)
    working = [mean, *(max(face, mean) for face in faces), 4]
    return Told(best_prize(faces, 2), [*faces, 2], working, [mean])


def best_profit(sides, cost):
    die = range(1, sides + 1)
    (profit, turns), (hasty, _) = (
        best_buy(prize, die, cost, 5) for prize in (best_prize, hasty_prize)
    )
    prizes = [0, *(best_prize(die, n) for n in range(1, turns + 2))]
    steps = [more - less for less, more in pairwise(prizes)]
    working = [1, turns + 1, *steps, turns, prizes[turns], cost * turns]
    return Told(profit, [1, sides, cost], working, [prizes[turns], *[hasty] * (hasty != profit)])


def test_makers():
    check_makers(SLUG, {"two-turns": two_turns, "best-profit": best_profit}, most=8)
