"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import both, percent, power
from dicebook.puzzles.overdue import (
    drought_chance,
    due_chance,
    mean_sheet_share,
    pooled_share,
    share_chances,
)

from .rules import DROUGHT, SHEET
from .simulation import AVERAGED, POOLED

SHEETS = 4  # For a pair: two each.
_SPREAD = sum(p * (share - AVERAGED) ** 2 for share, p in share_chances(SHEET, DROUGHT).items())
NEEDED = kit.games_needed(AVERAGED, POOLED, variance=_SPREAD)
_VERSIONS = ((3, 6), (4, 8), (5, 10))  # A spinner's parts, and its drought.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.Box(174, 37, 56, 56, "you", 28),
        kit.DieAt(202, 65, kit.Die("?", "you"), 34),
    ]
    for at, face in enumerate((3, 1, 4, 4, 2, 5, 1, 3, 5, 2)):
        shapes.append(kit.DieAt(26 + 31 * (at % 5), 49 + 32 * (at // 5), kit.Die(face), 26))
    return kit.Diagram("Ten rolls with no six, and one roll to come.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    parts, drought = _VERSIONS[version]
    gold, more = Fraction(1, parts), 100 * parts
    return [
        kit.Question(
            f"A spinner has {parts} equal parts, and one is gold. What is the chance that its "
            f"first {drought + 1} spins all miss the gold?",
            f"{power(1 - gold, drought + 1)} = {percent(1 - due_chance(drought, chance=gold))}.",
        ),
        kit.Question(
            f"The first {drought} spins have all missed. What is the chance that the next misses "
            "too? Why is that not your first answer?",
            f"{1 - gold}. The earlier spins are settled, and the next is independent of them.",
        ),
        kit.Question(
            f"After those {drought} misses, you spin {more} more times. How many golds do you "
            "expect in all? What share of all the spins is that?",
            f"{more * gold} golds, or {percent(more * gold / (more + drought))}. The share nears "
            f"{gold}, though the missing golds are never made up.",
        ),
        kit.Question(
            f"One sheet has 1 gold in 1 ring. Another has 1 gold in {2 * parts - 1} rings. Average "
            "their two shares. Then pool their rings. Why do the answers differ?",
            f"The average is {both((1 + Fraction(1, 2 * parts - 1)) / 2)}, and pooling gives "
            f"{Fraction(2, 2 * parts)}. Averaging gives a lone ring as much say as all the rest.",
            4,
        ),
        kit.Question(
            "Stretch. A sheet is three spins, and you ring each spin that follows a miss. List the "
            "eight patterns. What share of golds do the sheets with a ring average?",
            f"{both(mean_sheet_share(3, 1, chance=gold))}, though pooling gives "
            f"{pooled_share(3, 1, chance=gold)}. Weight each pattern by its chance, and leave out "
            "the two that start with two golds.",
            7,
        ),
    ]


LESSON = kit.Lesson(
    title="Overdue",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=[
            "Sheet",
            f"The {SHEET} rolls, in order, with their rings",
            "Rings",
            "Ringed sixes",
        ],
        rows=[str(sheet + 1) for sheet in range(SHEETS)],
        expect=f"{percent(drought_chance(SHEET - 1, DROUGHT))} of sheets have a ring. Their shares "
        f"average {percent(AVERAGED)}, and about {NEEDED} of them tell that from {POOLED}. "
        f"Pooled, the same rings give about {percent(POOLED)}.",
        games={"": SHEETS},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "overdue-pool",
    "How often is a ringed roll a six?",
    {"": POOLED},
    wrong=[("It is due", due_chance(DROUGHT))],
    averaged="Average of the sheets",
)
