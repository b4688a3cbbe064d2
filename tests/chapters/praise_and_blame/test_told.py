"""What Praise and blame tells its reader, against lists of throws."""

from fractions import Fraction as F
from itertools import product
from statistics import mean

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG, DIE, LUCK = "praise-and-blame", range(1, 7), F(7, 2)
FLIGHTS = [(F(t + a), F(t + b)) for t, a, b in product(DIE, repeat=3)]
RISE = mean(b - a for a, b in FLIGHTS if a <= 4)


def talent_behind(score, talent=1, luck=1, sides=6):
    lowest = max(1, score - sides * (talent + luck - 1))
    throws = product(range(lowest, sides + 1), repeat=talent + luck)
    return mean(F(sum(throw[:talent])) for throw in throws if sum(throw) == score)


def after(score):
    return mean(b for a, b in FLIGHTS if a == score)


def test_reveal():
    answers = [
        Answer("wrong", "praise", ["Praise"]),
        Answer("wrong", "scold", ["Scolding", RISE]),
        Answer("exact", "same", ["No difference"]),
    ]
    check_reveals(SLUG, {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-scolding": ["Left alone"],
        "flaw-mediocrity": ["the same spread", 11, after(11), 3, after(3), 7, 7],
    }
    check_flaws(SLUG, bad)


def test_exercises():
    stars = [t for t, luck in product(DIE, DIE) if t + luck >= 10]
    shares = [F(stars.count(t), len(stars)) for t in (4, 5, 6)]
    repeats = [mean(F(t + luck >= 10) for luck in DIE) for t in (4, 5, 6)]
    expected = {
        "three": Told(after(3), [3], [1, 2, talent_behind(3), LUCK], [3, 7]),
        "talent": Told(
            talent_behind(22, 3) + LUCK,
            [3, 22],
            [22, talent_behind(22, 3) / 22, LUCK],
            [22, talent_behind(22, 2, 2) + 2 * LUCK],
        ),
        "harm": Told(RISE - 1, [1, 4], [RISE, RISE, 1], [-1, RISE]),
        "again": Told(
            mean(F(b >= 10) for a, b in FLIGHTS if a >= 10),
            [10, 10],
            [4, 5, 6, *shares, 10, *repeats],
            [mean(F(b >= 10) for _, b in FLIGHTS), mean(F(min(each) >= 10) for each in FLIGHTS)],
        ),
    }
    check_exercises(SLUG, expected)


def next_flight(talent, luck, short):
    score = 6 * (talent + luck) - short
    kept = talent_behind(score, talent, luck)
    traps = [score, (talent + luck) * LUCK]
    return Told(kept + luck * LUCK, [talent, luck, score], [score, kept / score, luck, LUCK], traps)


def true_effect(sides, score, effect):
    luck = mean(map(F, range(1, sides + 1)))
    silent = talent_behind(score, sides=sides) + luck
    question = [sides, 1, score, silent + effect]
    return Told(effect, question, [score, luck, silent], [silent + effect - score])


def test_makers():
    check_makers(SLUG, {"next-flight": next_flight, "true-effect": true_effect})
