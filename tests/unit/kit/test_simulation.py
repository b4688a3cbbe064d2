from dataclasses import replace

import pytest

from dicebook._kit.activities import simulation
from dicebook._kit.activities.estimates import chance_estimate, mean_estimate
from dicebook._kit.activities.simulation import Player, Simulation
from dicebook._kit.views.blocks import Rule
from dicebook._roller import Roller
from dicebook._work import finish

SIX = Player("Six", lambda roller: roller.die(), lambda face: face == 6, lambda _: [], 1 / 6)


def runs(player, *stops, seed=1):
    part = Simulation("x", "", [player], (0, 1))
    return [finish(part.play(seed, games)) for games in stops][-1][0]


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    # Newcombe (1998), Statistics in Medicine 17, the score method without continuity correction.
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_wilsons_interval(wins, games, interval):
    assert chance_estimate(wins, games).interval == pytest.approx(interval, abs=5e-5)


def test_students_interval_and_none_before_scores_vary():
    assert mean_estimate(15, 55, 5).interval == pytest.approx((1.037, 4.963), abs=1e-3)
    assert mean_estimate(9, 27, 3).interval is None


def test_a_run_is_the_same_however_it_is_reached():
    assert runs(SIX, 1, 11, 900, 500).history == runs(SIX, 500).history
    assert runs(SIX, 500, seed=2).history != runs(SIX, 500).history


def test_the_exact_value_is_drawn_and_never_sampled():
    assert runs(replace(SIX, exact=0.9), 500).total == runs(SIX, 500).total


def test_discarded_trials_are_not_games():
    run = runs(replace(SIX, score=lambda face: None if face % 2 else face == 6), 300)
    assert run.games == 300 and run.discarded == run.roller.thrown - 300 > 0


def test_work_is_capped_by_dice_thrown(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_THROWS", 1000)
    assert runs(replace(SIX, play=lambda roller: max(roller.dice(50))), 10**6).games == 20


def test_a_seed_gives_the_same_rolls_everywhere():
    assert Roller(0).dice(6) == (6, 5, 3, 2, 4, 3)


def chart(players, games, **options):
    part = Simulation("x", "", players, (0, 1))
    return part.view(finish(part.play(1, games)), **options)[1]


def test_a_band_that_misses_says_so_in_a_race():
    liar = replace(SIX, label="Liar", exact=0.9)
    assert "The band for “Liar” misses the exact value" in chart([SIX, liar], 500).summary
    assert "“Six” misses" not in chart([SIX, liar], 500).summary


@pytest.mark.parametrize("players", [1, 2])
def test_the_exact_answer_waits_for_a_game_and_to_be_asked_for(players):
    liars = [replace(SIX, exact=0.9)] * players
    assert "90" in " ".join(getattr(mark, "label", "") for mark in chart(liars, 500).marks)
    for veiled in (chart(liars, 0), chart(liars, 500, exact=False)):
        assert not [mark for mark in veiled.marks if isinstance(mark, Rule)]
        assert "90" not in " ".join(getattr(mark, "label", "") for mark in veiled.marks)
        assert "exact" not in veiled.summary
