from fractions import Fraction
from itertools import product

import pytest

from dicebook.puzzles import birthdays


@pytest.mark.parametrize(
    ("solver", "arguments", "rules", "per_cent"),
    [
        ("match_chance", [22], {}, "47.57"),
        ("match_chance", [23], {}, "50.73"),
        ("match_chance", [70], {}, "99.92"),
        ("match_chance", [366], {}, "100"),
        ("match_chance", [88], {"alike": 3}, "51.11"),
        ("match_chance", [7], {"alike": 3, "days": 6}, "54.09"),
        ("my_match_chance", [23], {}, "5.86"),
        ("added_pairs_chance", [23], {}, "69.32"),
        ("loaded_match_chance", [4, [1, 1, 1, 1, 1, 5]], {}, "86.80"),
        ("average_face_chance", [4, [1, 1, 1, 1, 1, 5]], {}, "72.22"),
        ("loaded_match_chance", [4, [1, 3, 5, 7, 9, 11]], {}, "82.65"),
        ("loaded_match_chance", [23, [2] * 104 + [3] * 261], {}, "51.67"),
        ("loaded_match_chance", [22, [2] * 182 + [1] * 183], {}, "51.17"),
    ],
)
def test_the_published_chances(solver, arguments, rules, per_cent):
    assert round(100 * getattr(birthdays, solver)(*arguments, **rules), 2) == Fraction(per_cent)


def test_the_people_needed():
    needed = [birthdays.people_needed(days=days) for days in (6, 20, 100, 365, 1460, 10_000)]
    assert needed == [4, 6, 13, 23, 46, 119]
    assert birthdays.people_needed(alike=4) == 187
    assert [birthdays.people_needed(chance=chance) for chance in (0.99, 1)] == [57, 366]
    with pytest.raises(ValueError, match="days, alike or chance"):
        birthdays.people_needed(days=100_000, alike=5)


@pytest.mark.parametrize(("days", "alike"), list(product((1, 2, 4), (2, 3, 4))))
def test_against_every_room(days, alike):
    for people in range(7):
        rules = {"days": days, "alike": alike}
        plain = birthdays.plain_match_chance(people, **rules)
        assert birthdays.match_chance(people, **rules) == plain


@pytest.mark.parametrize("people", range(6))
def test_a_loaded_die_against_every_roll(people):
    rolls = list(product("abbddd", repeat=people))
    matches = Fraction(sum(len(set(roll)) < people for roll in rolls), len(rolls))
    assert birthdays.loaded_match_chance(people, [1, 2, 0, 3]) == matches
