from fractions import Fraction
from itertools import product

import pytest
from dicebook._chapters.all_even import rules
from dicebook._chapters.all_even.explorables import ANY_DIE, allowed_faces
from dicebook._chapters.all_even.faces import run_dice
from dicebook._chapters.all_even.game import GAME

from dicebook.puzzles import all_even
from scripted import Scripted, play


def test_a_run_goes_on_to_its_first_six_even_when_spoiled():
    assert rules.play_run(Scripted(2, 3, 4, 6, 6)) == (2, 3, 4, 6)


@pytest.mark.parametrize(("run", "score"), [((6,), 1), ((4, 2, 6), 3), ((2, 5, 6), None)])
def test_a_kept_run_scores_its_length(run, score):
    assert rules.score(run) == score


def test_the_rules_keep_the_share_of_runs_that_the_solver_says():
    for length in all_even.lengths(4):
        scores = [rules.score((*lead, 6)) for lead in product(range(1, 6), repeat=length.rolls - 1)]
        assert Fraction(scores.count(length.rolls), len(scores)) == length.survives


def test_a_run_that_is_thrown_away_is_not_a_game():
    assert play(GAME, ["roll"] * 4, 6, 1, 2, 6, 4, 2, 6, 6)[1] == {"": (3, 5)}


def test_a_batch_counts_only_its_kept_runs():
    belt, tally = play(GAME, ["run"], 2, 1, 6, 4, 6, 6, *[3, 6] * 17)
    assert tally == {"": (2, 3)}
    assert GAME.view(belt)[0].summary == "2 of 20 runs kept. Rolls in each: 2 and 1."


def test_only_a_kept_run_is_lit():
    assert [die.tone for die in run_dice((2, 6), "you")] == ["you", "you"]
    assert [die.tone for die in run_dice((2, 3, 6), "you")] == ["faint", "plain", "faint"]


@pytest.mark.parametrize(("count", "faces"), [(2, [2, 4]), (3, [2, 4, 1]), (9, [2, 4, 1, 3, 5])])
def test_even_faces_are_allowed_first_and_the_top_face_never(count, faces):
    assert allowed_faces(6, count) == faces


def test_asking_for_too_many_faces_is_explained():
    assert "only 5" in ANY_DIE.view({"allowed": "6"})[1].text
    assert "only" not in ANY_DIE.view({"allowed": "5"})[1].text
