import random
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations, count, permutations, product, repeat
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import icepool_peer
from dicebook.puzzles import tic_tac_deal
from dicebook.puzzles.tic_tac_deal import SHOW_BOARD, win_chance

BEST = ((5, 3, 6), (4, 7, 10), (8, 11, 9))
WORST = ((3, 6, 5), (7, 11, 9), (10, 8, 4))
MAGIC = ((10, 3, 8), (5, 7, 9), (6, 11, 4))


def grid(numbers, size=3):
    numbers = list(numbers)
    return [numbers[row * size : (row + 1) * size] for row in range(size)]


def percent(chance):
    return round(100 * float(chance), 2)


layouts = st.permutations(range(3, 12)).map(grid)


def brute_force(rolls, board, dice, sides):
    """Play every game. For each, which lines it completes: rows, columns, then diagonals."""
    span = range(len(board))
    lines = [{board[r][c] for c in span} for r in span]
    lines += [{board[r][c] for r in span} for c in span]
    lines += [{board[i][i] for i in span}, {board[i][-1 - i] for i in span}]
    sums = [sum(roll) for roll in product(range(1, sides + 1), repeat=dice)]
    marks = Counter(map(frozenset, product(sums, repeat=rolls)))
    return [([line <= marked for line in lines], games) for marked, games in marks.items()]


def small_games():
    """Boards with repeated numbers and with numbers that cannot be rolled."""
    rng = random.Random(2025)
    for _ in range(40):
        size, (dice, sides) = rng.randint(2, 4), rng.choice([(1, 4), (1, 7), (2, 2), (2, 3)])
        board = grid(rng.choices(range(1, dice * sides + 2), k=size**2), size)
        yield rng.randint(0, 5), board, dice, sides
    yield 3, SHOW_BOARD, 2, 6


@pytest.mark.parametrize(("rolls", "board", "dice", "sides"), list(small_games()))
def test_agrees_with_brute_force(rolls, board, dice, sides):
    game = {"board": board, "dice": dice, "sides": sides}
    played, total = brute_force(rolls, **game), sides ** (dice * rolls)
    wins = Fraction(sum(games for made, games in played if any(made)), total)
    assert win_chance(rolls, **game) == tic_tac_deal.plain_win_chance(rolls, **game) == wins
    for i, line in enumerate(tic_tac_deal.line_chances(rolls, **game)):
        with_line = [(sum(made), games) for made, games in played if made[i]]
        assert line.chance * total == sum(games for _, games in with_line)
        assert line.share * total == sum(Fraction(games, among) for among, games in with_line)


@pytest.mark.parametrize(
    "case", [(5, 2, 6, 3, 3), (6, 3, 4, 3, 4), (7, 2, 9, 4, 2), (8, 1, 30, 5, 1)]
)
def test_agrees_with_icepool(case):
    rolls, dice, sides, size, first = case
    board = grid(range(first, first + size**2), size)
    ours = win_chance(rolls, board=board, dice=dice, sides=sides)
    assert ours == icepool_peer.tic_tac_deal(*case)


@settings(max_examples=10)
@given(st.integers(0, 8), layouts)
def test_the_closed_form_matches_the_plain_solution(rolls, board):
    form = tic_tac_deal.closed_form(board=board)
    no_line = sum(multiplier * base**rolls for base, multiplier in form.items())
    assert 1 - no_line == tic_tac_deal.plain_win_chance(rolls, board=board)


@given(st.integers(0, 30), layouts)
def test_more_rolls_never_hurt_and_mirrors_change_nothing(rolls, board):
    chance = win_chance(rolls, board=board)
    assert 0 <= chance <= win_chance(rolls + 1, board=board) < 1
    assert win_chance(rolls, board=board[::-1]) == chance
    assert win_chance(rolls, board=list(zip(*board, strict=True))) == chance
    assert sum(line.share for line in tic_tac_deal.line_chances(rolls, board=board)) == chance


@settings(max_examples=5)
@given(layouts)
def test_the_wait_is_the_sum_of_the_chances_of_going_on(board):
    going_on = sum(float(1 - win_chance(rolls, board=board)) for rolls in range(200))
    assert float(tic_tac_deal.expected_rolls(board=board)) == pytest.approx(going_on)


@given(st.integers(1, 4), st.integers(1, 7))
def test_sum_ways(dice, sides):
    rolls = product(range(1, sides + 1), repeat=dice)
    assert tic_tac_deal.sum_ways(dice=dice, sides=sides) == Counter(map(sum, rolls))


def test_a_single_square():
    assert tic_tac_deal.expected_rolls(board=[[7]]) == 6
    assert tic_tac_deal.equal_squares_chance(board=[[7]]) == 1


def test_three_rolls_make_each_line_in_six_orders():
    ways = tic_tac_deal.sum_ways()
    for numbers, chance, share in tic_tac_deal.line_chances(3):
        assert chance == share == Fraction(6 * prod(ways[n] for n in numbers), 36**3)


def test_wrong_turns():
    assert tic_tac_deal.equal_squares_chance() == Fraction(8, 84)
    assert tic_tac_deal.added_triples_chance(5) == 10 * Fraction(113, 1944)
    assert tic_tac_deal.added_triples_chance(6) > 1


def test_discoveries():
    chances = [percent(win_chance(rolls)) for rolls in (4, 6, 7, 10, 20)]
    assert chances == [19.00, 52.77, 66.55, 89.59, 99.80]
    assert len(tic_tac_deal.closed_form()) == 21
    assert percent(win_chance(5, board=MAGIC)) == 39.53


