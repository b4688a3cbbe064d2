from fractions import Fraction
from itertools import chain, combinations, product

import pytest
from dicebook._chapters.tic_tac_deal import counting, explorables, layouts, lesson, rules
from dicebook._chapters.tic_tac_deal.game import GAME

from dicebook._kit.activities.game import actions
from dicebook.puzzles import tic_tac_deal
from scripted import Scripted, play


def dice(*totals):
    return list(chain(*((total // 2, total - total // 2) for total in totals)))


def test_the_game_and_the_solver_have_the_same_lines():
    assert list(rules.LINES) == tic_tac_deal.lines()


def test_a_game_stops_at_a_line_made_in_any_order():
    rolls = rules.play(5, Scripted(*dice(9, 5, 7, 8, 8)))
    assert len(rolls) == 3 and rules.won(rolls)


def test_twos_twelves_and_repeats_use_up_rolls_and_mark_nothing():
    rolls = rules.play(5, Scripted(*dice(2, 6, 12, 6, 7, 8)))
    assert rules.marks(rolls) == {6, 7} and not rules.won(rolls)


def test_three_numbers_that_wrap_round_a_row_are_not_a_line():
    assert not rules.won(rules.play(3, Scripted(*dice(5, 6, 7))))


def test_a_new_square_must_be_marked_before_the_next_roll():
    state, _ = play(GAME, ["five", "roll"], *dice(7))
    assert set(actions(GAME.view(state))) == {"mark"}


@pytest.mark.parametrize(("total", "news"), [(7, "7 again"), (12, "There is no 12")])
def test_a_wasted_roll_says_why_and_leaves_nothing_to_mark(total, news):
    state, _ = play(GAME, ["five", "mark", "roll"], *dice(7, total))
    assert actions(GAME.view(state)) == ["roll"]
    assert news in str(GAME.view(state))


def test_a_win_counts_once_its_last_square_is_marked():
    moves = ["three", "mark", "roll", "mark", "roll"]
    assert play(GAME, moves, *dice(3, 11, 7))[1] == {}
    assert play(GAME, [*moves, "mark"], *dice(3, 11, 7))[1] == {"3 rolls": (1, 1)}


def test_a_game_can_end_on_a_wasted_roll_and_the_next_starts_blank():
    state, tally = play(GAME, ["three", "roll", "roll", "five"], *dice(2, 2, 12, 4))
    assert tally == {"3 rolls": (1, 0)}
    assert (state.limit, state.rolls) == (5, ((2, 2),))


def test_a_run_repeats_the_last_kind_of_game_and_counts_each():
    sides = dice(2, 2, 12, *[3, 4, 5] * 2, *[7, 7, 7] * 18)
    state, tally = play(GAME, ["three", "roll", "roll", "run"], *sides)
    assert tally == {"3 rolls": (21, 2)} and GAME.pooled(state) == []
    assert "2 games of 20" in GAME.view(state)[0].summary


def test_side_questions_agree_with_listing_every_game():
    games = list(product(map(sum, product(range(1, 7), repeat=2)), repeat=3))
    both = sum(5 in game and 7 in game for game in games)
    unwasted = sum(len(set(game) - {2, 12}) == 3 for game in games)
    assert counting.marked_chance((5, 7), 3) == Fraction(both, len(games))
    assert counting.no_waste_chance(3) == Fraction(unwasted, len(games))


def test_finishers_and_their_chance():
    assert counting.finishers((5, 7, 8)) == [6, 9, 11]
    assert counting.roll_chance([6, 9, 11]) == Fraction(11, 36)


@pytest.mark.parametrize("rolls", range(3, 13))
def test_running_totals_straddle_the_truth_and_end_on_it(rolls):
    totals, chance = tic_tac_deal.running_totals(rolls), tic_tac_deal.win_chance(rolls)
    settled = totals.index(chance)
    assert totals[0] == sum(line.chance for line in tic_tac_deal.line_chances(rolls))
    assert all((total - chance) * (-1) ** i > 0 for i, total in enumerate(totals[:settled]))
    assert set(totals[settled:]) == {chance}
    fullest = combinations(rules.SQUARES, min(rolls, 9))
    assert settled + 1 == max(len(rules.lines_made(set(marks))) for marks in fullest)


def test_the_histogram_holds_every_layout():
    best, bars = layouts.spread(5)
    assert best == tic_tac_deal.best_layouts(5).chance
    assert sum(count for _, count in bars.points) == 45_360


def test_the_experiment_is_sized_to_rule_out_adding_triples():
    # By hand: ((1.96 √(0.5813 × 0.4187) + 0.8416 √(0.3614 × 0.6386)) / 0.2199)² is 38.9.
    assert lesson.LESSON.experiment.needed == 39


def test_one_four_sided_die_is_quickest_on_the_big_board():
    waits = {
        game: explorables.wait(4, *game) for game in product(explorables.DICE, explorables.SIDES)
    }
    assert min(filter(waits.get, waits), key=waits.get) == (1, 4)
    assert waits[1, 4] == 1 + Fraction(4, 3) + 2 + 4


def test_boards_are_centred_on_the_dice():
    assert explorables.centred_board(3, 2, 6) == tic_tac_deal.SHOW_BOARD
    assert list(chain(*explorables.centred_board(4, 3, 6))) == list(range(3, 19))


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_board_on_the_sliders_draws(size):
    for count, sides in product(explorables.DICE, explorables.SIDES):
        assert explorables.any_game(size, count, sides, 5)
