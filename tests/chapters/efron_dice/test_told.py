"""What Efron's dice tells its reader, against every face set beside every face."""

from fractions import Fraction as F
from itertools import product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG = "efron-dice"
ASH, ELM, OAK, YEW = [3] * 6, [1, 1, 1, 5, 5, 5], [0, 0, 4, 4, 4, 4], [2, 2, 2, 2, 6, 6]


def wins(mine, yours):
    return F(sum(a > b for a in mine for b in yours), len(mine) * len(yours))


def twice(die, keep):
    return [keep(rolls) for rolls in product(die, repeat=2)]


def by_means(mine, yours):
    return F(sum(mine), sum(mine) + sum(yours))


def counted(mine, yours):
    beaten = [
        (mine.count(face), sum(face > other for other in yours)) for face in sorted(set(mine))
    ]
    return [figure for pair in beaten for figure in pair]


def test_reveal():
    dice = [ASH, ELM, OAK, YEW]
    (worst,) = {min(wins(die, rival) for rival in dice if rival != die) for die in dice}
    answers = [
        Answer("wrong", "Yew", ["Yew", F(max(map(sum, dice)), 6)]),
        Answer("wrong", "Yew", ["Yew"]),
        Answer("exact", "tie", ["All four tie", worst]),
    ]
    check_reveals(SLUG, {"reveal": answers})


def test_flaw():
    figures = [36, wins(OAK, ASH), wins(ELM, OAK), wins(YEW, ELM)]
    check_flaws(SLUG, {"flaw": ["also beats the dice that went out", *figures]})


def test_exercises():
    plain, giant = range(1, 7), [0, 0, 0, 0, 2, 58]
    against = [wins(YEW, rival) for rival in (ASH, ELM, OAK)]
    lost = wins(twice(OAK, max), twice(ELM, max))
    margin = F(sum(a - b for a in YEW for b in ASH), 36)
    expected = {
        "ordinary": Told(wins(YEW, plain), YEW, [wins(YEW, plain)], [1 - wins(plain, YEW)]),
        "giant": Told(
            F(9, 36), [*giant, 10, 3, *ELM], [58, 2, F(9, 36), 6], [by_means(giant, ELM)]
        ),
        "careless": Told(wins(YEW, ASH + ELM + OAK), [3], against, [against[1], against[0]]),
        "margin": Told(margin, [2], [3, F(1, 3), 1, F(2, 3), F(10, 3), 3], [F(-1, 3)]),
        "better-roll": Told(
            1 - lost,
            ELM + OAK,
            [F(1, 2), 2, 1, F(1, 3), 2, lost, 1],
            [wins(ELM, OAK), wins(twice(ELM, sum), twice(OAK, sum))],
        ),
    }
    check_exercises(SLUG, expected)


def higher(mine, yours):
    won, traps = wins(mine, yours), [by_means(mine, yours), wins(yours, mine)]
    return Told(won, [*mine, *yours], [*counted(mine, yours), won], traps)


def draws_replayed(mine, yours):
    won, lost = 36 * wins(mine, yours), 36 * wins(yours, mine)
    working = [36, *counted(mine, yours), won, 36 - won - lost, lost, won, won + lost]
    return Told(won / (won + lost), [*mine, *yours], working, [won / 36, by_means(mine, yours)])


def test_makers():
    check_makers(SLUG, {"higher": higher, "draws-replayed": draws_replayed})
