"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import both, decimal, listed, percent
from dicebook.puzzles.all_even import (
    expected_rolls,
    kept_chance,
    lengths,
    rolls_variance,
    smaller_die_rolls,
)

from .faces import run_dice
from .simulation import WRONG

KEPT_RUNS = 5
RUNS_NEEDED = KEPT_RUNS / kept_chance()
# The sides, and the faces allowed on the way, for versions A, B and C.
_VARIANTS = ((8, (2, 4, 6)), (10, (2, 4, 6, 8)), (12, (3, 6, 9)))


def card() -> kit.Diagram:
    shapes = [
        kit.DieAt(36 + 56 * place, y, die, 48)
        for y, run in ((37, (4, 2, 2, 6)), (93, (2, 5, 4, 6)))
        for place, die in enumerate(run_dice(run, "you"))
    ]
    return kit.Diagram("Two runs that end in a six. Only the first is all even.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides, allowed = _VARIANTS[version]
    _, two, three = lengths(3, sides=sides, allowed=allowed)
    kept = kept_chance(sides=sides, allowed=allowed)
    mean = expected_rolls(sides=sides, allowed=allowed)
    smaller = smaller_die_rolls(sides=sides, allowed=allowed)
    settle = sides - len(allowed)
    return [
        kit.Question(
            f"A fair spinner is numbered 1 to {sides}. You spin until it shows {sides}, and keep "
            f"the run only if every earlier spin was {listed(allowed, 'or')}. What share of the "
            "runs of two spins is kept? And of three spins?",
            f"Each earlier spin is one of {sides - 1} numbers, and {len(allowed)} are allowed. So "
            f"{both(two.survives)}, and then its square, {both(three.survives)}.",
        ),
        kit.Question(
            f"Someone says: “Only {smaller} numbers appear in a kept run, so it averages {smaller} "
            "spins.” Is that too high or too low? Use your first answer to say why.",
            "Too high. Long runs are thrown away more often than short ones, so the kept runs are "
            "shorter than on a smaller spinner, where none is lost.",
        ),
        kit.Question(
            "How many of the numbers settle a run, by either ending it or spoiling it? What share "
            "of all runs is kept?",
            f"{settle} numbers settle it, all equally likely, and only the {sides} keeps it: "
            f"{both(kept)}.",
        ),
        kit.Question(
            "How many spins does a kept run have, on average?",
            f"Each spin settles the run with chance {settle}/{sides}, so the wait averages {mean} "
            f"({decimal(mean)}) spins, whichever number settles it.",
        ),
        kit.Question(
            f"Stretch. You may choose which numbers are allowed before the {sides}. How many must "
            f"you allow, for kept runs really to average {smaller} spins or more?",
            _stretch(sides, smaller),
            4,
        ),
    ]


def _stretch(sides: int, target: Fraction) -> str:
    means = [expected_rolls(sides=sides, allowed=range(1, count + 1)) for count in range(sides)]
    fewest = next(count for count, mean in enumerate(means) if mean >= target)
    return (
        f"At least {fewest}. That leaves {sides - fewest} to settle a run, and the average is "
        f"{sides} ÷ {sides - fewest} = {means[fewest]}."
    )


LESSON = kit.Lesson(
    title="All even",
    level="A climb",
    card=card,
    experiment=kit.Experiment(
        columns=["Kept run", "The rolls", "How many (score)"],
        rows=[str(number) for number in range(1, KEPT_RUNS + 1)],
        expect=f"The exact mean is {decimal(expected_rolls(), 1)} rolls, and "
        f"{percent(lengths(1)[0].given_kept, 0)} of kept runs are a lone six. A pair needs about "
        f"{RUNS_NEEDED} runs to keep {KEPT_RUNS}. If a pair averages {smaller_die_rolls()} or so, "
        "check that they crossed out whole runs, and not just the odd rolls.",
        games={"": KEPT_RUNS},
        needed=kit.games_needed(expected_rolls(), smaller_die_rolls(), variance=rolls_variance()),
    ),
    questions=questions,
)

POOL = kit.Pool(
    "all-even-pool",
    "How long were the kept runs?",
    {"": expected_rolls()},
    WRONG,
    "rolls",
    (1, None),
)
