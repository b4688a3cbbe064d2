"""The card, the class experiment and the worksheets."""

from dicebook import parts as kit
from dicebook.formats import out_of
from dicebook.puzzles.six_six import (
    appear_chances,
    expected_rolls,
    mean_gap,
    race_chance,
    rolls_variance,
)

from .rules import LETTERS, PAIRS, SIX_FIVE, SIX_SIX, spelt

GAMES = 6
WAITS = {bet: expected_rolls(bet, faces=LETTERS) for bet in map(spelt, PAIRS)}
NEEDED = kit.games_needed(
    *WAITS.values(), variance=sum(rolls_variance(bet, faces=LETTERS) for bet in WAITS), raced=True
)
_SIDES = (3, 4, 5)  # For versions A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        *kit.roll_at(58, 65, SIX_SIX, 44, "you"),
        *kit.roll_at(182, 65, SIX_FIVE, 44),
    ]
    shapes.append(kit.Label(120, 65, "or", size=15))
    return kit.Diagram("A six and a six, or a six and a five.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides = _SIDES[version]
    faces = "ABCDE"[:sides]
    same, mixed, sandwich = (expected_rolls(word, faces=faces) for word in ("AA", "AB", "ABA"))
    in_three = [out_of(appear_chances(word, 3, faces=faces)[-1], sides**3) for word in ("AB", "AA")]
    return [
        kit.Question(
            f"A spinner has {sides} equal parts, lettered A to {faces[-1]}. In three spins, what "
            "is the chance of seeing AB (an A, and straight after it a B)? And of seeing AA?",
            f"AB: {in_three[0]}. AA: {in_three[1]}, since AAA must be counted only once.",
        ),
        kit.Question(
            "Draw a track for AA and one for AB, with an arrow for every spin. Ring the arrow "
            "that differs.",
            "From the middle square, every miss sends AA back to the start. On the AB track, "
            "another A stays put.",
            5,
        ),
        kit.Question(
            f"The wait for an A averages {sides} spins. Write an equation for w, the average wait "
            "for AA, and solve it.",
            f"w = {sides} + 1 + ({sides - 1}/{sides})w, so w = {same}.",
            4,
        ),
        kit.Question(
            "What is the average wait for AB? And for ABA?",
            f"AB gives itself no head start, so {mixed}. ABA leaves an A in hand, so "
            f"{mean_gap('ABA', faces=faces)} + {sides} = {sandwich}.",
        ),
        kit.Question(
            "Stretch. AB races AA on one spinner. Which is likelier to come first? Would BA do "
            "better against AA?",
            "Neither: after an A, the next spin is as likely to be A as B. BA does better, winning "
            f"{race_chance('BA', 'AA', faces=faces)}, as it can finish on the A that starts AA.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Six, six",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Game", "Letters until EE", "Score", "Letters until EO", "Score"],
        rows=[str(game) for game in range(1, GAMES + 1)],
        expect=f"EE takes {WAITS['EE']} rolls on average, and EO takes {WAITS['EO']}. About "
        f"{NEEDED} games of each tell them apart. Check that no game borrows the last roll of the "
        "one before, which would hide the difference.",
        games=dict.fromkeys(WAITS, GAMES),
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "six-six-pool",
    "How long did each pair take?",
    WAITS,
    [("Same chance, same wait", mean_gap("EE", faces=LETTERS), "EE")],
    "rolls",
    (2, None),
)
