from itertools import combinations, product

import pytest
from dicebook._chapters.four_numbers import explorables, lesson, methods, rules
from dicebook._chapters.four_numbers.game import GAME
from dicebook._chapters.four_numbers.greedy import GREEDY_STEPS, OVERTAKING, in_greedy_order
from dicebook._chapters.four_numbers.showing import wins

from dicebook._runtime.catalogue import find
from dicebook.parts import DieAt, Label
from dicebook.puzzles import four_numbers as puzzle
from scripted import play

CHOOSE = ["3", "5", "9", "11"]


def test_any_two_dice_may_hit_but_not_one_die_twice_nor_three_dice():
    assert rules.hit((2, 6, 1, 3), [5]) == (0, 3)
    assert rules.hit((2, 6, 1, 3), [2, 6, 10, 11, 12]) == ()


def test_each_pick_has_its_own_tally_and_choosing_is_not_a_game():
    moves = [*CHOOSE, "roll", "roll", "4", "roll"]
    _, tally = play(GAME, moves, 1, 2, 6, 6, 2, 2, 4, 4, 2, 2, 4, 4)
    assert tally == {"3, 5, 9, 11": (2, 1), "4, 5, 9, 11": (1, 1)}


def test_pressing_a_number_again_puts_it_back_and_clears_the_dice():
    table, _ = play(GAME, [*CHOOSE, "roll", "5"], 1, 1, 1, 1)
    assert (table.pick, table.dice) == ((3, 9, 11), ())


def test_rolling_early_fills_the_pick_with_new_numbers():
    table, tally = play(GAME, ["2", "roll"], 1, 1, 8, 6, 6, 5, 5)
    assert table.pick == (2, 3, 4, 12)
    assert tally == {"2, 3, 4, 12": (1, 1)}


def test_the_view_marks_the_pair_that_hit():
    table, _ = play(GAME, [*CHOOSE, "roll"], 6, 4, 4, 5)
    place, _ = GAME.view(table)
    dice = [shape.die for shape in place.shapes if isinstance(shape, DieAt)]
    assert [die.tone for die in dice] == ["you", "plain", "plain", "you"]
    assert place.summary.startswith("6 + 5 = 11")


@pytest.mark.parametrize(
    ("pick", "dice", "sides"), [((), 2, 2), ((7, 8), 4, 6), ((2, 9, 20), 3, 10), ((2, 3, 4), 4, 2)]
)
def test_the_lit_cells_are_the_wins(pick, dice, sides):
    (row,) = explorables.every_roll(pick, dice, sides)
    cells = row.views[0][0].cells
    assert len(cells) == sides**dice
    assert len(cells) - cells.count("0") == puzzle.win_chance(pick, dice=dice, sides=sides) * len(
        cells
    )


def test_the_greedy_pick_leads_until_its_last_number():
    greedy, best = map(in_greedy_order, (rules.NUMBERS, methods.BEST))
    assert tuple(sorted(greedy)) == methods.GREEDY
    assert [wins(greedy[:n]) > wins(best[:n]) for n in (1, 2, 3, 4)] == [True, True, True, False]


def test_tied_favourites_share_one_chance():
    for dice, sides, count in product(range(2, 7), range(4, 13), range(1, 7)):
        tied = puzzle.most_frequent_picks(count, dice=dice, sides=sides)
        assert len({puzzle.win_chance(pick, dice=dice, sides=sides) for pick in tied}) == 1


def test_the_verdict_follows_the_short_cuts():
    assert methods.verdict(methods.methods(4, 6, 3)).startswith("both")
    assert methods.verdict(methods.methods(4, 6, 4)).startswith("neither")


def test_a_search_that_is_cut_down_says_so():
    assert "stop at 10 sides" in methods.side_by_side(7, 12, 1)[1].summary
    assert "stop at" not in methods.side_by_side(6, 12, 1)[1].summary


def test_on_every_worksheet_the_rarer_number_is_the_better_partner():
    for _, held, common, rare in lesson._VARIANTS:
        assert wins([rare]) < wins([common])
        assert wins([held, rare]) > wins([held, common])


def words(stage):
    return [shape.text for shape in stage.view[0].shapes if isinstance(shape, Label)]


def left_losing(pick):
    rolls = product(range(1, 7), repeat=4)
    return sum(not any(a + b in pick for a, b in combinations(roll, 2)) for roll in rolls)


def test_each_press_takes_a_tallest_bar_and_wins_its_outcomes():
    assert [stage.act for stage in GREEDY_STEPS.stages[1:]] == [f"Take {n}" for n in (7, 6, 8, 4)]
    for taken, stage in enumerate(GREEDY_STEPS.stages):
        held = (7, 6, 8, 4)[:taken]
        shapes = stage.view[0].shapes
        bars = {int(s.key): int(s.text) for s in shapes if isinstance(s, Label) and s.key}
        left = left_losing(held)
        assert bars == {n: left - left_losing((*held, n)) for n in range(2, 13) if n not in held}
        assert f"{left} left to win" in words(stage)


def test_the_towers_count_what_still_loses():
    for taken, stage in enumerate(OVERTAKING.stages, 1):
        lost = [f"{left_losing(pick[:taken])} still lose" for pick in ((7, 6, 8, 4), (6, 8, 4, 10))]
        assert [text for text in words(stage) if "lose" in text] == lost


def test_the_greedy_pick_loses_nearly_twice_as_often():
    assert 1.8 < left_losing((4, 6, 7, 8)) / left_losing((4, 6, 8, 10)) < 2


def test_what_the_chapter_finds_with_other_counts_and_dice():
    same = [puzzle.greedy_picks(n).chance == puzzle.best_picks(n).chance for n in (1, 2, 3, 4, 6)]
    assert same == [True, True, True, False, False]
    assert [puzzle.best_picks(n).chance == 1 for n in (5, 6)] == [False, True]
    assert puzzle.best_picks(dice=2).picks == puzzle.most_frequent_picks(dice=2)
    assert all(puzzle.best_picks(dice=dice).picks == [(4, 6, 8, 10)] for dice in range(3, 7))
    lopsided, mirror = puzzle.best_picks(dice=7).picks
    assert sorted(14 - number for number in lopsided) == list(mirror)
    assert all(puzzle.best_picks(dice=dice).picks == [lopsided, mirror] for dice in range(8, 13))


def test_the_live_cell_tries_every_pick():
    [stats] = find("four-numbers-try-them-all").part.view({})
    shown = [(stat.label, stat.value) for stat in stats.items]
    assert shown == [("Picks tried", "330"), ("4, 6, 8 and 10", "97.53%")]
