"""The card, the class experiment and the worksheets."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from dicebook import parts as kit
from dicebook.formats import both, decimal, percent
from dicebook.puzzles.two_cups import win_chance

from .rules import BIG, CUPS, SMALL, Cup
from .simulation import CHANCES

GAMES = 8
NEEDED = kit.games_needed(CHANCES[SMALL], CHANCES[BIG], raced=True)
_MANY = 10
# For versions A, B and C: a die's sides and two targets; a spinner's mean and spread, and √spins.
_DICE = ((4, 3, 2), (8, 6, 3), (10, 8, 4))
_SPINNERS = ((10, 4, 5), (20, 6, 10), (15, 2, 4))


def _cup(cup: Cup, x: float) -> Iterator[kit.Shape]:
    """A cup with its dice heaped inside, centred on `x`."""
    columns = 2 if cup.dice <= 4 else 4
    foot, top = 14 * columns + 4, 94 - 28 * ceil(cup.dice / columns)
    yield kit.Path(
        [(x - foot - 12, top), (x - foot, 108), (x + foot, 108), (x + foot + 12, top)], width=3
    )
    for place, face in enumerate((2, 5, 3, 6, 1, 4, 4, 2, 6, 3, 5, 1)[: cup.dice]):
        row, column = divmod(place, columns)
        beside = min(columns, cup.dice - row * columns) - 1
        yield kit.DieAt(x + 28 * column - 14 * beside, 91 - 28 * row, kit.Die(face), 26)


def card() -> kit.Diagram:
    shapes = [*_cup(SMALL, 48), *_cup(BIG, 165)]
    return kit.Diagram("A cup of three dice, and a cup of twelve.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    (sides, target, low), (mean, each, root) = _DICE[version], _SPINNERS[version]
    faces, spins = range(1, sides + 1), root**2
    one, two, many = (win_chance(dice, target=target, faces=faces) for dice in (1, 2, _MANY))
    low_two, low_many = (win_chance(dice, target=low, faces=faces) for dice in (2, _MANY))
    stray = Fraction(each, root)
    return [
        kit.Question(
            f"A fair die is numbered from 1 to {sides}. What is the chance that it shows {target} "
            f"or more? That two such dice average {target} or more?",
            f"One die: {both(one)}. Two need a total of {2 * target}: {both(two)}.",
            4,
        ),
        kit.Question(
            f"To average {target} or more, would you rather throw 2 of these dice, or {_MANY}? "
            "Explain without calculating.",
            "The small cup. The target is above the mean, and a small cup strays further. "
            f"The big one wins {percent(many)} of the time.",
        ),
        kit.Question(
            f"Now you need to average only {low} or more. Which would you choose, and why?",
            "The big cup. The target is below the mean, so only straying can lose. "
            f"It wins {percent(low_many)}, against {percent(low_two)}.",
        ),
        kit.Question(
            f"A spinner’s score has mean {mean} and standard deviation {each}. Find the mean and "
            f"the standard deviation of the total of {spins} spins.",
            f"The mean is {decimal(spins * mean, 0)}. The variance is {spins} × {each**2}, so the "
            f"standard deviation is {root * each}, and not {spins * each}.",
            4,
        ),
        kit.Question(
            f"Stretch. Between what two values will the average of those {spins} spins land, "
            "about 95% of the time?",
            f"Its standard deviation is {decimal(stray, 1)}. Two of those on each side of the "
            f"mean run from {decimal(mean - 2 * stray, 1)} to {decimal(mean + 2 * stray, 1)}.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Two cups",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Cup", "Wins (tally)", "Losses (tally)", "Games"],
        rows=[cup.name for cup in CUPS],
        expect=f"The small cup wins {percent(CHANCES[SMALL])} of the time, and the big cup "
        f"{percent(CHANCES[BIG])}. About {NEEDED} games with each tell them apart. One pair’s "
        "games may well point the wrong way: they are a small cup too.",
        games={cup.name: GAMES for cup in CUPS},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "two-cups-pool",
    "Which cup wins more often?",
    {cup.name: chance for cup, chance in CHANCES.items()},
    wrong=[("It cannot matter", CHANCES[SMALL], BIG.name)],
)
