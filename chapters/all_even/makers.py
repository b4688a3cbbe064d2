"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.puzzles.all_even import expected_rolls, kept_chance, smaller_die_rolls

_NUMBERS = {"sides": (6, 8, 10, 12, 20), "spoilers": range(1, 8)}


def _rules(sides: int, spoilers: int) -> str:
    return (
        f"A fair die has {sides} sides, numbered from 1. You roll it until it shows {sides}, and "
        f"call those rolls a run. If any roll was {listed(range(1, spoilers + 1), 'or')}, you "
        "throw the whole run away. Otherwise you keep it."
    )


def share_kept(name: str, sides: int, spoilers: int) -> kit.Exercise | None:
    if spoilers > sides - 2:
        return None
    return kit.Exercise(
        name,
        "Warm-up",
        f"{_rules(sides, spoilers)} What is the chance that a run is kept?",
        kept_chance(sides=sides, allowed=range(spoilers + 1, sides)),
        hint="Some faces only make you roll again. Which faces settle the fate of a run?",
        solution=f"{spoilers + 1} faces settle a run, and each is as likely as the others to come "
        f"first. Only the {sides} keeps it.",
        traps=[
            (Fraction(sides - spoilers, sides), "That only gets the run past its first roll."),
            (Fraction(1, sides), "That is a run of one roll. Longer ones can be kept too."),
        ],
    )


def mean_kept(name: str, sides: int, spoilers: int) -> kit.Exercise | None:
    if spoilers > sides - 2:
        return None
    allowed = range(spoilers + 1, sides)
    return kit.Exercise(
        name,
        "Stretch",
        f"{_rules(sides, spoilers)} How many rolls does a kept run have, on average, counting "
        "the last?",
        expected_rolls(sides=sides, allowed=allowed),
        hint="Stop as soon as the run is either finished or spoiled. How long is that wait?",
        solution=f"{spoilers + 1} of the {sides} faces settle a run, so that takes {sides} ÷ "
        f"{spoilers + 1} rolls on average, whichever of them does it.",
        traps=[
            (
                smaller_die_rolls(sides=sides, allowed=allowed),
                "That takes faces off the die. But long runs are the likeliest to be thrown away.",
            ),
            (sides, "That is the average of all runs, kept or not."),
        ],
        asks="number",
        places=2,
    )


SHARE_KEPT = kit.Maker(
    "all-even-share-kept", share_kept, _NUMBERS, called="The chance that a run is kept"
)
MEAN_KEPT = kit.Maker(
    "all-even-mean-kept", mean_kept, _NUMBERS, called="The mean length of a kept run"
)
