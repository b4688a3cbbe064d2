"""What Six, six tells its reader, against runs followed a roll at a time."""

from collections import Counter
from fractions import Fraction as F
from math import comb

from dicebook._runtime.catalogue import find
from dicebook.puzzles.six_six import plain_expected_rolls
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def appears(pattern, rolls, faces):
    waiting = Counter({"": 1})
    for _ in range(rolls):
        before, waiting = waiting, Counter()
        for last, ways in before.items():
            for face in faces:
                if not (last + face).endswith(pattern):
                    waiting[(last + face)[1 - len(pattern) :]] += ways
    return 1 - F(waiting.total(), len(faces) ** rolls)


def double(sides, face):
    chance = appears("aa", 3, "abcdefghij"[:sides])
    return Told(chance, [sides, 1, 3, 2, face], [sides**3, sides, sides, face], [F(2, sides**2)])


def waiting(sides, shape):
    pattern, powers = [
        ((1, 1), (2, 1)),
        ((1, 2, 1), (3, 1)),
        ((1, 1, 1), (3, 2, 1)),
        ((1, 2, 2, 1), (4, 1)),
        ((1, 2, 1, 2), (4, 2)),
    ][shape]
    wait = plain_expected_rolls(pattern, faces=range(1, sides + 1))
    working = [figure for power in powers for figure in (sides, power)]
    return Told(wait, [sides, 1, *pattern], working, [sides ** len(pattern)])


def test_reveals():
    short, mixed, streak = (appears(bet, 20, "GGGGRR") for bet in ("RGRRR", "GRGRRR", "GRRRRR"))
    assert short > mixed > streak
    expected = {
        "reveal": [
            Answer("wrong", "same", ["Neither", 36]),
            Answer("exact", "6-6", [6, 6, 42, 36]),
        ],
        "reveal-colours": [Answer("wrong", "GRGRRR", [mixed]), Answer("exact", "RGRRR", [short])],
    }
    check_reveals("six-six", expected)


def test_flaws():
    gaps = [6, 6, 6, 5, 36, 36, 6, 6, 6, 36, 3600, 100, 36, 6, 6, 6, 6, 6, 6, 5]
    expected = {
        "flaw-gaps": ["A new game takes as long", *gaps],
        "flaw-race": ["sooner on average comes first", 6, 6, 6, 5, 6, 5, 6, 6, 6, 5],
        "flaw-looks": ["more typical mix"],
    }
    check_flaws("six-six", expected)


def test_exercises():
    full_set = sum((-1) ** (k + 1) * comb(6, k) * F(6, k) for k in range(1, 7))
    waits = [F(4, 6), F(6, 4), 1, F(6, 5), F(3, 2), 2, 3, 6]
    expected = {
        "three-tosses": Told(appears("HH", 3, "HT"), [3, 2], [], [F(4, 8)]),
        "seesaw": Told(6**4 + 6**2, [1, 2, 1, 2], [6, 4, 1, 2, 36], [6**4, 6**4 + 6**3 + 6**2 + 6]),
        "ambush": Told(1 - F(1, 4), ["TH comes first"], [], [F(1, 2), F(1, 4)]),
        "full-set": Told(full_set, [6], waits, [36]),
    }
    check_exercises("six-six", expected)


def test_makers():
    check_makers("six-six", {"double": double, "waiting": waiting})


def test_any_race_reads_the_chapters_own_form_and_shows_ties():
    *_, firsts = find("six-six-any-race").part.view({"mine": "6-6", "yours": "5-6-6"})
    assert [stat.value for stat in firsts.items] == ["80.56%", "0.00%", "19.44%"]
