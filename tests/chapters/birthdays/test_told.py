"""What Birthdays tells its reader, against lists of rooms and a count of the days taken."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations, count, product

from dicebook._chapters.birthdays.branches import TREE
from dicebook._chapters.birthdays.explorables import loaded, pairs, room

from dicebook._runtime.catalogue import lesson
from keys import (
    check_experiment,
    check_figures,
    check_key,
    every_version,
    games_to_tell,
    hits_among,
)
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def listed_match(people, faces):
    rooms = list(product(faces, repeat=people))
    return F(sum(len(set(each)) < people for each in rooms), len(rooms))


def match(people, days):
    """Follow the number of different days taken, a guest at a time."""
    taken = {0: F(1)}
    for _ in range(people):
        before, taken = taken, Counter()
        for so_many, chance in before.items():
            taken[so_many] += chance * F(so_many, days)
            taken[so_many + 1] += chance * F(days - so_many, days)
    return 1 - taken[people]


def mine(people, days):
    return sum(hits_among(people - 1, F(1, days))[1:])


def needed(days):
    return next(people for people in count(1) if match(people, days) > F(1, 2))


def couples(people):
    return len(list(combinations(range(people), 2)))


def test_reveal():
    assert F(364, 365) ** 253 < F(1, 2) < F(364, 365) ** 252
    answers = [
        Answer("wrong", 183, [183]),
        Answer("wrong", 1 + 253, [1 + 253]),
        Answer("exact", needed(365), [23, match(23, 365)]),
    ]
    check_reveals("birthdays", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-mine": ["no shared birthday", F(364, 365), 364, 29, 1 - mine(30, 365), 1],
        "flaw-even": ["just as many matches", 1],
    }
    check_flaws("birthdays", bad)


def test_the_tree():
    answers = [F(gap.blank.answer) for gap in TREE.figure.gaps]
    assert answers == [F(2, 6), F(4, 6), F(3, 6), F(3, 6)]
    assert F(5, 6) * answers[1] * answers[3] == 1 - listed_match(4, range(6))


def test_the_explorables():
    (ring,) = pairs(23)
    check_figures(ring.summary, [23, couples(23), 22])
    stats, chart = room(30, 100)
    check_figures(" ".join(stat.value for stat in stats.items), [match(30, 100), mine(30, 100)])
    check_figures(chart.summary, [100, needed(100)])
    stats, square = loaded(3, 4)
    chances = [listed_match(4, "12345666"), listed_match(4, "123456")]
    check_figures(" ".join(stat.value for stat in stats.items), chances)
    check_figures(square.summary, [listed_match(2, "12345666")])


def handshakes(people):
    working = [people - 1, people, people - 1, 2, couples(people)]
    return Told(couples(people), [people], working, [people - 1, 2 * couples(people)])


def any_match(people, numbers):
    chance = match(people, numbers)
    working = [*(F(numbers - n, numbers) for n in range(1, people)), 1 - chance, 1]
    traps = [mine(people, numbers), F(couples(people), numbers), 1 - chance]
    return Told(chance, [people, 1, numbers, 2], working, traps)


def my_match(people, numbers):
    chance = mine(people, numbers)
    working = [people - 1, F(numbers - 1, numbers), people - 1, 1 - chance, 1]
    traps = [match(people, numbers), F(people - 1, numbers)]
    return Told(chance, [people, 1, numbers], working, traps)


def test_exercises():
    week, half, quarter = listed_match(3, range(7)), F(1, 2), F(1, 4)
    told = {
        "handshakes": handshakes(12),
        "weekday": Told(
            week, [3, 7, 2], [F(6, 7), F(5, 7), 1 - week, 1], [1 - week, mine(3, 7), F(3, 7)]
        ),
        "mine": my_match(5, 10),
        "spinner": Told(
            listed_match(2, "RRBG"),
            [],
            [half, half, quarter, quarter, quarter, F(1, 16)],
            [listed_match(2, "RBG")],
        ),
        "shuffle": Told(needed(50), [50], [match(8, 50), 8, match(9, 50), needed(50)], [8, 25]),
    }
    check_exercises("birthdays", told)


def test_makers():
    check_makers("birthdays", {"handshakes": handshakes, "any": any_match, "mine": my_match})


@every_version
def test_key(version):
    sides, pupils = ((8, 26), (10, 30), (12, 28))[version]
    three, spins = listed_match(3, range(sides)), needed(sides)
    expected = [
        [sides - 2, sides],
        [F(sides - 1, sides), F(sides - 2, sides), 1 - three, 1, 1 - three, three],
        [pupils, pupils - 1, 2, couples(pupils), match(pupils, 365)],
        ["equally likely", "twins"],
        [spins, match(spins - 1, sides), spins - 1, match(spins, sides), spins],
    ]
    check_key("birthdays", version, expected)
    tree = lesson("birthdays").questions(version)[0].diagram
    assert [F(gap.blank.answer) * sides for gap in tree.gaps] == [2, sides - 2]


def test_experiment():
    anyone, yours = listed_match(4, range(6)), mine(4, 6)
    throws = games_to_tell(anyone - yours, yours * (1 - yours))
    check_experiment("birthdays", [anyone, anyone, yours, throws])
