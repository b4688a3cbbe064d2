from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicebook.puzzles.trick_die import next_chance, plain_trick_chance, trick_chance, turned_chance


def test_figures_worked_by_hand():
    assert (trick_chance([6, 6]), turned_chance([6, 6])) == (F(36, 135), F(35, 36))
    assert next_chance([6, 6]) == F(4, 15) + F(11, 15) / 6
    runs = [float(round(100 * trick_chance([6] * n), 2)) for n in range(1, 6)]
    assert runs == [5.71, 26.67, 68.57, 92.90, 98.74]
    assert trick_chance([6, 6, 5]) == 0
    assert trick_chance([6, 6], fair=36) == F(1, 2)
    assert trick_chance([6, 6], faces=[6, 6, 6, 1, 2, 3]) == F(1, 12)
    assert trick_chance([6] * 7, fair=999_999) < F(1, 2) < trick_chance([6] * 8, fair=999_999)


FACES = st.integers(4, 7)


@given(
    st.lists(FACES, max_size=2),
    st.integers(0, 4),
    st.integers(1, 3),
    st.lists(FACES, min_size=6, max_size=6),
)
def test_against_every_die_and_roll(seen, fair, tricks, faces):
    bag = [(False, range(1, 7))] * fair + [(True, faces)] * tricks
    games = [(trick, rolls) for trick, die in bag for rolls in product(die, repeat=len(seen) + 1)]
    kept = [(trick, rolls[-1]) for trick, rolls in games if list(rolls[:-1]) == seen]
    given = {"fair": fair, "tricks": tricks, "faces": faces}
    if not kept:
        with pytest.raises(ValueError, match="no die"):
            trick_chance(seen, **given)
        return
    share = F(sum(trick for trick, _ in kept), len(kept))
    assert trick_chance(seen, **given) == plain_trick_chance(seen, **given) == share
    assert next_chance(seen, **given) == F(sum(last == 6 for _, last in kept), len(kept))
