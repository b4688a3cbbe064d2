"""Refill the bag, and repaint the trick die."""

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles.trick_die import next_chance, trick_chance, turned_chance

from .rules import FAIR, SEEN

_MOST_SIXES = 12


def any_bag(sixes: int, fair: int, tricks: int, painted: int) -> kit.View:
    faces = (6,) * painted + (1, 2, 3, 4, 5)[: 6 - painted]
    runs = [(6,) * length for length in range(_MOST_SIXES + 1)]
    chances = [trick_chance(run, fair=fair, tricks=tricks, faces=faces) for run in runs]
    again = next_chance(runs[sixes], fair=fair, tricks=tricks, faces=faces)
    stats = [
        kit.Stat.chance("It is a trick die", chances[sixes], "exact"),
        kit.Stat.chance("The next roll is a six", again),
    ]
    tips = next((length for length, chance in enumerate(chances) if 2 * chance > 1), None)
    if tips is None:
        point = f"Even {_MOST_SIXES} sixes running leave a fair die at least as likely."
    elif tips:
        point = f"It takes {plural(tips, 'six', 'sixes')} to make a trick die the likelier."
    else:
        point = "A trick die is the likelier before anything is rolled."
    chart = kit.Chart(
        f"The bag starts at {percent(chances[0])}. {point}",
        kit.Axis("Sixes in a row", whole=True),
        kit.Axis("Chance of a trick die", (0, 1), percent=True),
        [
            kit.Line([(len(run), turned_chance(run)) for run in runs], "wrong", "Turning it round"),
            kit.Line(list(enumerate(chances)), "exact", "The truth", dots=True),
            kit.Dots([(sixes, chances[sixes])], "you", radius=7),
        ],
        height=230,
    )
    return [kit.Stats(stats), chart]


ANY_BAG = kit.Explorable(
    "trick-die-any-bag",
    "Refill the bag",
    [
        kit.Slider("sixes", "Sixes seen", len(SEEN), 0, _MOST_SIXES),
        kit.Slider("fair", "Fair dice", FAIR, 1, 999),
        kit.Slider("tricks", "Trick dice", 1, 1, 20),
        kit.Slider("painted", "Sixes on a trick die", 6, 2, 6),
    ],
    any_bag,
    "How many sixes would you want before you accuse? And if the cheat has painted only three?",
)
