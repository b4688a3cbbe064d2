from fractions import Fraction
from itertools import product
from random import Random

import pytest

from dicebook.puzzles import horse_race as race

# Horses 7 down to 2, in per cent.
TABLE = {
    1: "16.67 13.89 11.11 8.33 5.56 2.78",
    2: "22.11 16.42 11.31 6.91 3.37 0.94",
    6: "34.30 19.67 9.35 3.22 0.59 0.020",
    10: "41.47 20.17 7.36 1.61 0.12 0.0006",
}


def rounds_to(chance, text):
    return round(100 * chance, len(text.partition(".")[2])) == Fraction(text)


@pytest.mark.parametrize("track", TABLE)
def test_the_published_chances(track):
    chances = race.win_chances(track=track)
    assert sum(chances.values()) == 1 and chances[1] == 0
    for horse, text in zip(range(7, 1, -1), TABLE[track].split(), strict=True):
        assert rounds_to(chances[horse], text)
        assert chances[horse] == chances[14 - horse] == race.win_chance(horse, track=track)


def test_what_there_is_to_discover():
    assert race.win_chance(7, track=17) < Fraction(1, 2)
    assert rounds_to(race.win_chance(7, track=18), "50.93")
    ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    level, longer = (race.race_chances(ways, [n + extra for n in ways]) for extra in (0, 2))
    assert rounds_to(level[0], "24.15") and rounds_to(level[5], "2.19")
    assert rounds_to(longer[0], "4.36") and rounds_to(longer[5], "12.39")
    assert round(race.mean_rolls(), 2) == Fraction("24.88")
    assert round(race.mean_rolls(track=10), 2) == Fraction("47.69")
    assert (race.equal_chance(), race.share_chance(7)) == (Fraction(1, 11), Fraction(1, 6))


def test_against_every_run_of_rolls():
    """Two coins marked 1 and 2, on a track of three: seven rolls always settle it."""
    wins, rolls = dict.fromkeys(range(1, 5), 0), 0
    for run in product((2, 3, 3, 4), repeat=7):
        end = next(n for n in range(7) if run[: n + 1].count(run[n]) == 3)
        wins[run[end]] += Fraction(1, 4**7)
        rolls += Fraction(end + 1, 4**7)
    assert race.win_chances(track=3, sides=2) == wins
    assert race.mean_rolls(track=3, sides=2) == rolls


@pytest.mark.parametrize("seed", range(20))
def test_any_race_against_the_plain_one(seed):
    luck = Random(seed)
    horses = luck.randint(1, 4)
    ways, tracks = ([luck.randint(1, 5) for _ in range(horses)] for _ in range(2))
    assert race.race_chances(ways, tracks) == race.plain_race_chances(ways, tracks)


def test_refusals():
    with pytest.raises(ValueError, match=r"horse .* 1 to 12"):
        race.win_chance(13)
    with pytest.raises(ValueError, match=r"track=100.*too much work"):
        race.win_chances(track=100, dice=6)
    with pytest.raises(ValueError, match="ways and tracks"):
        race.race_chances([1, 2], [3])