@pytest.mark.parametrize(
    ("solve", "example", "chance", "ties", "rank"),
    [
        (tic_tac_deal.best_layouts, BEST, 40.82, 8, 1),
        (tic_tac_deal.worst_layouts, WORST, 26.24, 16, 45_345),
    ],
)
def test_best_and_worst_layouts(solve, example, chance, ties, rank):
    found = solve(5)
    assert example in found.boards
    assert (percent(found.chance), len(set(found.boards))) == (chance, ties)
    assert {win_chance(5, board=board) for board in found.boards} == {found.chance}
    assert tic_tac_deal.layout_rank(5, board=example) == (rank, ties, 45_360)


def test_the_shows_rank():
    assert tic_tac_deal.layout_rank(5).rank == 1 + 9432
    assert tic_tac_deal.layout_rank(2) == (1, 45_360, 45_360)


@given(st.integers(3, 20), layouts)
def test_the_rank_is_read_from_the_distribution(rolls, board):
    chance, spread = win_chance(rolls, board=board), tic_tac_deal.layout_chances(rolls)
    better = sum(layouts for other, layouts in spread if other > chance)
    expected = (1 + better, dict(spread)[chance], 45_360)
    assert tic_tac_deal.layout_rank(rolls, board=board) == expected


@pytest.mark.parametrize("sides", [6, 4])
def test_the_distribution_agrees_with_scoring_every_arrangement(sides):
    ways = Counter(tic_tac_deal.sum_ways(sides=sides))
    squares = tic_tac_deal.lines(grid(range(9)))
    spread = Counter()
    for row, copies in Counter(permutations(ways[n] for n in chain(*SHOW_BOARD))).items():
        spread[6 * sum(row[a] * row[b] * row[c] for a, b, c in squares)] += copies
    expected = [(Fraction(wins, sides**6), spread[wins] // 8) for wins in sorted(spread)[::-1]]
    assert tic_tac_deal.layout_chances(3, sides=sides) == expected


def test_a_board_with_no_possible_line_has_no_chance_and_no_wait():
    board = [[1, 4, 5], [6, 13, 8], [9, 10, 14]]
    assert win_chance(50, board=board) == 0
    with pytest.raises(ValueError, match="board"):
        tic_tac_deal.expected_rolls(board=board)


BIG = {"board": grid(range(100, 164), 8), "dice": 10, "sides": 30}


@pytest.mark.parametrize(
    ("solve", "arguments", "named"),
    [
        (win_chance, {"rolls": -1}, "rolls"),
        (win_chance, {"rolls": True}, "rolls"),
        (win_chance, {"rolls": 2.5}, "rolls"),
        (win_chance, {"rolls": float("nan")}, "rolls"),
        (win_chance, {"rolls": 10**9}, "rolls"),
        (win_chance, {"rolls": 3, "dice": 0}, "dice"),
        (win_chance, {"rolls": 3, "sides": 6.0}, "sides"),
        (win_chance, {"rolls": 3, "board": [[3, 4], [5]]}, "board"),
        (win_chance, {"rolls": 3, "board": [[3, 4, 5], [6, 7, 8]]}, "board"),
        (win_chance, {"rolls": 3, "board": []}, "board"),
        (win_chance, {"rolls": 3, "board": [3, 4, 5, 6]}, "board"),
        (win_chance, {"rolls": 3, "board": "3456"}, "board"),
        (win_chance, {"rolls": 3, "board": [[3, 4], [5, 6.5]]}, "board"),
        (win_chance, {"rolls": 3, "board": repeat([7])}, "board"),
        (win_chance, {"rolls": 3, "board": [count()]}, "board"),
        (win_chance, {"rolls": 3, **BIG}, "board or dice or sides"),
        (tic_tac_deal.expected_rolls, BIG, "board or dice or sides"),
        (tic_tac_deal.line_chances, {"rolls": 3, **BIG}, "board"),
        (tic_tac_deal.plain_win_chance, {"rolls": 3, **BIG}, "board"),
        (tic_tac_deal.added_triples_chance, {"rolls": -1}, "rolls"),
        (tic_tac_deal.sum_ways, {"dice": 11}, "dice"),
        (tic_tac_deal.layout_rank, {"rolls": 101}, "rolls"),
        (tic_tac_deal.layout_rank, {"rolls": 5, "dice": 5}, "dice or sides"),
        (tic_tac_deal.layout_chances, {"rolls": 5, "board": [[3, 4], [5, 6]]}, "board"),
        (tic_tac_deal.best_layouts, {"rolls": 5, "board": [[7] * 3] * 3}, "board"),
    ],
)
def test_refusals_name_the_argument(solve, arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**arguments)


def test_states_are_every_game_sorted_by_its_marks():
    sums = [a + b for a, b in product(range(1, 4), repeat=2)]
    marks = Counter(frozenset(game) - {6} for game in product(sums, repeat=4))
    assert tic_tac_deal.states(4, board=[[2, 3], [4, 5]], sides=3) == marks


def test_running_totals_add_and_take_off_each_set_of_lines():
    games, total = brute_force(5, grid(range(1, 10)), 1, 9), 0
    for size, found in enumerate(
        tic_tac_deal.running_totals(5, board=grid(range(1, 10)), dice=1, sides=9), 1
    ):
        for chosen in combinations(range(8), size):
            total -= (-1) ** size * sum(n for made, n in games if all(made[i] for i in chosen))
        assert found == Fraction(total, 9**5)
