"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, listed
from dicebook.puzzles.praise_and_blame import flight_chances, second_mean

from .rules import GOOD
from .simulation import CHANGES

PILOTS = 3
_FALL = CHANGES["praised"]
_STARS = [(b - a, chance) for (a, b), chance in flight_chances().items() if a in GOOD]
_VARIANCE = sum((change - _FALL) ** 2 * p for change, p in _STARS) / sum(p for _, p in _STARS)
# So small a sample also has to estimate its own spread, which costs about two more pilots.
NEEDED = kit.games_needed(_FALL, 0, variance=_VARIANCE) + 2
_SHEETS = ((8, 14), (10, 17), (12, 22))  # Sides and a high score, for versions A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = []
    for x, faces, words in ((62, (6, 5), "“Bravo!”"), (178, (2, 1), "“Dreadful!”")):
        shapes += [
            kit.DieAt(x - 21 + 42 * i, 50, kit.Die(face, "you"), 38) for i, face in enumerate(faces)
        ]
        shapes.append(kit.Label(x, 94, words, size=16))
    return kit.Diagram("A high roll is praised, and a low one is scolded.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides, score = _SHEETS[version]
    talents, luck = range(score - sides, sides + 1), Fraction(sides + 1, 2)
    silent = second_mean([score], sides=sides)
    praised = second_mean([score], sides=sides, effect=1)
    return [
        kit.Question(
            f"Talent and luck are now dice with {sides} sides. A pilot scores {score}. List the "
            "talents that they could have, and find the average.",
            f"{listed(talents)}, which average {decimal(Fraction(score, 2), 1)}.",
        ),
        kit.Question(
            "Nobody says a word. What is that pilot’s expected score on the next flight?",
            f"Add {decimal(luck, 1)} for fresh luck, to make {decimal(silent, 1)}.",
        ),
        kit.Question(
            f"An instructor praises everyone who scores {score}. Their next flights average "
            f"{decimal(praised, 1)}. Did the praise help or harm, and by how much?",
            f"It helped, by {decimal(praised - silent, 0)} point, although their scores fell.",
        ),
        kit.Question(
            "A school gives extra lessons to its lowest scorers, and their marks go up. Describe "
            "a fair test of whether the lessons work.",
            "Choose at random which of the low scorers get the lessons. Compare their next marks "
            "with those of the other low scorers.",
            4,
        ),
        kit.Question(
            f"Stretch. A pilot scores {score} on the second flight. What is your best estimate of "
            "their first score? Does this mean that pilots move away from the average?",
            f"{decimal(silent, 1)} again, since the flights differ only in their luck. No: the "
            "spread is the same on both.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Praise and blame",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Pilots", *(f"Change {n}" for n in range(1, PILOTS + 1))],
        rows=list(CHANGES),
        expect=f"The praised change by {decimal(_FALL)} points on average, and the scolded by "
        f"{decimal(CHANGES['scolded'])}. About {NEEDED} pilots of a kind show that it is not zero.",
        games=dict.fromkeys(CHANGES, PILOTS),
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "praise-and-blame-pool",
    "How did the scores change?",
    CHANGES,
    wrong=[("No change", 0)],
    unit="points",
    scores=(-5, 5),
)
