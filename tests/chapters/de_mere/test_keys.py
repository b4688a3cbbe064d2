"""De Méré's answers and keys, against lists of games and a roll-by-roll tally."""

from fractions import Fraction as F
from itertools import count, product

from keys import check_experiment, check_key, every_version, games_to_tell


def share(games, wins):
    games = list(games)
    return F(sum(map(wins, games)), len(games))


def won_by(rolls, outcomes):
    """Add up the games that are first won on each roll, with no use of the complement."""
    won = F(0)
    for _ in range(rolls):
        won += (1 - won) / outcomes
    return won


def fewest(outcomes):
    return next(rolls for rolls in count() if won_by(rolls, outcomes) > F(1, 2))


@every_version
def test_key(version):
    sides, rolls = [(4, 2), (8, 3), (5, 3)][version]
    win = share(product(range(1, sides + 1), repeat=rolls), lambda game: 1 in game)
    added, pairs = F(sides + 1, sides), sides * sides
    double, enough = won_by(rolls * sides, pairs), fewest(pairs)
    assert double < win
    expected = [
        [added, added, 1, 1],
        [F(sides - 1, sides), rolls, 1 - win, 1 - win, "independent"],
        [1, 1 - win, win, win],
        ["Worse", 1, F(pairs - 1, pairs), rolls * sides, double, win],
        [enough, won_by(enough, pairs), won_by(enough - 1, pairs), sides * fewest(sides)],
    ]
    check_key("de-mere", version, expected)


def test_experiment():
    six, double = won_by(4, 6), won_by(24, 36)
    needed = games_to_tell(six - double, six * (1 - six) + double * (1 - double))
    check_experiment("de-mere", [six, double, 15 * six, 5 * double, F(2, 3), needed])
