"""The card, the class experiment and the worksheets."""

from math import comb

from dicebook import parts as kit
from dicebook.formats import both, percent
from dicebook.puzzles.birthdays import match_chance, my_match_chance, people_needed

from .branches import shrinking_tree
from .makers import all_new
from .rules import PLAYERS, SIDES

GAMES = 20
ANYONE, MINE = match_chance(PLAYERS, days=SIDES), my_match_chance(PLAYERS, days=SIDES)
NEEDED = kit.games_needed(ANYONE, MINE)
_VARIANTS = ((8, 26), (10, 30), (12, 28))  # The spinner's sections, and a class, for A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.props.person(62, 128, "glad", 3, scale=1.3),
        kit.props.person(178, 128, "glad", 1, scale=1.3),
        kit.props.sign(62, 22, "9 May", "gold", size=15),
        kit.props.sign(178, 22, "9 May", "gold", size=15),
    ]
    return kit.Diagram("Two people find that they share a birthday.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides, pupils = _VARIANTS[version]
    three, needed = match_chance(3, days=sides), people_needed(days=sides)
    return [
        kit.Question(
            f"A fair spinner is numbered 1 to {sides}. It is spun three times. Complete the tree.",
            f"After two different numbers, {sides - 2} of the {sides} are still new.",
            0,
            shrinking_tree(3, sides, "spin"),
        ),
        kit.Question(
            "Find the probability that all three numbers are different. Then find the probability "
            "that at least two match.",
            f"{all_new(3, sides)} = {1 - three}. The complement is 1 − {1 - three} = {three}.",
        ),
        kit.Question(
            f"Someone says: “Only {pupils - 1} people in my class of {pupils} could share my "
            "birthday, so a shared birthday in the class is unlikely.” How many pairs are there? "
            "What has been missed?",
            f"{pupils} × {pupils - 1} ÷ 2 = {comb(pupils, 2)} pairs. Any of them could match, and "
            f"most leave the speaker out. The probability is {percent(match_chance(pupils), 0)}.",
        ),
        kit.Question(
            "We treat birthdays as spins of a fair spinner with 365 sections. Give two assumptions "
            "that this makes.",
            "Any two of: all days are equally likely; nobody is born on a leap day; birthdays are "
            "independent, so there are no twins.",
            2,
        ),
        kit.Question(
            f"Stretch. How many times must the 1 to {sides} spinner be spun, for a match to "
            "be more likely than not?",
            f"{needed} times. The probability is {percent(match_chance(needed - 1, days=sides))} "
            f"with {needed - 1} spins, and {percent(match_chance(needed, days=sides))} "
            f"with {needed}.",
        ),
    ]


LESSON = kit.Lesson(
    title="Birthdays",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The throw", "Tally", "Total"],
        rows=["A match with your die", "A match, but not with yours", "All different"],
        expect=f"Some dice match in {both(ANYONE)} of the throws, but yours is in a match in only "
        f"{percent(MINE)}. About {NEEDED} throws tell those apart.",
        games={"": GAMES},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "birthdays-pool", "How often did any two dice match?", {"": ANYONE}, [("Only your die", MINE)]
)
