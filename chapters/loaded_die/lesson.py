"""The card, the class experiment and the worksheets."""

from dicebook import parts as kit
from dicebook.formats import decimal, listed, percent, power
from dicebook.puzzles.loaded_die import (
    chi_square,
    chi_square_chance,
    named_face_chance,
    peeking_chance,
    some_face_chance,
)

from .explorables import LEVEL
from .rules import EVIDENCE, FACES, SHEET_ROLLS, SHEET_TOP, TOP, top_face

SHEETS = 4
NAMED = named_face_chance(SHEET_ROLLS, SHEET_TOP)
ANY = some_face_chance(SHEET_ROLLS, SHEET_TOP)
NEEDED = kit.games_needed(ANY, NAMED)
# For versions A, B and C: a four-sided die's counts, and the dice that a class tests.
_CASES = (((16, 9, 8, 7), 20), ((10, 18, 11, 9), 25), ((12, 13, 22, 13), 30))


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = []
    for face, count in zip(FACES, EVIDENCE, strict=True):
        x, die = 32 * face + 8, kit.Die(face, "you" if count == TOP else "plain")
        shapes.append(kit.Box(x - 11, 90 - 5 * count, 22, 5 * count, die.tone, 2))
        shapes.append(kit.DieAt(x, 107, die, 25))
    return kit.Diagram("The counts of six faces, with the threes well ahead.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    counts, dice = _CASES[version]
    rolls, top, face = sum(counts), max(counts), top_face(counts)
    named, expected = named_face_chance(rolls, top, sides=4), rolls // 4
    return [
        kit.Question(
            f"A four-sided die is rolled {rolls} times. Its faces come up {listed(counts)} times. "
            "State the null hypothesis, and the count that it expects for each face.",
            f"The die is fair, so each face expects {expected}.",
            2,
        ),
        kit.Question(
            f"A fair die gives {top} or more {face}s {percent(named)} of the time. Would that "
            f"convict at the 5% level if you had named the {face} in advance? And if you had not?",
            f"If named, yes. If not, any face would have done: at most 4 × {percent(named)}, and "
            f"in fact {percent(some_face_chance(rolls, top, sides=4))}. Not proven.",
            4,
        ),
        kit.Question(
            "Find the chi-square score. A fair four-sided die scores over 7.8 about one time in "
            "twenty. What is your verdict?",
            f"{chi_square(counts) * expected} ÷ {expected} = {decimal(chi_square(counts))}. Not "
            f"proven: a fair die does as badly {percent(chi_square_chance(counts))} of the time.",
            4,
        ),
        kit.Question(
            f"A class tests {dice} fair dice, with a test that convicts 5% of fair dice. What is "
            "the chance that at least one is convicted? What should be done with it?",
            f"1 − {power(1 - LEVEL, dice)} = {percent(1 - (1 - LEVEL) ** dice)}. "
            "Test it again, on fresh rolls.",
        ),
        kit.Question(
            f"Stretch. You name a face first, test after each of {rolls} rolls, and stop if the "
            "p-value is ever 5% or less. Why is that unfair to the die?",
            "It must pass every look, and need fail only one. That convicts "
            f"{percent(peeking_chance(rolls, chance='1/4'))} of fair four-sided dice.",
        ),
    ]


LESSON = kit.Lesson(
    title="Is it loaded?",
    level="A climb",
    card=card,
    experiment=kit.Experiment(
        columns=["Game", "My face", *map(str, FACES), "Named?", "Any?"],
        rows=[str(game) for game in range(1, SHEETS + 1)],
        expect=f"A named face gets there {percent(NAMED)} of the time, and some face "
        f"{percent(ANY)}. About {NEEDED} games show that the second is not the first.",
        games={"named": SHEETS, "any": SHEETS},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "loaded-die-pool",
    "How often does an ordinary die look guilty?",
    {"named": NAMED, "any": ANY},
    wrong=[("As rare as a named face", NAMED, "any")],
)
