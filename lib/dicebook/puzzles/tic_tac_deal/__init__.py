"""Tic-Tac-Deal: roll the dice, mark their sum on the board, and win by completing a line.

A line is a row, a column or either diagonal. A sum that is off the board or already marked
wastes the roll. A `board` is the rows of a square grid; a number on several squares marks them all.

Limits: 0 to 1,000 `rolls` of 1 to 10 `dice` with 1 to 100 `sides`, on a `board` of up to 8 by 8
numbers from 0 to 1,000. The closed form may need at most 20,000 terms and 100,000,000 steps
(any 3 by 3 board is inside, and so is a 7 by 7 board of different numbers with two d30).
Comparing layouts takes nine different numbers, up to 100 `rolls` and 2,000 outcomes of a roll.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, chain
from math import comb, prod
from typing import NamedTuple

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, first_of, whole, wholes
from dicebook.puzzles.tic_tac_deal._layouts import Tier, layouts_in, tiers
from dicebook.puzzles.tic_tac_deal._line_terms import Terms, no_line_terms, terms_by_lines_made

__all__ = [
    "SHOW_BOARD",
    "Layouts",
    "Line",
    "Rank",
    "added_triples_chance",
    "best_layouts",
    "closed_form",
    "equal_squares_chance",
    "expected_rolls",
    "layout_chances",
    "layout_rank",
    "line_chances",
    "lines",
    "plain_win_chance",
    "running_totals",
    "states",
    "sum_ways",
    "win_chance",
    "worst_layouts",
]

Board = Sequence[Sequence[int]]
_Grid = tuple[tuple[int, ...], ...]
SHOW_BOARD = ((3, 4, 5), (6, 7, 8), (9, 10, 11))

Games = Counter[frozenset[int]]  # How many games have each set of numbers marked.
Ways = Mapping[int, int]  # How many rolls make each sum.

_MOST_ROLLS = 1000


# Released notebooks list `_roll_once` and `_count_wins` by name.
def _roll_once(games: Games, squares: set[int], ways: Ways) -> Games:
    """Carry the games in each state through one more roll."""
    after: Games = Counter()
    for marked, count in games.items():
        for total in ways:
            now = marked | {total} if total in squares else marked
            after[now] += count * ways[total]
    return after


def _count_wins(games: Games, lines: Board) -> Fraction:
    """The share of games that hold a line."""
    won = (marked for marked in games if any(map(marked.issuperset, lines)))
    return Fraction(sum(games[marked] for marked in won), games.total())


def states(rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6) -> Games:
    """How many games end with each set of numbers marked, if every roll is made.

    Limit: `rolls` times the sums times the sets of numbers is at most 10,000,000.

    >>> states(2)[frozenset({6, 7})]
    60
    """
    rolls, board = whole("rolls", rolls, 0, _MOST_ROLLS), _grid(board)
    numbers, ways = set(chain(*board)), sum_ways(dice=dice, sides=sides)
    steps = rolls * len(ways) * 2 ** len(numbers)
    affordable(steps, 10_000_000, "steps", rolls=rolls, board=board, dice=dice, sides=sides)
    games: Games = Counter({frozenset(): 1})
    for _ in range(rolls):
        games = _roll_once(games, numbers, ways)
    return games


def plain_win_chance(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> Fraction:
    """The plain solution: add up the `states` that hold a line. It has the same limit."""
    board = _grid(board)
    return _count_wins(states(rolls, board=board, dice=dice, sides=sides), lines(board))


def running_totals(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> list[Fraction]:
    """Inclusion-exclusion over the lines: the singles, then less the pairs, and so on.

    The last total is `win_chance`. The limit is that of `states`.
    """
    board = _grid(board)
    winning, by_lines = lines(board), Counter[int]()
    for marked, count in states(rolls, board=board, dice=dice, sides=sides).items():
        by_lines[sum(map(marked.issuperset, winning))] += count
    # A game that makes n lines is counted once by each of its comb(n, k) sets of k lines.
    steps = (
        (-1) ** (k + 1) * sum(count * comb(made, k) for made, count in by_lines.items())
        for k in range(1, len(winning) + 1)
    )
    return [Fraction(total, by_lines.total()) for total in accumulate(steps)]


def win_chance(rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6) -> Fraction:
    """The chance of a line within `rolls` rolls, from the `closed_form`.

    >>> win_chance(3)
    Fraction(113, 1944)
    """
    rolls, game = whole("rolls", rolls, 0, _MOST_ROLLS), _game(board, dice, sides)
    terms = _no_line(game).items()
    losses = sum(multiplier * (game.outcomes - missed) ** rolls for missed, multiplier in terms)
    return 1 - Fraction(losses, game.outcomes**rolls)


def expected_rolls(*, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6) -> Fraction:
    """The mean wait for a line: the chances of having none yet, summed as geometric series.

    >>> round(float(expected_rolls()), 4)
    6.8967
    """
    form = closed_form(board=board, dice=dice, sides=sides)
    if 1 in form:
        raise ValueError(
            f"board must have a line that dice={dice}, sides={sides} can roll, "
            "or the wait never ends"
        )
    return sum((multiplier / (1 - base) for base, multiplier in form.items()), Fraction(0))


def closed_form(*, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6) -> dict[Fraction, int]:
    """Bases and multipliers: the chance of no line is the sum of multiplier * base ** rolls.

    By inclusion-exclusion, each base is the chance that one roll misses some set of squares.
    """
    game = _game(board, dice, sides)
    terms = sorted(_no_line(game).items())
    return {1 - Fraction(missed, game.outcomes): multiplier for missed, multiplier in terms}


def lines(board: Board = SHOW_BOARD) -> list[tuple[int, ...]]:
    """The numbers on each row, then each column, then the falling and rising diagonals."""
    rows = _grid(board)
    if len(rows) == 1:
        return list(rows)
    falling = tuple(row[i] for i, row in enumerate(rows))
    rising = tuple(row[-1 - i] for i, row in enumerate(rows))
    return [*rows, *zip(*rows, strict=True), falling, rising]


def sum_ways(*, dice: int = 2, sides: int = 6) -> dict[int, int]:
    """The number of ways to roll each sum."""
    return dict(_ways(*_dice(dice, sides)))


def equal_squares_chance(*, board: Board = SHOW_BOARD) -> Fraction:
    """Wrong turn: the share of triples of squares that are lines, as if all were equally likely.

    On other boards a "triple" is as many squares as make a line.
    """
    board = _grid(board)
    return Fraction(len(lines(board)), comb(len(board) ** 2, len(board)))


def added_triples_chance(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> Fraction:
    """Wrong turn: add up the chance of a line from each triple of rolls. It can pass 1."""
    rolls, board = whole("rolls", rolls, 0, _MOST_ROLLS), _grid(board)
    return comb(rolls, len(board)) * win_chance(len(board), board=board, dice=dice, sides=sides)


class Line(NamedTuple):
    """One line's part in winning. `share` splits each game evenly among the lines that it made."""

    numbers: tuple[int, ...]
    chance: Fraction
    share: Fraction


