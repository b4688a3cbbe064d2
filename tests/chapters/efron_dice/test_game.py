from fractions import Fraction
from itertools import combinations, pairwise
from math import comb, dist

import pytest
from dicebook._chapters.efron_dice import circle, odds, rules
from dicebook._chapters.efron_dice.explorables import DESIGN, MOST_DICE, REPAINT
from dicebook._chapters.efron_dice.game import GAME
from dicebook._chapters.efron_dice.ladder import BEND
from dicebook._chapters.efron_dice.lesson import VARIANTS, reading

from dicebook._runtime.catalogue import find
from dicebook.parts import DieAt, Path
from dicebook.puzzles import efron_dice as efron
from scripted import play


def arrows(view):
    return [shape for shape in view[-1].shapes if isinstance(shape, Path)]


def test_the_game_and_the_solver_use_the_same_dice():
    assert sorted(map(sorted, rules.DICE.values())) == sorted(map(sorted, efron.EFRON))


@pytest.mark.parametrize("dice", [list(rules.DICE.values()), *VARIANTS])
def test_no_two_dice_of_a_set_can_draw(dice):
    assert not any(set(first) & set(second) for first, second in combinations(dice, 2))


def test_the_order_of_the_names_is_not_the_circle_either_way_round():
    assert len({odds.beats(*pair) for pair in pairwise(rules.NAMES)}) > 1


@pytest.mark.parametrize("pick", rules.NAMES)
def test_the_book_replies_with_a_die_that_wins_two_games_in_three(pick):
    sides = range(1, 7)
    tallies = [play(GAME, [pick], a, b)[1] for a in sides for b in sides]
    assert tallies.count({pick: (1, 0)}) == 24


def test_the_higher_face_wins_and_each_pick_has_its_own_tally():
    match, tally = play(GAME, ["Yew", "Yew", "Oak"], 6, 1, 1, 1, 1, 1)
    assert match.duels == (("Oak", "Elm", 0, 1),)
    assert GAME.tally_lines(tally)[0] == "The score: you 1, the book 2."
    assert tally == {"Yew": (2, 1), "Oak": (1, 0)}


def test_a_run_keeps_the_die_and_counts_every_game_in_the_tally_and_the_pool():
    # Oak's 4 beats Elm's 1, and loses to its 5.
    match, tally = play(GAME, ["Oak", "run"], 1, 1, *[6, 1] * 7, *[6, 6] * 13)
    assert tally == {"Oak": (21, 7)}
    scene = GAME.scene(match, GAME.outcome(match), tally)
    assert scene["pooled"] == [["Elm v Oak", False]] * 7 + [["Elm v Oak", True]] * 13
    assert (scene["ended"], scene["won"]) == ({"Oak": (20, 7)}, False)


def test_the_order_of_entry_chooses_the_champion():
    assert odds.champion(*odds.KNOCKOUT) == odds.HIGHEST_MEAN == "Yew"
    assert odds.champion("Oak", "Elm", "Yew", "Ash") == "Ash"


@pytest.mark.parametrize(("dice", "clockwise"), [(1, True), (3, False)])
def test_the_arrows_go_round_and_three_dice_each_reverse_them(dice, clockwise):
    for arrow in arrows(REPAINT.view({"dice": str(dice)}))[:4]:
        (x, y), *_, (to_x, to_y) = arrow.points
        turn = (x - circle.WIDTH / 2) * (to_y - y) - (y - circle.HEIGHT / 2) * (to_x - x)
        assert arrow.arrow and (turn > 0) == clockwise


def test_yew_is_on_top_except_with_one_die_each_or_three():
    for dice in range(1, MOST_DICE + 1):
        advice = "pick second" if dice in (1, 3) else "Yew beats all the others"
        assert advice in REPAINT.view({"dice": str(dice)})[-1].summary


def test_bigger_sixes_move_no_arrow():
    assert arrows(REPAINT.view({"yew": "30"})) == arrows(REPAINT.view({}))


def test_a_set_with_equal_means_can_keep_the_circle():
    faces = ("9,9,9,9,9,9", "1,1,1,17,17,17", "0,0,12,12,15,15", "4,4,4,4,19,19")
    view = DESIGN.view(dict(zip(("ash", "elm", "oak", "yew"), faces, strict=True)))
    assert view[0].items[0].value == "A tie"
    assert arrows(view) == arrows(DESIGN.view({}))


def test_identical_dice_are_even():
    view = DESIGN.view({name.lower(): "1,2,3,4,5,6" for name in rules.NAMES})
    assert not any(path.arrow for path in arrows(view))
    assert "even" in view[-1].summary


def test_yew_is_the_best_pick_against_a_careless_opponent():
    totals = {a: sum(odds.beats(a, b) for b in rules.NAMES if b != a) for a in rules.NAMES}
    assert totals.pop("Yew") / 3 == Fraction(14, 27) > max(totals.values()) / 3


def test_an_ordinary_die_is_read_in_runs():
    assert reading("Oak") == "For Oak, read 1–2 as 0 and 3–6 as 4."


def test_the_ladder_keeps_its_arrows_as_it_bends_and_turns():
    def winners(stage):
        """Each arrow, as the die nearest its tail and the die nearest its head."""
        dice = [shape for shape in stage.view[0].shapes if isinstance(shape, DieAt)]
        ends = [(arrow.points[0], arrow.points[-1]) for arrow in arrows(stage.view)]
        return {
            tuple(min(dice, key=lambda die: dist(end, (die.x, die.y))).key[:3] for end in pair)
            for pair in ends
        }

    ladder = {("Yew", "Elm"), ("Elm", "Oak"), ("Oak", "Ash")}
    assert [winners(stage) for stage in BEND.stages] == [ladder, *[ladder | {("Ash", "Yew")}] * 3]


@pytest.mark.parametrize("pick", rules.NAMES)
def test_the_live_cell_finds_a_reply_to_every_pick(pick):
    [stats] = find("efron-dice-replies").part.view({"pick": pick})
    assert max(stat.value for stat in stats.items) == "66.67%"


def test_yew_is_the_underdog_against_ash_only_with_one_die_each():
    # Yew's total is the higher when over a quarter of its dice show a six, and level at a quarter.
    def lead(dice):
        ways = {sixes: comb(dice, sixes) * 2 ** (dice - sixes) for sixes in range(dice + 1)}
        return sum(n * ((4 * sixes > dice) - (4 * sixes < dice)) for sixes, n in ways.items())

    assert [dice for dice in range(1, 21) if lead(dice) <= 0] == [1]
