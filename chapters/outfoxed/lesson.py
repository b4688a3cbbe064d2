"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import both, decimal, percent, plural, power
from dicebook.puzzles.outfoxed import (
    all_at_once_chance,
    dice_at_even_odds,
    leaf_count_chance,
    success_chance,
)

from .faces import die
from .simulation import WRONG

TURNS = 15
# Dice, rolls, and faces that hit, for versions A, B and C.
_VARIANTS = ((2, 3, 3), (4, 2, 3), (3, 2, 4))


def card() -> kit.Diagram:
    dice = [kit.DieAt(54, 72, die(1, "you"), 56), kit.DieAt(120, 56, die(0), 56)]
    dice.append(kit.DieAt(186, 72, die(2, "you"), 56))
    return kit.Diagram("Three dice: two show paws, and one an eye.", 240, 130, dice)


def questions(version: int) -> list[kit.Question]:
    dice, rolls, hits = _VARIANTS[version]
    faces = (0,) * (6 - hits) + (1,) * hits
    one = success_chance(dice=1, rolls=rolls, faces=faces)
    first = success_chance(dice=dice, rolls=1, faces=faces)
    chance = success_chance(dice=dice, rolls=rolls, faces=faces)
    wrong = all_at_once_chance(dice=dice, rolls=rolls, faces=faces)
    most = dice_at_even_odds(rolls=rolls + 1, faces=faces)
    longer = success_chance(dice=1, rolls=rolls + 1, faces=faces)
    return [
        kit.Question(
            f"A new edition has {dice} dice and {rolls} rolls, and each die has paws on {hits} of "
            "its 6 faces. What is the chance that every die shows paws on the first roll?",
            f"{power(Fraction(hits, 6), dice)} = {both(first)}.",
        ),
        kit.Question(
            f"Someone says: “I get {rolls} tries at that, so I succeed {percent(wrong, 0)} of the "
            "time.” Which rule have they forgotten? Is the true chance higher or lower?",
            "Paws are set aside, so later rolls have less to do. The true chance is higher. "
            f"(They worked out 1 − {power(1 - first, rolls)} = {both(wrong)}.)",
        ),
        kit.Question(
            f"Follow one die. What is the chance that it shows paws within {rolls} rolls?",
            f"It fails only by missing every time: 1 − {power(Fraction(6 - hits, 6), rolls)} = "
            f"{both(one)}.",
            4,
        ),
        kit.Question(
            "What is the chance that every die does? Why may you multiply?",
            f"{power(one, dice)} = {both(chance)}. No die affects another: they are independent.",
            4,
        ),
        kit.Question(
            f"Stretch. With {rolls + 1} rolls, what is the largest number of these dice that still "
            "succeeds at least half of the time?",
            f"{plural(most, 'die', 'dice')}. Each has chance {longer}. With {most} the turn "
            f"succeeds {percent(longer**most)} of the time, and with {most + 1}, "
            f"{percent(longer ** (most + 1))}.",
            5,
        ),
    ]


LESSON = kit.Lesson(
    title="Outfoxed",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The turn", "Tally", "Total"],
        rows=["Succeeded (wins)", "Failed", "All turns (games)"],
        expect=f"The exact chance is {both(success_chance())}, so {TURNS} turns give "
        f"{decimal(TURNS * success_chance(), 1)} successes on average. Single groups will differ "
        "widely. Pool them before anyone draws a conclusion.",
        games={"": TURNS},
        needed=kit.games_needed(success_chance(), leaf_count_chance()),
    ),
    questions=questions,
)

POOL = kit.Pool("outfoxed-pool", "How often did the class succeed?", {"": success_chance()}, WRONG)
