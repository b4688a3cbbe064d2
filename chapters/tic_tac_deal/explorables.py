"""Correct for overlaps a step at a time, and play on any board with any dice."""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import chain

from dicebook import parts as kit
from dicebook.formats import decimal, percent, plural
from dicebook.puzzles import tic_tac_deal

from .rules import LINES

Grid = tuple[tuple[int, ...], ...]

DICE, SIDES = range(1, 4), range(4, 13)
_MOST_ROLLS = 30
_GROUPS = ("single lines", "pairs", "threes", "fours", "fives", "sixes", "sevens", "eight at once")
_running_totals = cache(tic_tac_deal.running_totals)


def overlaps(rolls: int, steps: int) -> kit.View:
    totals, chance = _running_totals(rolls), tic_tac_deal.win_chance(rolls)
    total = totals[steps - 1]
    change = abs(total - (totals[steps - 2] if steps > 1 else 0))
    verdict = "exact" if total == chance else "too high" if total > chance else "too low"
    move = f"{'adds' if steps % 2 else 'takes off'} the {_GROUPS[steps - 1]}"
    stats = [
        kit.Stat(
            f"Step {steps}",
            f"{'+' if steps % 2 else '−'}{percent(change)}".replace("<", " <"),
            move,
        ),
        kit.Stat("Total so far", percent(total), verdict, "exact" if total == chance else "wrong"),
        kit.Stat("The truth", percent(chance), f"in {rolls} rolls", "exact"),
    ]
    taken = list(enumerate(totals[:steps], 1))
    chart = kit.Chart(
        f"After {plural(steps, 'step')} the total is {verdict}. "
        "Until it is exact, it lands above and below the truth by turns.",
        kit.Axis(
            "Steps taken",
            (0.4, len(totals) + 0.6),
            [(n, str(n)) for n in range(1, len(totals) + 1)],
        ),
        kit.Axis(
            "Running total",
            (min(Fraction(0), *totals), max(totals) * Fraction(11, 10)),
            percent=True,
        ),
        [
            kit.Bars(
                [(n, at) for n, at in taken if at != chance], "wrong", "Not there yet", width=0.6
            ),
            kit.Bars([(n, at) for n, at in taken if at == chance], "exact", "Exact", width=0.6),
            kit.Rule(chance, "exact", "The truth"),
        ],
    )
    return [kit.Stats(stats), chart]


def centred_board(size: int, dice: int, sides: int) -> Grid:
    """Consecutive numbers round the average sum, starting no lower than 1."""
    first = max(1, (dice * (sides + 1) - size**2 + 1) // 2)
    return tuple(tuple(range(first + size * row, first + size * (row + 1))) for row in range(size))


@lru_cache(maxsize=128)
def wait(size: int, dice: int, sides: int) -> Fraction | None:
    """The mean wait on the `centred_board`, or None if no line can be rolled."""
    board, ways = centred_board(size, dice, sides), tic_tac_deal.sum_ways(dice=dice, sides=sides)
    if not any(ways.keys() >= set(line) for line in tic_tac_deal.lines(board)):
        return None
    return tic_tac_deal.expected_rolls(board=board, dice=dice, sides=sides)


@lru_cache(maxsize=32)
def _curve(size: int, dice: int, sides: int) -> list[tuple[int, Fraction]]:
    board = centred_board(size, dice, sides)
    return [
        (rolls, tic_tac_deal.win_chance(rolls, board=board, dice=dice, sides=sides))
        for rolls in range(_MOST_ROLLS + 1)
    ]


def any_game(size: int, dice: int, sides: int, rolls: int) -> kit.View:
    curve, mean = _curve(size, dice, sides), wait(size, dice, sides)
    chance, ways = curve[rolls][1], tic_tac_deal.sum_ways(dice=dice, sides=sides)
    numbers = list(chain(*centred_board(size, dice, sides)))
    off_board = 1 - Fraction(sum(ways.get(number, 0) for number in numbers), sides**dice)
    stats = [
        kit.Stat.chance(f"A line in {plural(rolls, 'roll')}", chance, "exact"),
        kit.Stat(
            "Mean wait", decimal(mean) if mean else "Endless", "rolls" if mean else "", "exact"
        ),
        kit.Stat("Off the board", percent(off_board, 0), "of all rolls"),
    ]
    squares = [
        kit.Square(str(n), "plain", plural(ways[n], "way"))
        if n in ways
        else kit.Square(str(n), "faint", "never")
        for n in numbers
    ]
    if mean:
        half = next(n for n, so_far in curve if 2 * so_far >= 1)
        summary = f"It takes {half} rolls to have at least an even chance of a line."
    else:
        summary = "Every line has a square that these dice cannot roll."
    chart = kit.Chart(
        summary,
        kit.Axis("Rolls", (0, _MOST_ROLLS), whole=True),
        kit.Axis("Chance of a line", (0, 1), percent=True),
        [kit.Line(curve, "exact"), kit.Dots([curve[rolls]], "you", radius=7)],
    )
    return [
        kit.Stats(stats),
        kit.Row([[kit.Board(squares, size, "The ways to roll each square")], [chart]]),
    ]


OVERLAPS = kit.Explorable(
    "tic-tac-deal-overlaps",
    "Too much, too little",
    [kit.Slider("rolls", "Rolls", 9, 3, 12), kit.Slider("steps", "Steps", 3, 1, len(LINES))],
    overlaps,
    "How many steps make the total exact with four rolls? With five, six and seven? "
    "Can you see why, by putting that many marks on a board?",
)

ANY_GAME = kit.Explorable(
    "tic-tac-deal-any-game",
    "Any board, any dice",
    [
        kit.Slider("size", "Squares on a side", 3, 2, 4),
        kit.Slider("dice", "Dice", 2, DICE[0], DICE[-1]),
        kit.Slider("sides", "Sides", 6, SIDES[0], SIDES[-1]),
        kit.Slider("rolls", "Rolls", 5, 1, _MOST_ROLLS),
    ],
    any_game,
    "Three ordinary dice fill a 4 by 4 board exactly. Is that a quick game? "
    "Which dice give the shortest wait on that board, and why?",
)
