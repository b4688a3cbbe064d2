"""What the chapter says in words, and does not compute."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from dicebook._chapters.tic_tac_deal.one_roll import ONE_ROLL

from book import source
from dicebook.puzzles import tic_tac_deal
from played_out import LINES, SUMS


def linked_board(words):
    found = re.search(rf"{words} <tic-tac-deal-layout board=([\d,]+)>", source("tic-tac-deal"))
    numbers = tuple(map(int, found[1].split(",")))
    return numbers[:3], numbers[3:6], numbers[6:]


@pytest.mark.parametrize(
    ("words", "layouts"),
    [("This layout", tic_tac_deal.best_layouts), ("The meanest", tic_tac_deal.worst_layouts)],
)
def test_the_links_lead_to_a_best_and_a_worst_board(words, layouts):
    assert linked_board(words) in layouts(5).boards


def test_the_magic_square_is_magic():
    assert set(map(sum, tic_tac_deal.lines(linked_board("magic square")))) == {21}


def test_every_best_board_centres_the_seven_and_gives_up_one_line():
    for board in tic_tac_deal.best_layouts(5).boards:
        top, middle, bottom = board
        assert middle[1] == 7 and {*top[::2], *bottom[::2]} == {5, 6, 8, 9}
        assert {3, 7, 11} in map(set, tic_tac_deal.lines(board))


def test_the_first_term_is_the_cheapest_block_of_every_line():
    sets = (set(some) for size in range(1, 10) for some in combinations(range(3, 12), size))
    costs = [(sum(map(SUMS.get, s)), sorted(s)) for s in sets if all(s & line for line in LINES)]
    (cost, cheapest), (next_cost, _) = sorted(costs)[:2]
    assert cheapest == [3, 7, 11] and cost < next_cost
    assert next(iter(tic_tac_deal.closed_form().items())) == (1 - Fraction(cost, 36), 1)


def test_merging_keeps_every_game_and_piles_the_wasted_rolls_together():
    (diagram,) = ONE_ROLL.stages[-1].view
    piles = Counter(shape.x for shape in diagram.shapes if shape.key.startswith("("))
    assert [piles[x] for x in sorted(piles)] == [1 + 5 + 6 + 1, 2, 3, 4, 5, 4, 3, 2]
