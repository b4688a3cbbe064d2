"""Where two numbers overlap, and every outcome that a pick wins."""

from fractions import Fraction
from functools import lru_cache
from itertools import product

from dicebook import parts as kit
from dicebook.formats import listed, percent, plural
from dicebook.puzzles.four_numbers import overlap, sum_counts

from . import rules

# Four ten-sided dice fill a square of 100 by 100 cells, the finest that a phone can show.
_MOST_DICE, _MOST_SIDES = 4, 10
_KEY: list[tuple[str, kit.Tone]] = [
    ("Lost", "faint"),
    ("Makes one of your numbers", "exact"),
    ("Makes two or more", "you"),
]


def overlaps(first: int, second: int, dice: int) -> kit.View:
    return [_bars(first, second, dice), _heat(first, second, dice)]


def _bars(first: int, second: int, dice: int) -> kit.Diagram:
    """The two events, laid along the sample space so that what they share lines up."""
    counts, outcomes = sum_counts(dice=dice), rules.SIDES**dice
    one, other, both = counts[first], counts[second], overlap(first, second, dice=dice)
    either, left, scale = one + other - both, 64, 290 / outcomes
    rows: list[tuple[str, int, int, kit.Tone]] = [
        (f"Makes {first}", 0, one, "plain"),
        (f"Makes {second}", one - both, other, "plain"),
        ("Both", one - both, both, "you"),
        ("Either", 0, either, "exact"),
    ]
    shapes: list[kit.Shape] = []
    for row, (name, start, count, tone) in enumerate(rows):
        y = 14 + 27 * row
        shapes += [
            kit.Label(0, y, name, tone, "start"),
            kit.Box(left, y - 10, scale * outcomes, 20, "faint"),
            kit.Box(left + scale * start, y - 10, scale * count, 20, tone, solid=True),
            kit.Label(398, y, str(count), tone, "end", 14, bold=True),
        ]
    summary = f"{one} + {other} − {both} = {either} of the {outcomes} outcomes make either number."
    return kit.Diagram(summary, 400, 110, shapes)


@lru_cache
def _shared(dice: int) -> list[list[int]]:
    return [[overlap(row, column, dice=dice) for column in rules.NUMBERS] for row in rules.NUMBERS]


def _heat(first: int, second: int, dice: int) -> kit.Heat:
    grid, names = _shared(dice), [str(number) for number in rules.NUMBERS]
    row, column = rules.NUMBERS.index(first), rules.NUMBERS.index(second)
    others = {n: count for n, count in zip(rules.NUMBERS, grid[row], strict=True) if n != first}
    most, top = max(others.values()), max(map(max, grid))
    closest = listed(number for number, count in others.items() if count == most)
    point = f"{first} overlaps {f'most with {closest}' if most else 'with no other number'}"
    return kit.Heat(
        f"Each square counts the outcomes that make both its row and its column. {point}.",
        row_label="One number",
        rows=names,
        column_label="Another number",
        columns=names,
        shades=[[count / top for count in counts] for counts in grid],
        texts=[[str(count) for count in counts] for counts in grid],
        marked=[(row, column)],
        tone="you",
    )


@lru_cache(maxsize=8)
def _sample_space(dice: int, sides: int) -> dict[rules.Roll, frozenset[int]]:
    return {roll: rules.sums(roll) for roll in product(range(1, sides + 1), repeat=dice)}


def every_roll(pick: rules.Pick, dice: int, sides: int) -> kit.View:
    space, mine = _sample_space(dice, sides), frozenset(pick)
    hits = [len(made & mine) for made in space.values()]
    lost, added = hits.count(0), sum(hits)
    won, repeated = len(hits) - lost, len(hits) - lost - hits.count(1)
    stats = [
        _share("Chance of winning", won, len(hits), "exact"),
        _share("Adding the chances", added, len(hits), "wrong"),
    ]
    cells = kit.Cells(
        f"With {plural(len(pick), 'number')} you win {won} of the {len(hits)} outcomes, and "
        f"adding would count {repeated} of them more than once.",
        "".join(["012"[min(count, 2)] for count in hits]),
        sides ** ((dice + 1) // 2),
        _KEY,
    )
    # The middle loser is more typical than the first, which is nearly always all ones.
    beaten_by = [roll for roll, count in zip(space, hits, strict=True) if not count]
    if beaten_by:
        example = kit.Dice(
            [kit.Die(face) for face in beaten_by[lost // 2]], "One roll that beats you"
        )
    else:
        example = kit.Dice([kit.Die("", "faint")] * dice, "No roll can beat you")
    side: list[kit.Block] = [kit.Stats(stats), example]
    return [kit.Row([[cells], side])]


def _share(label: str, count: int, outcomes: int, tone: kit.Tone) -> kit.Stat:
    return kit.Stat(label, percent(Fraction(count, outcomes)), f"{count}/{outcomes}", tone)


OVERLAPS = kit.Explorable(
    "four-numbers-overlaps",
    "How much do two numbers share?",
    [
        kit.Slider("first", "One number", 7, rules.NUMBERS[0], rules.NUMBERS[-1]),
        kit.Slider("second", "Another number", 8, rules.NUMBERS[0], rules.NUMBERS[-1]),
        kit.Slider("dice", "Dice", rules.DICE, 2, 5),
    ],
    overlaps,
    "Which is the better partner for 8: the 9 next door, or the rarer 4? And with how many dice "
    "is it safe simply to add?",
)

EVERY_ROLL = kit.Explorable(
    "four-numbers-every-roll",
    "Light up the sample space",
    [
        kit.Slider("dice", "Dice", rules.DICE, 2, _MOST_DICE),
        kit.Slider("sides", "Sides", rules.SIDES, 2, _MOST_SIDES),
        kit.Toggles("pick", "Your numbers", (7, 8), 2, 2 * _MOST_SIDES, up_to=("sides", 2)),
    ],
    every_roll,
    "Switch on the four favourites, 5, 6, 7 and 8. Then swap one of them for something rarer. "
    "Can you light up more cells?",
)
