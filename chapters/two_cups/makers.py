"""Questions with fresh numbers, for practice and quizzes."""

from dicebook import parts as kit
from dicebook.formats import decimal
from dicebook.puzzles.two_cups import win_chance


def pair_average(name: str, sides: int, target: int) -> kit.Exercise:
    faces = range(1, sides + 1)
    one, two = (win_chance(dice, target=target, faces=faces) for dice in (1, 2))
    return kit.Exercise(
        name,
        "Warm-up",
        f"You throw two fair dice, each numbered from 1 to {sides}. "
        f"What is the chance that they average {target} or more?",
        two,
        hint="What total do they need? Count the throws that reach it.",
        solution=f"They need a total of {2 * target} or more, which {two * sides**2} of the "
        f"{sides**2} throws reach.",
        traps=[
            (one, "That is the chance for one die. The number of dice matters."),
            (one**2, "That asks both dice to reach the target. A high one can carry a low one."),
        ],
    )


def _reachable_pair(name: str, sides: int, target: int) -> kit.Exercise | None:
    return pair_average(name, sides, target) if target < sides else None


def total_spread(name: str, root: int, each: int) -> kit.Exercise:
    spins, answer = root**2, root * each
    return kit.Exercise(
        name,
        "Practice",
        f"One spin of a spinner scores points with a standard deviation of {each}. What is the "
        f"standard deviation, in points, of the total of {spins} independent spins?",
        answer,
        hint="Standard deviations do not add. Their squares do.",
        solution=f"One spin has variance {each**2}, so the total has {spins} × {each**2} = "
        f"{decimal(answer**2, 0)}. Take the square root.",
        traps=[
            (spins * each, "That adds the standard deviations, but misses partly cancel."),
            (answer**2, "That is the variance. Take its square root."),
        ],
        asks="count",
    )


PAIR_AVERAGE = kit.Maker(
    "two-cups-pair-average",
    _reachable_pair,
    {"sides": (4, 6, 8, 10, 12), "target": range(3, 12)},
    called="The average of two dice",
)
TOTAL_SPREAD = kit.Maker(
    "two-cups-total-spread",
    total_spread,
    {"root": (3, 4, 5, 6, 8, 10, 20), "each": range(2, 8)},
    called="The standard deviation of a total",
)
