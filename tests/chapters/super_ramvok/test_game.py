from fractions import Fraction
from itertools import combinations, product
from statistics import pvariance

import pytest
from dicebook._chapters.super_ramvok import lesson, policies, rules, states
from dicebook._chapters.super_ramvok.coach import COACHED, decisions
from dicebook._chapters.super_ramvok.faces import brief
from dicebook._chapters.super_ramvok.game import GAME
from dicebook._chapters.super_ramvok.one_game import ONE_GAME
from dicebook._chapters.super_ramvok.rules import COST, Play

from book import source
from dicebook._kit.activities.game import actions
from dicebook.puzzles import ramvok
from scripted import Scripted, play

DIE = rules.full_die()
both_games = pytest.mark.parametrize("game", [GAME, COACHED], ids=lambda game: game.id)


def every_game(policy):
    """One game for each equally likely run of rolls."""
    return [rules.play_game(policy, Scripted(*run)) for run in product(DIE, repeat=len(policy))]


@both_games
def test_unused_turns_are_still_paid_for(game):
    _, tally = play(game, ["5", "roll", "take"], 2, 6)
    assert tally == {"": (1, 5.5)}


@both_games
def test_the_last_roll_must_be_taken(game):
    state, tally = play(game, ["2", "roll"], 5, 1)
    assert tally == {"": (1, 0.8)}
    assert not {"roll", "take"} & set(actions(game.view(state)))


def test_no_turns_can_be_bought_during_a_game():
    state, _ = play(GAME, ["buy", "12"], 4)
    assert state.turns == 3
    assert actions(GAME.view(state)) == ["take", "roll"]


def test_buying_again_repeats_the_order_and_each_game_is_tallied():
    _, tally = play(GAME, ["1", "buy"], 3, 4)
    assert tally == {"": (2, pytest.approx(6.8))}


def test_a_blank_uses_no_turn():
    assert rules.play_game((6, 0), Scripted(1, 3, 2, 4, 6), faces=(2, 6)).rolls == (2, 6)


def test_buying_no_turns_rolls_nothing_and_makes_nothing():
    assert rules.profit([rules.play_game((), Scripted())]) == 0


def test_a_super_game_brings_faces_back_and_ends_on_the_blank_die():
    # Each line is a game's rolls, and then its flip.
    roller = Scripted(
        *(2, 1),
        *(1, 2, 1),
        *(1, 2),
        *(1, 1),
    )
    plays = rules.play_super(lambda faces: (0,), roller, 2)
    assert [game.faces for game in plays] == [(1, 2), (2,), (1, 2), (1,)]
    assert rules.profit(plays, Fraction(1, 2)) == 4
    assert roller.left == []


@pytest.mark.parametrize(
    ("policy", "solve"),
    [(policies.best, ramvok.best_game), (policies.above_average, ramvok.above_average_game)],
)
def test_a_policy_played_on_every_run_of_rolls_makes_what_the_solver_says(policy, solve):
    cost = Fraction(1, 4)
    games = every_game(policy(DIE, cost))
    assert rules.profit(games, cost) / len(games) == solve(DIE, cost).profit


def test_free_turns_have_no_policy():
    with pytest.raises(ValueError, match="free"):
        policies.best(DIE, Fraction(0))


def test_the_coach_prices_choices_and_not_luck():
    unlucky = Play(8, rolls=(5, 5, 5, 4, 4, 4, 3, 1))
    assert [move.loss for move in decisions(unlucky)] == [0] * 8
    hasty = decisions(Play(3, rolls=(4,), taken=True))
    assert (hasty[1].move, hasty[1].loss) == ("Take a 4", Fraction(1, 4))
    greedy = decisions(Play(3, rolls=(5, 6)))
    assert [move.loss for move in greedy[1:]] == [Fraction(3, 4)]


@pytest.mark.parametrize("policy", [(4, 4, 4, 4), (6, 6, 6), (1, 1), (0,)])
def test_the_coachs_losses_average_to_what_a_policy_falls_short_by(policy):
    # The page never offers "take" on a last roll, but the coach must not charge for one.
    games = every_game(policy)
    lost = sum(move.loss for game in games for move in decisions(game))
    assert (lost + rules.profit(games)) / len(games) == ramvok.game_profit(DIE, COST)


def test_the_coach_never_rounds_a_loss_to_nothing():
    for turns in range(1, 13):
        state, _ = play(COACHED, [str(turns)], 6)
        (row,) = COACHED.view(state)[-2].rows
        assert row[-1] != "0" and (row[-1] == "✓ 0") == (turns == 8)


def test_a_die_with_no_visible_face_is_refused():
    with pytest.raises(ValueError, match="at least one face"):
        ONE_GAME.view({"sides": "3", "faces": "5,6"})


def test_the_drawn_edges_are_the_solvers_neighbours():
    pairs = {(faces, near) for faces, _, nears in ramvok.equations(4, 1) for near in nears}
    assert set(states.edges(4)) == {(a, b) for a, b in pairs if len(a) > len(b)}


def test_the_variance_that_sizes_the_experiment():
    policy = policies.best_for_turns(DIE, 4)
    assert ramvok.prize_variance(DIE, 4) == pvariance(
        Fraction(game.prize) for game in every_game(policy)
    )


def test_a_policy_in_words():
    assert lesson.in_words((6, 6, 4, 0)) == (
        "On roll 1 or 2, take only a 6. On roll 3, take only a 4, 5 or 6. On roll 4, take anything."
    )


def test_brief_drops_only_zeros_after_the_point():
    assert [brief(value) for value in (0, 100, Fraction(7, 2))] == ["0", "100", "3.5"]


def test_the_long_example_never_needs_a_third_turn():
    sets = (faces for size in DIE for faces in combinations(DIE, size))
    assert max(ramvok.best_game(faces, 1).turns[-1] for faces in sets) == 2


def test_the_project_euler_answer_appears_only_in_the_spoiler():
    before, _, rest = source("super-ramvok").partition(":::{spoiler}")
    spoiler, _, after = rest.partition(":::")
    assert "total_profit(20)" in spoiler
    assert "total_profit" not in before + after + source("super-ramvok", "chapters/teach")
