"""What Overdue tells its reader, against sheets followed a roll at a time."""

from collections import Counter
from fractions import Fraction as F

from keys import hits_among
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SIX = F(1, 6)
ELEVEN_MISSES = hits_among(11, SIX)[0]


def mean_share(rolls, drought):
    sheets = Counter({(0, 0, 0): 1})  # The misses in a row, the rings, and the ringed sixes.
    for _ in range(rolls):
        before, sheets = sheets, Counter()
        for (dry, rings, sixes), ways in before.items():
            ringed = dry == drought
            sheets[0, rings + ringed, sixes + ringed] += ways
            sheets[min(dry + 1, drought), rings + ringed, sixes] += 5 * ways
    shares = [(F(sixes, rings), ways) for (_, rings, sixes), ways in sheets.items() if rings]
    return sum(share * ways for share, ways in shares) / sum(ways for _, ways in shares)


def after_drought(sides, drought, rolls):
    hit = F(1, sides)
    question = [sides, 1, drought, sides, sides, rolls]
    traps = [sum(hits_among(drought + rolls, hit)[1:]), rolls * hit]
    return Told(sum(hits_among(rolls, hit)[1:]), question, [rolls, 1 - hit, rolls, 1], traps)


def shortfall(rolls, sixes, more):
    question = [sixes, *[6] * (sixes == 1), rolls, more, rolls + more]
    traps = [(rolls + more) * SIX, more * SIX]
    return Told(sixes + more * SIX, question, [more, 6, more * SIX, sixes], traps)


def pooling(few, many):
    bets, averaged = few + 3 + many, (F(1, few) + F(1, 3) + F(1, many)) / 3
    return Told(F(3, bets), [3, 1, few, 1, 3, 1, many], [3, bets], [averaged])


def test_reveals():
    due = 1 - ELEVEN_MISSES
    assert mean_share(20, 5) > SIX
    expected = {
        "reveal": [
            Answer("wrong", 100 * due, [due, 1, 1 - SIX, 11]),
            Answer("exact", 100 * SIX, [SIX, SIX]),
        ],
        "reveal-sheets": [
            Answer("wrong", "same", [SIX]),
            Answer("exact", "more", [mean_share(20, 5)]),
        ],
    }
    check_reveals("overdue", expected)


def test_flaws():
    expected = {
        "flaw-due": ["One more miss", 1 - SIX, ELEVEN_MISSES, 1 - SIX, 11, ELEVEN_MISSES, 1],
        "flaw-sheets": ["The average of the shares tells us", SIX, 1, 6, 5, 1],
    }
    check_flaws("overdue", expected)


def test_exercises():
    expected = {
        "three-more": after_drought(6, 15, 3),
        "shortfall": shortfall(30, 1, 90),
        "pooling": pooling(1, 11),
        "coin": Told((2 + F(1, 2)) / 6, [3], [1, F(1, 2), 0], [F(1, 2), F(7, 12)]),
    }
    check_exercises("overdue", expected)


def test_makers():
    makers = {"after-drought": after_drought, "shortfall": shortfall, "pooling": pooling}
    check_makers("overdue", makers)


def test_longer_sheets_help_only_after_a_point():
    assert mean_share(8, 5) < mean_share(11, 5) > mean_share(20, 5)
