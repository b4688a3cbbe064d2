"""The card, the class experiment and the worksheets."""

from fractions import Fraction
from itertools import count

from dicebook import parts as kit
from dicebook.formats import both, decimal, percent
from dicebook.puzzles.trick_die import next_chance, trick_chance, turned_chance

TRIALS, CLASS_FAIR = 20, 35
CHANCE, TURNED = trick_chance([6], fair=CLASS_FAIR), turned_chance([6])
NEEDED = kit.games_needed(CHANCE, Fraction(1, 2))
_KEPT = TRIALS * next_chance([], fair=CLASS_FAIR)
_BAGS = (19, 29, 49)  # Fair dice, for versions A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [kit.DieAt(58 + 60 * i, 65, kit.Die(6, "you"), 54) for i in range(2)]
    shapes.append(kit.Label(186, 65, "?", "faint", size=64, bold=True))
    return kit.Diagram("Two sixes, and a question mark.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    fair = _BAGS[version]
    one, two = (trick_chance([6] * sixes, fair=fair) for sixes in (1, 2))
    sure = next(n for n in count() if trick_chance([6] * n, fair=fair) > Fraction(95, 100))
    return [
        kit.Question(
            f"A bag holds {fair} fair dice and one with six sixes. How many faces in the bag are "
            "sixes? How many of those are on the trick die?",
            f"{fair + 6} sixes, of which 6 are on the trick die.",
        ),
        kit.Question(
            "One die is drawn, and rolls a six. Someone says: “A fair die does that one time in "
            "six, so it is the trick die with chance 5/6.” What is the real chance?",
            f"{both(one)}. They have turned the chance round.",
        ),
        kit.Question(
            "It rolls a second six. What is the chance now?",
            f"{6**2} cells against {fair}: {both(two)}.",
            4,
        ),
        kit.Question(
            "After those two sixes, what is the chance that its third roll is a six?",
            f"{two} + {1 - two} × 1/6 = {both(next_chance([6, 6], fair=fair))}.",
            4,
        ),
        kit.Question(
            "Stretch. How many sixes in a row make you more than 95% sure of the trick die?",
            f"{sure}, which give {percent(trick_chance([6] * sure, fair=fair))}.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="The trick die",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The draw", "Rolled a six (tally)", "Did not (tally)"],
        rows=["The trick die", "A fair die"],
        expect=f"The trick die is behind {both(CHANCE)} of the sixes, where turning the chance "
        f"round says {TURNED}. A pair keeps {decimal(_KEPT, 1)} "
        f"trials on average, and about {NEEDED} show that it is under a half.",
        games={"": TRIALS},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "trick-die-pool",
    "How many of the sixes were the trick die’s?",
    {"": CHANCE},
    [("Turning it round", TURNED)],
)
