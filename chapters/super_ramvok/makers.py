"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction
from itertools import combinations, pairwise

from dicebook import parts as kit
from dicebook.formats import listed, plural
from dicebook.puzzles import ramvok

from .faces import brief
from .policies import turns_to_buy
from .rules import Faces, full_die

_RULES = (
    "After each turn you either take the number as your prize and stop, or give it up and go on. "
    "On your last turn you must take it."
)


def two_turns(name: str, faces: Faces) -> kit.Exercise:
    _, one, two = ramvok.profits_by_turns(faces, 0, 2)
    return kit.Exercise(
        name,
        "Warm-up",
        f"A spinner is equally likely to give {listed(faces, 'or')}. You have two turns. {_RULES} "
        "With best play, what is your expected prize, in points?",
        two,
        hint="What is the last turn worth? Which first spins would you swap for that?",
        solution=f"The last turn is worth the mean, {brief(one)}. Swap anything lower for that: "
        f"({' + '.join(brief(max(Fraction(face), one)) for face in faces)})/{len(faces)}.",
        traps=[(one, "That is one average spin. It leaves out your right to refuse it.")],
        asks="number",
        places=2,
    )


def best_profit(name: str, sides: int, cost: Fraction) -> kit.Exercise | None:
    die = full_die(sides)
    best = ramvok.best_game(die, cost)
    turns = turns_to_buy(best)
    if not 2 <= turns <= 4:
        return None
    prizes = ramvok.profits_by_turns(die, 0, turns + 1)
    hasty = ramvok.above_average_game(die, cost).profit
    traps = [
        (prizes[turns], "That is the prize. Now pay for the turns."),
        (hasty, "That takes anything above average, as if only one turn were ever left."),
    ]
    return kit.Exercise(
        name,
        "Stretch",
        f"A fair die is numbered 1 to {sides}. You buy as many turns as you like, in advance and "
        f"with no refunds, and roll once on each. A turn costs {brief(cost)} of a point. "
        f"{_RULES} What is your best expected profit, in points?",
        best.profit,
        hint="Value one turn, then two, and so on, until a turn adds less than it costs.",
        solution=f"Turns 1 to {turns + 1} add "
        f"{listed(brief(more - less, 3) for less, more in pairwise(prizes))} to the prize. Buy "
        f"{plural(turns, 'turn')}, for a prize of {brief(prizes[turns], 3)} less "
        f"{brief(cost * turns)}.",
        traps=[trap for trap in traps if trap[0] != best.profit],
        asks="number",
        places=2,
    )


TWO_TURNS = kit.Maker(
    "super-ramvok-two-turns",
    two_turns,
    {"faces": list(combinations((1, 2, 3, 5, 6, 8, 10, 12), 4))},
    called="Stop or go on, with two turns",
)
BEST_PROFIT = kit.Maker(
    "super-ramvok-best-profit",
    best_profit,
    {"sides": (4, 5, 6, 8, 10, 12), "cost": [Fraction(n, 10) for n in range(2, 10)]},
    called="The best expected profit",
)
