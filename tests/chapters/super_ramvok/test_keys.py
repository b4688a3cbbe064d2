from fractions import Fraction as F

from keys import check_experiment, check_key, every_version, games_to_tell
from played_out import best_plan, best_prize, stopping_prize

SLUG = "super-ramvok"


@every_version
def test_worksheet_key(version):
    sides, cost = 8 + 2 * version, [F(1, 2), 1, F(3, 4)][version]
    low, high = [(1, 3), (2, 5), (3, 4)][version]
    die = range(1, sides + 1)
    one, two, three, four = prizes = [best_prize(die, turns) for turns in (1, 2, 3, 4)]
    profit, turns = max((prize - cost * turns, turns) for turns, prize in enumerate(prizes, 1))
    (lowest,) = best_plan(die, 2)
    total = 2 * high + low + high  # From V = high + (low + high + V)/2.
    key = [
        [one, lowest],
        [one, lowest - 1, one, sum(range(lowest, sides + 1)), sides, two],
        ["No:", two, two, three],
        [1, 4, one, two - one, three - two, four - three, turns, profit],
        [low, low, 2, high, high, 2, high, low + high, 2, total],
    ]
    assert best_plan(die, 3)[0] > lowest
    check_key(SLUG, version, key)


def test_experiment():
    plan = (6, 6, 5, 5, 5, 4)
    mean = stopping_prize(range(1, 7), plan)
    square = stopping_prize([n * n for n in range(1, 7)], [n * n for n in plan])
    check_experiment(SLUG, [mean, 5, 5, games_to_tell(mean - 5, square - mean**2)])
