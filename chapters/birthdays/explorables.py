"""Count the pairs, fill the room, and load the dice."""

from fractions import Fraction
from math import comb

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles import birthdays

from .rules import DAYS, ROOM, SIDES

_MOST_PEOPLE = 80
_SQUARE, _LEFT, _TOP = 220, 100, 24


def pairs(people: int) -> kit.View:
    seats = kit.props.ring(people, 200, 146, 116, 116)
    shapes: list[kit.Shape] = []
    for person in reversed(range(people - 1)):
        # One stroke goes out to each later seat, and back.
        fan = [point for other in seats[person + 1 :] for point in (seats[person], other)]
        shapes.append(kit.Path(fan, "faint", 0.6) if person else kit.Path(fan, "you", 1.8))
    for person, (x, y) in enumerate(seats):
        shapes.append(kit.Box(x - 7, y - 7, 14, 14, "plain" if person else "you", 7, solid=True))
    shapes.append(kit.Label(200, 11, "You", "you", size=15, bold=True))
    threads = plural(comb(people, 2), "pair")
    summary = f"{people} people make {threads}, and you are in {people - 1}."
    return [kit.Diagram(summary, 400, 274, shapes)]


def room(people: int, days: int) -> kit.View:
    sizes = range(1, _MOST_PEOPLE + 1)
    anyone = {size: birthdays.match_chance(size, days=days) for size in sizes}
    mine = {size: birthdays.my_match_chance(size, days=days) for size in sizes}
    chart = kit.Chart(
        f"With {days:,} days in the year, a match is at least as likely as not from "
        f"{birthdays.people_needed(days=days)} people.",
        kit.Axis("People in the room", (0, _MOST_PEOPLE), whole=True),
        kit.Axis("Probability", (0, 1), percent=True),
        [
            kit.Rule(Fraction(1, 2), "faint"),
            kit.Line(list(anyone.items()), "exact", "Any match"),
            kit.Line(list(mine.items()), "wrong", "A match with you"),
            kit.Dots([(people, anyone[people])], "exact"),
            kit.Dots([(people, mine[people])], "wrong"),
        ],
        height=230,
    )
    stats = [
        kit.Stat("Any match", percent(anyone[people]), tone="exact"),
        kit.Stat("A match with you", percent(mine[people]), tone="wrong"),
    ]
    return [kit.Stats(stats), chart]


def loaded(weight: int, dice: int) -> kit.View:
    weights = [1] * (SIDES - 1) + [weight]
    shapes: list[kit.Shape] = [kit.Box(_LEFT, _TOP, _SQUARE, _SQUARE, "faint", 0)]
    along = 0.0
    for face, share in enumerate(weights, 1):
        side, x, y = _SQUARE * share / sum(weights), _LEFT + along, _TOP + along
        shapes += [
            kit.Path([(x, _TOP), (x, _TOP + _SQUARE)], "faint", 0.6),
            kit.Path([(_LEFT, y), (_LEFT + _SQUARE, y)], "faint", 0.6),
            kit.Box(x, y, side, side, "exact", 0, solid=True),
            kit.Label(x + side / 2, _TOP - 11, str(face)),
            kit.Label(_LEFT - 11, y + side / 2, str(face)),
        ]
        along += side
    shaded = percent(birthdays.loaded_match_chance(2, weights))
    summary = f"For two dice, the matches are the squares on the diagonal: {shaded} of the area."
    stats = [
        kit.Stat.chance(
            f"A match among {dice} dice", birthdays.loaded_match_chance(dice, weights), "exact"
        ),
        kit.Stat.chance("If they were fair", birthdays.average_face_chance(dice, weights), "wrong"),
    ]
    return [kit.Stats(stats), kit.Diagram(summary, 400, _TOP + _SQUARE + 4, shapes)]


PAIRS = kit.Explorable(
    "birthdays-pairs",
    "A thread for every pair",
    [kit.Slider("people", "People", 5, 2, 30)],
    pairs,
    "Try 5 people, then 10, then 20. Do the pairs just double?",
)
FILLING = kit.Explorable(
    "birthdays-room",
    "Fill the room",
    [
        kit.Slider("people", "People", ROOM, 2, _MOST_PEOPLE),
        kit.Slider("days", "Days in a year", DAYS, 5, 1500, 5),
    ],
    room,
    "How likely is a match in your class? Does a year four times as long need four "
    "times the people?",
)
LOADED = kit.Explorable(
    "birthdays-loaded",
    "Load the dice",
    [
        kit.Slider("weight", "A six is likelier by", 3, 1, 8, unit="×"),
        kit.Slider("dice", "Dice", 2, 2, SIDES),
    ],
    loaded,
    "Can any loading make a match rarer than it is with fair dice?",
)
