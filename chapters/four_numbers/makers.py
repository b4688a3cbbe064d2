"""Questions with fresh numbers, for practice and quizzes."""

from itertools import combinations

from dicebook import parts as kit
from dicebook.puzzles.four_numbers import overlap, sum_counts, win_chance

_RULES = "A roll “makes” a number if any two of its dice add up to it."


def either(name: str, dice: int, pair: tuple[int, int]) -> kit.Exercise | None:
    first, second = pair
    counts, both, outcomes = sum_counts(dice=dice), overlap(first, second, dice=dice), 6**dice
    if not both:
        return None
    added = counts[first] + counts[second]
    won = int(win_chance(pair, dice=dice) * outcomes)
    return kit.Exercise(
        name,
        "Warm-up",
        f"{_RULES} Of the {outcomes} outcomes of {dice} dice, {counts[first]} make {first}, "
        f"{counts[second]} make {second}, and {both} make both. How many outcomes make at least "
        "one of the two numbers?",
        won,
        hint="If you add the first two counts, which outcomes have you counted twice?",
        solution=f"By the addition rule, {counts[first]} + {counts[second]} − {both} = {won}.",
        traps=[
            (added, "That counts the outcomes that make both twice."),
            (won - both, "That takes the overlap off twice. An outcome that makes both counts."),
        ],
        asks="count",
    )


def partner(name: str, held: int, pair: tuple[int, int]) -> kit.Exercise | None:
    counts, outcomes = sum_counts(), 6**4
    rare, common = sorted(pair, key=counts.__getitem__)
    chances = {number: win_chance([held, number]) for number in pair}
    # The question has a point only when the rarer number is the better partner.
    if held in pair or counts[rare] == counts[common] or chances[rare] <= chances[common]:
        return None
    new = {number: counts[number] - overlap(held, number) for number in pair}
    facts = " ".join(
        f"Of the {counts[number]} that make {number}, {overlap(held, number)} also make {held}."
        for number in pair
    )
    return kit.Exercise(
        name,
        "Practice",
        f"{_RULES} Four dice have {outcomes} outcomes, and {counts[held]} make {held}. {facts} "
        f"You name {held} and either {pair[0]} or {pair[1]}, and win if the roll makes one of "
        "your numbers. With the better choice, what is your chance of winning?",
        chances[rare],
        hint="How many new outcomes does each number bring?",
        solution=f"{common} brings {new[common]} new outcomes, and {rare} brings {new[rare]}. Take "
        f"{rare}, and win {counts[held]} + {new[rare]} of the {outcomes}.",
        traps=[
            (chances[common], "That backs the favourite. More of its outcomes are already yours."),
            (
                win_chance([held]) + win_chance([common]),
                "That adds the chances of events that overlap, so it counts some outcomes twice.",
            ),
        ],
    )


_PAIRS = list(combinations(range(2, 13), 2))

EITHER = kit.Maker(
    "four-numbers-either",
    either,
    {"dice": (3, 4), "pair": _PAIRS},
    called="Count the outcomes that make either number",
)
PARTNER = kit.Maker(
    "four-numbers-partner",
    partner,
    {"held": range(2, 13), "pair": _PAIRS},
    called="Choose the better partner",
)
