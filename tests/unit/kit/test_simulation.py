from dataclasses import replace

import pytest

from dicebook._kit.activities import simulation
from dicebook._kit.activities.estimates import chance_estimate, mean_estimate
from dicebook._kit.activities.piling import bins_for
from dicebook._kit.activities.simulation import Player, Simulation
from dicebook._kit.wire import plain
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
    return part.view(finish(part.play(1, games)), **options)[-1]


def test_a_band_that_misses_says_so_in_a_race():
    liar = replace(SIX, label="Liar", exact=0.9)
    assert "The band for “Liar” misses the exact value" in chart([SIX, liar], 500).summary
    assert "“Six” misses" not in chart([SIX, liar], 500).summary


@pytest.mark.parametrize("players", [1, 2])
def test_the_exact_answer_waits_for_a_game_and_to_be_asked_for(players):
    liars = [replace(SIX, exact=0.9)] * players
    assert "90" in " ".join(getattr(mark, "label", "") for mark in chart(liars, 500).marks)
    part = Simulation("x", "", liars, (0, 1))
    for games, exact in ((0, True), (500, False)):
        veiled = str(plain(part.view(finish(part.play(1, games)), exact=exact)))
        assert not [word for word in ("Rule", "Claim", "90.00", "exact") if word in veiled]


def test_it_opens_on_a_sample_beside_the_wrong_claim():
    part = Simulation("x", "", [SIX], (0, 1), wrong=[("Evens", 0.5)])
    stats, piles, _ = part.view(finish(part.play(5, 0)))
    (heap,) = piles.heaps
    assert stats.items[0].value == "0" and piles.sample and sum(heap.counts) == 24
    assert [(claim.at, claim.value) for claim in heap.claims] == [(12, "50.00%")]


def poured(part, since, games):
    return finish(part.reply({"settings": {"seed": "7", "games": str(games)}, "since": since}))


def test_the_first_games_fall_singly_and_the_rest_in_the_order_played():
    faces = Roller("7/0").dice(50)
    reply = poured(Simulation("x", "", [SIX], (0, 1)), 0, 50)
    pours = reply["pours"]
    assert [(pour["since"], pour["games"]) for pour in pours] == [(0, 1), (1, 2), (2, 3), (3, 50)]
    order = [pile for pour in pours for pile in pour["heaps"][0]["order"]]
    assert order == [0 if face == 6 else 1 for face in faces]
    assert reply["view"][1]["heaps"][0]["counts"] == [faces.count(6), 50 - faces.count(6)]


def test_a_long_pour_sends_a_thousand_marks_and_counts_every_game():
    faces = Roller("7/0").dice(10_100)[100:]
    part = Simulation("x", "", [replace(SIX, score=lambda face: face)], (3, 4), unit="pips")
    (pour,) = poured(part, 100, 10_100)["pours"]
    (heap,) = pour["heaps"]
    assert heap["order"] == [face - 1 for face in faces[::10]]
    assert heap["added"] == [faces.count(face) for face in range(1, 7)]
    assert poured(part, 10_100, 10_100)["pours"] == []


@pytest.mark.parametrize(
    "scores", [[1], [-1023, 1], [2, 399], [-0.25, 7.5], [0.1, 0.3], [-40, 0], [0, 79], [0, 80]]
)
def test_every_score_has_a_pile_that_covers_it(scores):
    bins = bins_for(scores, (0.4, 0.6))
    assert bins.piles <= 82
    for score in scores:
        assert bins.pile(score) in range(bins.piles)
        assert -1e-9 <= score - (bins.edge + bins.pile(score) * bins.step) < bins.step
