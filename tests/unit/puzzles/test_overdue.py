from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles import overdue


def points(chance):
    return float(round(100 * chance, 2))


def test_the_small_cases_done_by_hand():
    assert overdue.mean_sheet_share(3, 1) == F(19, 84)
    assert 1 - overdue.mean_sheet_share(3, 1, chance="1/2") == F(5, 12)


def test_the_illusion_by_drought_and_by_length():
    by_drought = [points(overdue.mean_sheet_share(20, d)) for d in (1, 3, 5, 10, 15, 19)]
    assert by_drought == [17.54, 20.79, 26.54, 31.46, 28.66, 16.67]
    assert [points(overdue.mean_sheet_share(n, 5)) for n in (50, 100, 200)] == [19.95, 18.07, 17.33]


def test_droughts_and_the_wrong_turn():
    assert [points(overdue.due_chance(drought)) for drought in (10, 5)] == [86.54, 66.51]
    assert points(overdue.drought_chance(19, 5)) == 94.78
    assert points(overdue.drought_chance(60, 10)) == 89.23
    assert points(sum(overdue.missing_chances(10)[faces] for faces in range(2, 7))) == 22.18


@given(st.integers(1, 6), st.integers(2, 4), st.data())
def test_against_every_sheet(rolls, sides, data):
    drought, marked = data.draw(st.integers(0, rolls - 1)), data.draw(st.integers(0, sides - 1))
    odds, dry = {"chance": F(marked, sides)}, "." * drought
    sheets = ["".join(s) for s in product("6" * marked + "." * (sides - marked), repeat=rolls)]
    rings = [[s[at] for at in range(rolls) if s[:at].endswith(dry)] for s in sheets]
    shares = [F(ringed.count("6"), len(ringed)) for ringed in rings if ringed]
    mean = sum(shares) / len(shares)
    assert overdue.mean_sheet_share(rolls, drought, **odds) == mean
    assert overdue.plain_mean_sheet_share(rolls, drought, **odds) == mean
    assert overdue.pooled_share(rolls, drought, **odds) == F(marked, sides)
    spread = {share: F(count, len(shares)) for share, count in Counter(shares).items()}
    assert overdue.share_chances(rolls, drought, **odds) == spread
    held = sum(dry in sheet for sheet in sheets)
    assert overdue.drought_chance(rolls, drought, **odds) == F(held, len(sheets))
    firsts = [sheet.find("6") + 1 for sheet in sheets if sheet.startswith(dry)]
    waits = {at: F(firsts.count(at), len(firsts)) for at in range(drought + 1, rolls + 1)}
    assert overdue.wait_chances(rolls, drought, **odds) == waits


@given(st.integers(0, 5), st.integers(1, 4))
def test_missing_faces_against_every_roll(rolls, sides):
    missing = [sides - len(set(faces)) for faces in product(range(sides), repeat=rolls)]
    expected = {faces: F(missing.count(faces), len(missing)) for faces in range(sides + 1)}
    assert overdue.missing_chances(rolls, sides=sides) == expected


@pytest.mark.parametrize(
    "solver",
    [
        overdue.mean_sheet_share,
        overdue.plain_mean_sheet_share,
        overdue.pooled_share,
        overdue.share_chances,
    ],
)
def test_a_share_with_no_rings_is_refused(solver):
    with pytest.raises(ValueError, match="drought must be less than rolls"):
        solver(5, 5)
    with pytest.raises(ValueError, match="chance must be less than 1"):
        solver(5, 2, chance=1)
