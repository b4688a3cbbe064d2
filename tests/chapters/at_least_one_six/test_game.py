from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from dicebook._chapters.at_least_one_six import rules
from dicebook._chapters.at_least_one_six.game import ASK, GLIMPSE
from dicebook._chapters.at_least_one_six.pictures import ASKED, GLIMPSED
from dicebook._chapters.at_least_one_six.screen import SCREEN

from dicebook._runtime.catalogue import find
from dicebook.parts import Box, DieAt
from dicebook.puzzles import at_least_one_six as six
from scripted import Scripted, play

LEFT, RIGHT = 1, 2
ROLLS = list(product(range(1, 7), repeat=2))


@pytest.mark.parametrize(
    ("dice", "score"), [((6, 6), True), ((6, 2), False), ((2, 6), False), ((5, 5), None)]
)
def test_asking_keeps_any_roll_with_a_six(dice, score):
    assert rules.double_six(rules.ask(Scripted(*dice))) is score


def test_glimpses_bring_news_as_often_as_the_solver_says():
    for roll in ROLLS:
        scores = [rules.double_six(rules.glimpse(Scripted(*roll, seen))) for seen in (LEFT, RIGHT)]
        assert Fraction(2 - scores.count(None), 2) == six.news_by_roll("glimpsed")[roll]


def test_a_no_is_not_a_game():
    screen, tally = play(ASK, ["roll", "lift"], 1, 2, 5, 5, 6, 6)
    assert (screen.discarded, tally) == (2, {"": (1, 1)})


def test_a_six_that_was_not_glimpsed_is_not_a_game():
    screen, tally = play(GLIMPSE, ["roll", "lift"], 6, 2, RIGHT, 6, 2, LEFT)
    assert (screen.discarded, tally) == (1, {"": (1, 0)})


def test_a_run_of_games_counts_each_yes():
    _, tally = play(ASK, ["run"], 6, 6, 1, 2, *[6, 3] * 59)
    assert tally == {"": (60, 1)}


def test_a_game_counts_once_and_only_when_the_screen_is_lifted():
    assert play(ASK, ["roll", "lift", "lift", "roll"], 6, 1, 6, 6)[1] == {"": (1, 0)}


@pytest.mark.parametrize(
    ("game", "sides", "faces"), [(ASK, (3, 6), ["?", "?"]), (GLIMPSE, (3, 6, RIGHT), ["?", 6])]
)
def test_the_screen_hides_what_you_have_not_seen(game, sides, faces):
    screen, _ = play(game, ["roll"], *sides)
    shapes = game.view(screen)[0].shapes
    assert [shape.die.face for shape in shapes if isinstance(shape, DieAt)] == faces


@pytest.mark.parametrize(
    ("picture", "line"), [(ASKED, {"exact": 10, "you": 1}), (GLIMPSED, {"exact": 10, "you": 2})]
)
def test_what_is_left_lines_up_in_equal_parts(picture, line):
    shapes = picture.stages[-1].view[0].shapes
    kept = [shape for shape in shapes if isinstance(shape, Box) and shape.key.endswith("/kept")]
    assert Counter(box.tone for box in kept) == line
    assert len({(box.width, box.height) for box in kept}) == 1


@pytest.mark.parametrize(
    ("left", "right", "result"), [(5, 5, "thrown away."), (2, 6, "lose."), (6, 6, "win.")]
)
def test_the_friend_answers_for_both_dice(left, right, result):
    assert SCREEN.view({"left": str(left), "right": str(right)})[0].summary.endswith(result)


@pytest.mark.parametrize(("heard", "chance"), [(100, "1/11"), (50, "1/6"), (10, "1/2")])
def test_the_live_cell_joins_the_two_stories(heard, chance):
    [stats] = find("at-least-one-six-double-six").part.view({"percent_heard": str(heard)})
    assert stats.items[0].note == f"exactly {chance}"
