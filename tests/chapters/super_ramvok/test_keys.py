from fractions import Fraction as F

from keys import check_exercises, check_experiment, check_key, every_version, games_to_tell
from played_out import best_plan, best_prize, stopping_prize

SLUG = "super-ramvok"


def sets_visited(sides):
    """The games played on each set of faces, by following the chance of every flip."""
    now, games = {frozenset(range(1, sides + 1)): 1.0}, {}
    for _ in range(1000):
        after = {}
        for faces, chance in now.items():
            games[faces] = games.get(faces, 0) + chance
            for near in filter(None, (faces ^ {face} for face in range(1, sides + 1))):
                after[near] = after.get(near, 0) + chance / sides
        now = after
    return games


def test_exercises():
    def dear(faces):
        return max(0, *(best_prize(faces, turns) - 3 * turns for turns in (1, 2)))

    answers = {
        "two-turns": best_prize((1, 2, 9), 2),
        "lowest": best_plan(range(1, 11), 5)[0],
        "profit": max(best_prize((1, 2, 6, 11), turns) - turns for turns in range(1, 6)),
        "two-sides": sum(games * max(faces) for faces, games in sets_visited(2).items()),
        "dear": sum(games * dear(faces) for faces, games in sets_visited(4).items()),
    }
    check_exercises(SLUG, answers)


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
