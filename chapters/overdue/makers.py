"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import plural, power
from dicebook.puzzles.overdue import due_chance, wait_chances


def after_drought(name: str, sides: int, drought: int, rolls: int) -> kit.Exercise:
    hit = Fraction(1, sides)
    return kit.Exercise(
        name,
        "Warm-up",
        f"A fair die with {sides} sides, numbered from 1, has gone {drought} rolls without a "
        f"{sides}. What is the chance of at least one {sides} in the next {rolls} rolls?",
        sum(wait_chances(drought + rolls, drought, chance=hit).values(), Fraction(0)),
        hint="Which rolls are still left to chance?",
        solution=f"Only the next {rolls} rolls matter. They all miss with chance "
        f"{power(1 - hit, rolls)}. Take that from 1.",
        traps=[
            (
                due_chance(drought + rolls - 1, chance=hit),
                "That treats the rolls that have already missed as still to come.",
            ),
            (rolls * hit, "That adds up chances that overlap."),
        ],
    )


def shortfall(name: str, rolls: int, sixes: int, more: int) -> kit.Exercise:
    return kit.Exercise(
        name,
        "Practice",
        f"A fair die has given only {plural(sixes, 'six', 'sixes')} in {rolls} rolls. You roll it "
        f"{more} more times. How many sixes do you expect in all {rolls + more} rolls?",
        sixes + more // 6,
        hint="The first rolls are settled. What do you expect from the rest?",
        solution=f"The new rolls average {more} ÷ 6 = {more // 6} sixes. Add the {sixes} so far.",
        traps=[
            ((rolls + more) // 6, "That expects the die to make up for the missing sixes."),
            (more // 6, "That is the new rolls alone. Add what you have already."),
        ],
        asks="count",
    )


def pooling(name: str, few: int, many: int) -> kit.Exercise:
    sheets = (few, 3, many)
    return kit.Exercise(
        name,
        "Practice",
        f"Three friends bet on a die. One wins 1 bet out of {few}, another 1 out of 3, and the "
        f"last 1 out of {many}. What share of all their bets were won?",
        Fraction(len(sheets), sum(sheets)),
        hint="Give each bet one vote.",
        solution=f"Pool them: there are {len(sheets)} wins in {sum(sheets)} bets.",
        traps=[
            (
                sum(Fraction(1, bets * len(sheets)) for bets in sheets),
                "That averages the three shares, so a few bets count as much as many.",
            )
        ],
    )


AFTER_DROUGHT = kit.Maker(
    "overdue-after-drought",
    after_drought,
    {"sides": (6, 10, 12, 20), "drought": range(7, 16), "rolls": (2, 3, 4)},
    called="The next rolls after a drought",
)
SHORTFALL = kit.Maker(
    "overdue-shortfall",
    shortfall,
    {"rolls": (24, 30, 36, 42), "sixes": (1, 2), "more": (60, 90, 120, 300, 600)},
    called="Is a shortfall made up?",
)
POOLING = kit.Maker(
    "overdue-pooling",
    pooling,
    {"few": (1, 2), "many": range(7, 16)},
    called="Pool three sets of results",
)
