"""What a whole Super game is worth, for any die and any cost."""

from fractions import Fraction
from math import comb, log1p

from dicebook import parts as kit
from dicebook.formats import decimal, listed
from dicebook.puzzles import ramvok

from .faces import brief
from .rules import SIDES, full_die

_MOST_SIDES = 20


def worth(sides: int, cost: Fraction) -> kit.Work[kit.View]:
    """The solver caches each die and cost, so only a first visit to a big die is slow."""
    costs = sorted({cost, *map(Fraction, range(sides + 1))})
    totals = {}
    for done, price in enumerate(costs):
        yield done / len(costs)
        totals[price] = ramvok.super_profit(sides, price)
    first = ramvok.game_profit(full_die(sides), cost)
    games = ramvok.expected_games(sides)
    stats = [
        kit.Stat.number("The Super game, S", totals[cost], "exact", _places(totals[cost])),
        kit.Stat("Its first game, R", brief(first), "on the full die"),
        kit.Stat("Games", decimal(games, _places(games)), "on average"),
    ]
    by_cost = kit.Chart(
        f"The Super game is worth something at any cost below {sides}.",
        kit.Axis("Cost of a turn", whole=True),
        kit.Axis("S"),
        [
            kit.Line(list(totals.items()), "exact"),
            kit.Dots([(cost, totals[cost])], "you", radius=7),
        ],
        height=220,
    )
    return [kit.Stats(stats), kit.Row([[by_cost], [_by_size(sides, cost)]])]


def _places(value: Fraction) -> int:
    return 2 if value < 10_000 else 0


def _by_size(sides: int, cost: Fraction) -> kit.Chart:
    games, means = ramvok.visits(sides), ramvok.mean_profits(sides, cost)
    earned = {size: comb(sides, size) * games[size] * means[size] for size in games}
    most = max(earned.values())
    richest = [size for size, amount in earned.items() if amount == most]
    noun = "face" if richest == [1] else "faces"
    point = f"The biggest share is earned with {listed(richest, 'or')} {noun} visible."
    return kit.Chart(
        point if most else "At this cost, no state earns anything.",
        kit.Axis("Faces visible", (0.4, sides + 0.6), whole=True),
        kit.Axis("Profit earned", None if most else (0, 1)),
        [kit.Bars(list(earned.items()), "exact")],
        height=220,
    )


def landscape() -> kit.View:
    dice, costs = range(4, _MOST_SIDES + 1, 2), (0, 1, 4, 8, 12, 16)
    grid = [[ramvok.super_profit(sides, cost) for cost in costs] for sides in dice]
    top = log1p(max(map(max, grid)))
    heat = kit.Heat(
        "S grows explosively with the sides, mostly because the game lasts so much longer. "
        "Here k is a thousand, and M a million.",
        row_label="Sides",
        rows=[str(sides) for sides in dice],
        column_label="Cost of a turn",
        columns=[str(cost) for cost in costs],
        shades=[[log1p(total) / top for total in row] for row in grid],
        texts=[[_rough(total) for total in row] for row in grid],
    )
    return [heat]


def _rough(value: Fraction) -> str:
    unit, letter = (10**6, "M") if value >= 10**6 else (1000, "k") if value >= 1000 else (1, "")
    return (brief(value / unit, 1) if value < 10 * unit else decimal(value / unit, 0)) + letter


LANDSCAPE = kit.Picture("super-ramvok-landscape", landscape)
WORTH = kit.Explorable(
    "super-ramvok-worth",
    "Any Super game",
    [
        kit.Slider("sides", "Sides", SIDES, 1, _MOST_SIDES),
        kit.Slider("cost", "Cost of a turn", Fraction(1), 0, _MOST_SIDES, Fraction(1, 4)),
    ],
    worth,
    "Find a cost at which the first game is worth nothing, but the Super game is still worth "
    "playing. Where does its profit come from? And how long does a twenty-sided die last?",
)
