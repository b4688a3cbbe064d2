"""The card, the class experiment and the worksheets."""

from dicebook import parts as kit
from dicebook.formats import decimal, listed
from dicebook.puzzles.sticky_dice import (
    above_average_score,
    choices,
    expected_score,
    score_variance,
)

from . import policies
from .rules import DICE

GAMES = 16
BONUSES = {dice: decimal(expected_score(dice), 1) for dice in range(1, DICE)}
# For versions A, B and C: the sides, rolls of two, three and four dice, and the stretch's sides.
_VARIANTS = (
    (8, (7, 4), (8, 5, 2), (8, 8, 7, 6), 3),
    (10, (8, 5), (9, 6, 3), (10, 10, 9, 7), 4),
    (12, (11, 6), (10, 7, 1), (12, 12, 10, 9), 5),
)


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.Box(8, 56, 112, 62, "you", 14),
        kit.DieAt(38, 87, kit.Die(6, "you"), 48),
        kit.DieAt(90, 87, kit.Die(5, "you"), 48),
        kit.DieAt(154, 42, kit.Die(4), 48),
        kit.DieAt(206, 72, kit.Die(1), 48),
    ]
    return kit.Diagram("Four dice: two are frozen, and two are in the air.", 240, 130, shapes)


def _working(roll: tuple[int, ...], sides: int) -> str:
    options = choices(roll, sides=sides)
    best = next(option for option in options if option.best)
    values = listed(decimal(option.value) for option in options)
    return f"From the top down, the choices are worth {values}. Freeze the {listed(best.frozen)}."


def questions(version: int) -> list[kit.Question]:
    sides, two, three, four, small = _VARIANTS[version]
    worth = {dice: decimal(expected_score(dice, sides=sides)) for dice in range(1, DICE)}
    kept = three[: policies.above_average(three, sides)]
    stretch = expected_score(2, sides=small)
    return [
        kit.Question(
            f"These questions use dice numbered 1 to {sides}. What does one such die average?",
            f"(1 + {sides})/2 = {worth[1]}.",
            2,
        ),
        kit.Question(
            f"With two dice you roll {listed(two)}. What final score do you expect if you freeze "
            "only the higher? And if you freeze both?",
            _working(two, sides),
        ),
        kit.Question(
            f"Two loose dice are worth {worth[2]}. With three dice you roll {listed(three)}. "
            f"Someone says: “Freeze the {listed(kept)}, as both beat the average.” Are they right?",
            f"No. {_working(three, sides)} A die rolled in company may get another chance.",
            4,
        ),
        kit.Question(
            f"Three loose dice are worth {worth[3]}. With four dice you roll {listed(four)}. "
            f"Someone says: “Only {sides}s are worth freezing.” Find the best choice.",
            _working(four, sides),
            4,
        ),
        kit.Question(
            f"Stretch. Two dice are numbered 1 to {small}. Draw a grid of their rolls, and find "
            "the average score with best play.",
            f"Each square is the higher die, plus the lower die or "
            f"{decimal(expected_score(1, sides=small), 1)}, whichever is more. The {small**2} "
            f"squares add up to {stretch * small**2}, so the average is "
            f"{stretch * small**2}/{small**2} ({decimal(stretch)}).",
            6,
        ),
    ]


LESSON = kit.Lesson(
    title="Sticky dice",
    level="A climb",
    card=card,
    experiment=kit.Experiment(
        columns=["Games", "Score", "Score", "Score", "Score"],
        rows=[f"{first} to {first + 3}" for first in range(1, GAMES, 4)],
        expect=f"The bonuses give best play, which averages {decimal(expected_score(DICE))}. "
        f"“Keep 4 or more” averages {decimal(above_average_score(DICE))}. One pair’s games "
        "will seldom tell the two apart, but a whole class’s usually will.",
        games={"": GAMES},
        needed=kit.games_needed(
            expected_score(DICE), above_average_score(DICE), variance=score_variance(DICE)
        ),
    ),
    questions=questions,
)

POOL = kit.Pool(
    "sticky-dice-pool",
    "Did the class beat “keep 4 or more”?",
    {"": expected_score(DICE)},
    [("Keep 4 or more", above_average_score(DICE))],
    "points",
    scores=(DICE, 6 * DICE),
)
