"""What Either, or tells its reader and its teacher, against rolls and pupils listed one by one."""

from fractions import Fraction as F
from itertools import product

import pytest
from dicebook._chapters.either_or import diagrams

from keys import check_experiment, check_figures, check_key, every_version, games_to_tell
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

ROLLS = set(product(range(1, 7), repeat=2))
DOUBLE = {(n, n) for n in range(1, 7)}
SIX = {(6, n) for n in range(1, 7)}
SEVEN = {(n, 7 - n) for n in range(1, 7)}
TEN = {roll for roll in ROLLS if sum(roll) >= 10}


def clubs(art, band, both):
    return set(range(art)), set(range(art - both, art - both + band))


def blanks(part):
    return [gap.blank.answer for gap in part.figure.gaps]


def test_reveal():
    seven, six, ten = (F(len(DOUBLE | card), 36) for card in (SEVEN, SIX, TEN))
    assert seven > six > ten
    answers = [
        Answer("wrong", "same", ["All the same", 1 - F(5, 6) ** 2]),
        Answer("exact", "seven", [7, seven, six, ten, 10]),
    ]
    check_reveals("either-or", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-multiply": ["So both miss", *[F(5, 6)] * 3, 1, 1],
        "flaw-pairs": ["all three together", 36, 7],
    }
    check_flaws("either-or", bad)


def test_the_diagrams():
    parts = (DOUBLE & SIX, DOUBLE - SIX, SIX - DOUBLE, ROLLS - DOUBLE - SIX)
    assert blanks(diagrams.TABLE) == list(map(len, parts))
    a, b = clubs(14, 11, 4)
    assert blanks(diagrams.CLUBS) == [len(a - b), len(b - a), len(a & b), 30 - len(a | b)]
    assert blanks(diagrams.PETS) == [2, 8, 6, 24]
    blue_six = {roll[::-1] for roll in SIX}
    check_figures(diagrams.three_hoops()[0].summary, [len(SIX | blue_six | SEVEN)])
    shaded = {"and": DOUBLE & TEN, "or": DOUBLE | TEN, "not": ROLLS - DOUBLE, "only": DOUBLE - TEN}
    for shade, rolls in (shaded | {"neither": ROLLS - DOUBLE - TEN}).items():
        check_figures(diagrams.signs(shade)[0].summary, [F(len(rolls), 36)])


@pytest.mark.parametrize(
    ("total", "sides", "first", "said"),
    [
        (7, 6, "double", [0, F(6, 36), ": mutually exclusive"]),
        (7, 6, "six", [F(1, 6), F(6, 36), ": independent"]),
        (8, 6, "six", [F(1, 6), F(5, 36), "neither"]),
        (8, 7, "double", [F(1, 7), F(7, 49), ": independent"]),
    ],
)
def test_a_pair_s_verdict(total, sides, first, said):
    check_figures(diagrams.pair_tester(total, sides, first)[0].summary, said)


def club(pupils, art, band, both):
    a, b = clubs(art, band, both)
    return Told(
        F(len(a | b), pupils),
        [pupils, art, band, both],
        [art, band, both, len(a | b), pupils],
        [F(art + band, pupils), F(both, pupils), F(len(a ^ b), pupils)],
    )


def red_or_total(red, total):
    a, b = {r for r in ROLLS if r[0] == red}, {r for r in ROLLS if sum(r) >= total}
    return Told(
        F(len(a | b), 36),
        [red, total],
        [6, len(b), len(a & b), len(a | b), 36],
        [F(6 + len(b), 36), 1 - F(30 * (36 - len(b)), 36**2)],
    )


def test_exercises():
    t = [F(n, 10) for n in range(12)]
    expected = {
        "club": club(30, 14, 11, 4),
        "exclusive": Told(t[3], [t[5], t[2]], [1, t[5], t[2]], [t[4], t[7]]),
        "red-or-total": red_or_total(5, 9),
        "backwards": Told(t[2], [t[6], t[5], t[1]], [t[9], t[11]], [t[3]]),
    }
    check_exercises("either-or", expected)


def test_makers():
    check_makers("either-or", {"club": club, "red-or-total": red_or_total})


@every_version
def test_key(version):
    pupils, *sizes = ((30, 12, 10, 4), (40, 16, 15, 9), (36, 12, 15, 5))[version]
    (a, b), everyone = clubs(*sizes), set(range(pupils))
    only_a, both, only_b, outside = map(len, (a - b, a & b, b - a, everyone - a - b))
    verdict = "Yes" if both * outside == only_a * only_b else "No"
    c, d = F(3 + version, 10), F(1, 5)
    expected = [
        [only_a, both, only_b, outside],
        [F(len(part), pupils) for part in (a & b, a | b, everyone - a)],
        [both, only_a, only_b, outside, verdict, F(len(a) * len(b), pupils**2), F(both, pupils)],
        [c + d, c * d, 1 - (1 - c) * (1 - d)],
    ]
    check_key("either-or", version, expected)


def test_experiment():
    both = F(len(SIX & TEN), 36)
    needed = games_to_tell(both - F(1, 36), both * (1 - both))
    check_experiment("either-or", [both, F(1, 36), needed])
