"""What All even tells its reader, against long sums over the lengths of a run."""

from fractions import Fraction as F
from itertools import product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def weights(sides, allowed):
    """For each length, the chance of so many allowed faces and then the top one."""
    return {rolls: (allowed / sides) ** (rolls - 1) / sides for rolls in range(1, 900)}


def tidy(value):
    """The small fraction that an endless sum closes in on."""
    return F(value).limit_denominator(1000)


def mean(weight):
    return tidy(sum(rolls * share for rolls, share in weight.items()) / sum(weight.values()))


KEPT, EVERY, SMALLER = weights(6, 2), weights(6, 5), weights(3, 2)
SHARE, MEAN = tidy(sum(KEPT.values())), mean(KEPT)


def test_reveal():
    answers = [Answer("wrong", mean(SMALLER), [3]), Answer("exact", MEAN, [MEAN, MEAN])]
    check_reveals("all-even", {"reveal": answers})


def test_flaw():
    runs = [6, 2, 6, 4, 6]
    check_flaws("all-even", {"flaw": ["the same average run", 2, 4, 6, *runs, 3, mean(SMALLER)]})


def test_exercises():
    even = sum(set(lead) <= {2, 4} for lead in product(range(1, 6), repeat=3))
    one, two = (tidy(KEPT[rolls] / SHARE) for rolls in (1, 2))
    expected = {
        "four-rolls": Told(F(even, 5**3), ["fourth", 6], [F(2, 5), F(2, 5), 3], [F(even, 6**4)]),
        "long-runs": Told(1 - one - two, [3], [one, two, 1], [tidy(1 - SMALLER[1] - SMALLER[2])]),
        "no-ones": mean_kept(6, 1),
        "hundred-sides": Told(
            mean(weights(100, 49)), ["hundred-sided", 100], [100, 51, 100, 2], [50]
        ),
        "thrown-away": Told(
            mean({rolls: EVERY[rolls] - KEPT[rolls] for rolls in EVERY}),
            ["thrown away", 6],
            [SHARE, MEAN, 1 - SHARE, 6, MEAN, 6],
            [mean(EVERY), MEAN, (6 - F(3, 4)) / F(3, 4)],
        ),
    }
    check_exercises("all-even", expected)


def rules(sides, spoilers):
    return [sides, 1, sides, *range(1, spoilers + 1)]


def share_kept(sides, spoilers):
    kept = weights(sides, sides - 1 - spoilers)
    traps = [1 - F(spoilers, sides), tidy(kept[1])]
    return Told(tidy(sum(kept.values())), rules(sides, spoilers), [spoilers + 1, sides], traps)


def mean_kept(sides, spoilers):
    kept, settle = weights(sides, sides - 1 - spoilers), spoilers + 1
    working = [settle, sides, sides, settle]
    return Told(mean(kept), rules(sides, spoilers), working, [sides - spoilers, sides])


def test_makers():
    check_makers("all-even", {"share-kept": share_kept, "mean-kept": mean_kept})
