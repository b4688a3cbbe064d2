"""What Four numbers tells its reader, against a list of every roll."""

from fractions import Fraction as F
from functools import cache
from itertools import combinations, product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG, NUMBERS = "four-numbers", range(2, 13)
FAVOURITES, GREEDY, BEST = (5, 6, 7, 8), (4, 6, 7, 8), (4, 6, 8, 10)


@cache
def making(number, dice=4):
    rolls = product(range(1, 7), repeat=dice)
    return {roll for roll in rolls if number in map(sum, combinations(roll, 2))}


def count(number):
    return len(making(number))


def wins(pick, dice=4):
    return len(set().union(*(making(number, dice) for number in pick)))


def both(first, second, dice=4):
    return len(making(first, dice) & making(second, dice))


OURS, ALL = sum(map(count, FAVOURITES)), sum(map(count, NUMBERS))


def test_reveals():
    assert max(combinations(NUMBERS, 4), key=wins) == BEST
    picks = [("wrong", FAVOURITES), ("wrong", GREEDY), ("exact", BEST)]
    chances = [("wrong", F(OURS, ALL)), *((t, F(wins(pick), 1296)) for t, pick in picks[1:])]
    expected = {
        "reveal-number": [Answer(tone, set(pick), list(pick)) for tone, pick in picks],
        "reveal-chance": [Answer(tone, 100 * p, [p, p]) for tone, p in chances],
    }
    check_reveals(SLUG, expected)


def test_flaws():
    counts = [1296, 6, 6, 6, 6, *FAVOURITES, *map(count, FAVOURITES), 7, 7]
    expected = {
        "flaw-adding": [
            "share of all the counts",
            *counts,
            both(7, 8),
            7,
            8,
            ALL,
            *[F(OURS, ALL)] * 2,
        ],
        "flaw-greedy": [
            "belongs in the strongest",
            7,
            count(7),
            count(6),
            7,
            7,
            *GREEDY,
            wins(GREEDY),
        ],
    }
    check_flaws(SLUG, expected)


def test_exercises():
    five, nine, shared, held = count(5), count(9), both(5, 9), wins((7, 8))
    new = {number: wins((7, 8, number)) - held for number in (9, 4)}
    odd = (3, 5, 7, 9, 11)
    losing = set(product(range(1, 7), repeat=5)).difference(*(making(n, 5) for n in BEST))
    expected = {
        "two-dice": Told(F(16, 36), [6, 7, 8, 2], [5, 6, 5, 36], [F(3, 11)]),
        "either": Told(
            F(wins((5, 9)), 1296),
            [1296, 4, five, 5, nine, 9, shared, 5, 9],
            [five, nine, shared, wins((5, 9))],
            [F(five + nine, 1296), F(five + nine, ALL), F(five + nine - 2 * shared, 1296)],
        ),
        "third-number": Told(
            held + max(new.values()),
            [7, 8, held, 9, 4, nine, 9, nine - new[9], count(4), 4, count(4) - new[4]],
            [9, new[9], 4, new[4], held, new[4]],
            [held + new[9], held + count(4)],
        ),
        "odd": Told(
            F(wins(odd), 1296),
            [*odd, 4],
            [3, 3, 3, 3, 162, wins(odd)],
            [F(sum(map(count, odd)), ALL)],
        ),
        "five-dice": Told(
            len(losing), [*BEST, 5, 7776], [1, 5, 3, 10], [len({tuple(sorted(r)) for r in losing})]
        ),
    }
    check_exercises(SLUG, expected)


def either(dice, pair):
    (first, second), shared, won = (
        (len(making(n, dice)) for n in pair),
        both(*pair, dice),
        wins(pair, dice),
    )
    question = [2, 6**dice, dice, first, pair[0], second, pair[1], shared, 2]
    return Told(won, question, [first, second, shared, won], [first + second, won - shared])


def partner(held, pair):
    new = {number: wins((held, number)) - count(held) for number in pair}
    worse, better = sorted(pair, key=new.get)
    facts = [figure for n in pair for figure in (count(n), n, both(held, n), held)]
    question = [2, 4, 1296, count(held), held, *facts, held, *pair]
    working = [worse, new[worse], better, new[better], better, count(held), new[better], 1296]
    traps = [F(wins((held, worse)), 1296), F(count(held) + count(worse), 1296)]
    return Told(F(wins((held, better)), 1296), question, working, traps)


def test_makers():
    check_makers(SLUG, {"either": either, "partner": partner})