def line_chances(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> list[Line]:
    """For each of the `lines`, its chance of being complete after all the rolls, and its share.

    The shares add up to `win_chance`. The chances add up to more once two lines can be made.
    Limit: 50,000,000 steps (100 rolls of two d20 on a 5 by 5 board is inside).
    """
    rolls, game = whole("rolls", rolls, 0, _MOST_ROLLS), _game(board, dice, sides)
    winning, games = lines(game.board), game.outcomes**rolls
    passes = len(game.ways) + games.bit_length() // 500
    steps = 2 ** len(winning) * game.most_terms * passes
    affordable(steps, 50_000_000, "steps", rolls=rolls, **game._asdict())
    made = _lines_made(game)
    power = {missed: (game.outcomes - missed) ** rolls for missed in set(chain(*made.values()))}
    # For each line, the games that complete it, by how many lines they complete in all.
    tallies: list[Counter[int]] = [Counter() for _ in winning]
    for mask, terms in made.items():
        count = sum(multiplier * power[missed] for missed, multiplier in terms.items())
        for i, tally in enumerate(tallies):
            if mask >> i & 1:
                tally[mask.bit_count()] += count
    return [
        Line(
            numbers,
            Fraction(tally.total(), games),
            sum((Fraction(count, among) for among, count in tally.items()), Fraction(0)) / games,
        )
        for numbers, tally in zip(winning, tallies, strict=True)
    ]


class Rank(NamedTuple):
    """1 plus the layouts that are strictly better; those level, this one included; and all."""

    rank: int
    tied: int
    layouts: int


class Layouts(NamedTuple):
    """A chance, and every layout that ties on it, each turned or mirrored to read lowest."""

    chance: Fraction
    boards: list[_Grid]


def layout_rank(rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6) -> Rank:
    """Where `board` stands among the layouts of its numbers, up to turning and mirroring.

    >>> layout_rank(5).rank
    9433
    """
    game = _game(board, dice, sides)
    ranked = _tiers(rolls, game)
    chance = win_chance(rolls, board=game.board, dice=dice, sides=sides)
    place = [tier.chance for tier in ranked].index(chance)
    counts = [tier.layouts for tier in ranked]
    return Rank(1 + sum(counts[:place]), counts[place], sum(counts))


def layout_chances(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> list[tuple[Fraction, int]]:
    """Each chance that a layout of `board` can have, best first, and how many layouts have it."""
    return [(tier.chance, tier.layouts) for tier in _tiers(rolls, _game(board, dice, sides))]


def best_layouts(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> Layouts:
    """The layouts of the numbers on `board` that win most often."""
    game = _game(board, dice, sides)
    return _layouts(_tiers(rolls, game)[0], game)


def worst_layouts(
    rolls: int, *, board: Board = SHOW_BOARD, dice: int = 2, sides: int = 6
) -> Layouts:
    """The layouts of the numbers on `board` that win least often."""
    game = _game(board, dice, sides)
    return _layouts(_tiers(rolls, game)[-1], game)


class _Game(NamedTuple):
    board: _Grid
    dice: int
    sides: int

    @property
    def outcomes(self) -> int:
        return int(self.sides**self.dice)

    @property
    def ways(self) -> dict[int, int]:
        ways = _ways(self.dice, self.sides)
        return {number: ways.get(number, 0) for number in chain(*self.board)}

    @property
    def most_terms(self) -> int:
        """A bound on the different totals of ways that sets of squares can have."""
        weights = [weight for weight in self.ways.values() if weight]
        return min(sum(weights) + 1, prod(count + 1 for count in Counter(weights).values()))


@lru_cache(maxsize=32)
def _no_line(game: _Game) -> Terms:
    size, ways, terms = len(game.board), game.ways, game.most_terms
    # Row by row, only one row can be part-way. Repeated numbers can leave them all so.
    open_lines = size + 3 if len(ways) == size**2 else 2 * size + 2
    affordable(terms, 20_000, "terms", **game._asdict())
    affordable(2**open_lines * len(ways) * terms, 100_000_000, "steps", **game._asdict())
    return no_line_terms(lines(game.board), ways)


@lru_cache(maxsize=4)
def _lines_made(game: _Game) -> dict[int, Terms]:
    affordable(game.most_terms, 20_000, "terms", **game._asdict())
    return terms_by_lines_made(lines(game.board), game.ways)


def _tiers(rolls: int, game: _Game) -> list[Tier]:
    rolls, ways = whole("rolls", rolls, 0, 100), game.ways
    if len(game.board) != 3 or len(ways) != 9:
        raise ValueError("board must be 3 by 3, with nine different numbers, to compare layouts")
    affordable(game.outcomes, 2000, "outcomes of a roll", dice=game.dice, sides=game.sides)
    return tiers(tuple(sorted(ways.values())), game.outcomes, rolls)


def _layouts(tier: Tier, game: _Game) -> Layouts:
    found = layouts_in(tier, game.ways)
    return Layouts(tier.chance, [(flat[:3], flat[3:6], flat[6:]) for flat in found])


@lru_cache(maxsize=32)
def _ways(dice: int, sides: int) -> Ways:
    return dict(ways_by_total(dict.fromkeys(range(1, sides + 1), 1), dice))


def _game(board: Board, dice: int, sides: int) -> _Game:
    return _Game(_grid(board), *_dice(dice, sides))


def _dice(dice: int, sides: int) -> tuple[int, int]:
    return whole("dice", dice, 1, 10), whole("sides", sides, 1, 100)


def _grid(board: Board) -> _Grid:
    given = first_of("board", board, 9, "rows", ordered=True)
    rows = tuple(wholes("board's rows", row, 0, 1000, most=8, ordered=True) for row in given)
    if not rows or any(len(row) != len(rows) for row in rows):
        raise ValueError("board must be square, from 1 by 1 to 8 by 8: as many rows as columns")
    return rows
