"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction
from math import comb

from dicebook import parts as kit
from dicebook.formats import percent, power
from dicebook.puzzles.birthdays import added_pairs_chance, match_chance, my_match_chance


def all_new(people: int, days: int) -> str:
    """The product for no match, from the second person on."""
    return " × ".join(f"{days - taken}/{days}" for taken in range(1, people))


def _picking(people: int, numbers: int) -> str:
    return (
        f"There are {people} people, and you are one of them. Each picks a whole number from 1 to "
        f"{numbers} at random, without seeing the others."
    )


def handshakes(name: str, people: int) -> kit.Exercise:
    return kit.Exercise(
        name,
        "Warm-up",
        f"At a party of {people} people, each shakes hands once with everybody else. How many "
        "handshakes is that?",
        comb(people, 2),
        hint="How many hands does each person shake? How many people take part in a handshake?",
        solution=f"Each shakes {people - 1} hands. That counts every handshake twice, so there are "
        f"{people} × {people - 1} ÷ 2 = {comb(people, 2)}.",
        traps=[
            (people - 1, "Those are just one person’s handshakes."),
            (people * (people - 1), "That counts each handshake from both ends."),
        ],
        asks="count",
    )


def any_match(name: str, people: int, numbers: int) -> kit.Exercise:
    chance = match_chance(people, days=numbers)
    return kit.Exercise(
        name,
        "Practice",
        f"{_picking(people, numbers)} What is the probability that at least two pick the same?",
        chance,
        hint="Find the probability that all are different. Each must miss every number so far.",
        solution=f"All are different with probability {all_new(people, numbers)}, which is "
        f"{percent(1 - chance)}. Take that from 1.",
        traps=[
            (my_match_chance(people, days=numbers), "That counts only the matches with you."),
            (
                added_pairs_chance(people, days=numbers),
                "That adds up the pairs, and they overlap.",
            ),
            (1 - chance, "That is the probability that all are different."),
        ],
    )


def my_match(name: str, people: int, numbers: int) -> kit.Exercise:
    chance, miss = my_match_chance(people, days=numbers), Fraction(numbers - 1, numbers)
    return kit.Exercise(
        name,
        "Practice",
        f"{_picking(people, numbers)} Find the probability that somebody else picks your number.",
        chance,
        hint="The others may match each other as much as they like. They have one number to miss.",
        solution=f"The {people - 1} others all miss yours with probability "
        f"{power(miss, people - 1)}, which is {percent(1 - chance)}. Take that from 1.",
        traps=[
            (match_chance(people, days=numbers), "That is any match. This time it must be yours."),
            ((people - 1) * (1 - miss), "That adds the chances, but several people can match you."),
        ],
    )


HANDSHAKES = kit.Maker(
    "birthdays-handshakes", handshakes, {"people": range(6, 31)}, called="Count the handshakes"
)
ANY_MATCH = kit.Maker(
    "birthdays-any",
    any_match,
    {"people": (3, 4, 5), "numbers": range(10, 21)},
    called="Any two pick the same number",
)
MY_MATCH = kit.Maker(
    "birthdays-mine",
    my_match,
    {"people": (4, 5, 6), "numbers": range(8, 16)},
    called="Somebody picks your number",
)
