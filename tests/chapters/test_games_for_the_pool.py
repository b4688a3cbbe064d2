"""What a student copies from a game is a fair sample of the class's experiment."""

from collections import defaultdict
from random import Random
from statistics import fmean, stdev

import pytest

from book import parts
from dicebook._kit.activities.game import actions
from dicebook._runtime.catalogue import slugs
from dicebook.parts import Game, Pool, Roller

# Their pools are about best play, and this player presses at random.
SKILLED = ("sticky-dice", "super-ramvok")
# The class draws from a smaller bag than the game does, so their results must not be mixed.
APART = ("trick-die",)


@pytest.mark.parametrize("slug", [slug for slug in slugs() if slug not in APART])
@pytest.mark.slow
def test_a_game_reports_the_pool_s_own_bets_and_chances(slug):
    (pool,) = parts(slug, Pool)
    game = next(game for game in parts(slug, Game) if game.pooled)
    player, roller, state, scores = Random(1), Roller(1), game.start, defaultdict(list)
    for _ in range(3000):
        state, ended = game.play(state, player.choice(actions(game.view(state))), roller)
        for bet, score in game.scene(state, ended, {})["pooled"] if ended else ():
            scores[bet].append(score)
    assert scores.keys() == pool.exact.keys()
    low, high = pool.scores
    for bet, played in scores.items():
        assert all(isinstance(score, bool) != bool(pool.unit) for score in played)
        assert (low or 0) <= min(played) and max(played) <= (high or max(played))
        if slug not in SKILLED:
            assert abs(fmean(played) - pool.exact[bet]) < 4 * stdev(played) / len(played) ** 0.5
