"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, plural
from dicebook.puzzles.praise_and_blame import lasting_share, second_mean

ALL_LASTS = "That expects the luck to come back, as well as the talent."
NONE_LASTS = "That is the average of all pilots. This one keeps their talent."


def next_flight(name: str, talent: int, luck: int, short: int) -> kit.Exercise:
    score, mean = 6 * (talent + luck) - short, Fraction(7, 2) * (talent + luck)
    return kit.Exercise(
        name,
        "Practice",
        f"A pilot rolls {plural(talent, 'ordinary die', 'ordinary dice')} for talent, once. "
        f"Each flight scores that total plus {plural(luck, 'fresh die', 'fresh dice')} for luck. "
        f"The first flight scores {score} points. What is the expected score of the second?",
        second_mean([score], talent=talent, luck=luck),
        hint="On average, each die holds an equal share of the first score.",
        solution=f"The talent averages {score} × {lasting_share(talent=talent, luck=luck)}, and "
        f"fresh luck adds {luck} × 3.5.",
        traps=[(score, ALL_LASTS), (mean, NONE_LASTS)],
        asks="number",
        places=2,
    )


def true_effect(name: str, sides: int, score: int, effect: int) -> kit.Exercise:
    silent, coached = (second_mean([score], sides=sides, effect=e) for e in (0, effect))
    return kit.Exercise(
        name,
        "Stretch",
        f"Each pilot rolls a die with {sides} sides, numbered from 1, for talent. A flight scores "
        f"that plus a fresh roll for luck. All who score {score} get coaching, and their next "
        f"flights average {decimal(coached, 1)}. How many points does the coaching add?",
        coached - silent,
        hint="What would they have averaged with no coaching?",
        solution=f"Their talent averages half of {score}, and fresh luck adds "
        f"{decimal(Fraction(sides + 1, 2), 1)}. So they would have averaged {decimal(silent, 1)} "
        "anyway. Take that from what they did average.",
        traps=[(coached - score, "That is the whole change. Some of it is only a change of luck.")],
        asks="number",
        places=1,
    )


NEXT_FLIGHT = kit.Maker(
    "praise-and-blame-next-flight",
    next_flight,
    {"talent": (1, 2, 3, 4), "luck": (1, 2, 3), "short": range(4)},
    called="Expect the second score",
)
TRUE_EFFECT = kit.Maker(
    "praise-and-blame-true-effect",
    true_effect,
    {"sides": (6, 8, 10, 12), "score": (2, 3, 4, 5), "effect": (-2, -1, 1, 2, 3)},
    called="The true effect of coaching",
)
