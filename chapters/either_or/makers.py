"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles.either_or import any_chance, multiplied_any_chance

from .diagrams import sizes

_TWICE = "That counts the overlap twice. Take it off once."
_MULTIPLIED = "That multiplies, but these events are not independent."


def either_club(name: str, pupils: int, art: int, band: int, both: int) -> kit.Exercise:
    either = art + band - both
    return kit.Exercise(
        name,
        "Warm-up",
        f"Of {pupils} pupils, {art} do art (A) and {band} are in the band (B). Of these, {both} do "
        "both. A pupil is picked at random. Find the probability P(A ∪ B).",
        Fraction(either, pupils),
        hint="A ∪ B is everyone in at least one hoop. Count each of them once.",
        solution=f"There are {art} + {band} − {both} = {either} pupils in the hoops, out of "
        f"{pupils}.",
        traps=[
            (Fraction(art + band, pupils), _TWICE),
            (Fraction(both, pupils), "That is A ∩ B, the overlap alone."),
            (Fraction(either - both, pupils), "“Or” includes the pupils who do both."),
        ],
    )


def red_or_total(name: str, red: int, total: int) -> kit.Exercise | None:
    hand = [f"red {red}", f"total {total} or more"]
    n = sizes(hand)
    if not n["AB"]:
        return None
    first, second = n["A"] + n["AB"], n["B"] + n["AB"]
    return kit.Exercise(
        name,
        "Practice",
        f"You roll a fair red die and a fair blue one. What is the probability that the red die "
        f"shows {red}, or the total is {total} or more, or both?",
        any_chance(hand),
        hint="Count the rolls for each event, and then the rolls that they share.",
        solution=f"Add the two counts, and take off the overlap: {first} + {second} − {n['AB']} = "
        f"{36 - n['']} of the 36 rolls.",
        traps=[(Fraction(first + second, 36), _TWICE), (multiplied_any_chance(hand), _MULTIPLIED)],
    )


EITHER_CLUB = kit.Maker(
    "either-or-club",
    either_club,
    {"pupils": (30, 32, 40), "art": (12, 14, 15), "band": (9, 11, 13), "both": (3, 4, 5)},
    called="The addition rule, from counts",
)
RED_OR_TOTAL = kit.Maker(
    "either-or-red-or-total",
    red_or_total,
    {"red": range(1, 7), "total": range(6, 12)},
    called="One event or another, with two dice",
)
