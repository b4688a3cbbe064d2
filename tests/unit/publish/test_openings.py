"""The moves that the build plays in advance are the game's own, and fair."""

import gzip
import json
from collections import Counter
from itertools import product

import pytest

from book import every_chapter, parts, shown
from dicebook._kit.activities.game import actions
from dicebook._runtime.catalogue import find
from dicebook.parts import Game
from publish.pages.openings import openings


def results(game, action, position=0):
    """Each result's chance, seed, next position and scene, read as the page reads them."""
    book = json.loads(json.dumps(openings(game)))

    def whole(value):
        if isinstance(value, list):
            return [whole(item) for item in value]
        if isinstance(value, dict):
            return {name: whole(item) for name, item in book["shelf"][value["$"]].items()}
        return value

    found = whole(book["moves"][f"{position}|{action}"])
    total = sum(weight for weight, *_ in found)
    return [(weight / total, *rest) for weight, *rest in found]


def scores(found):
    chances = Counter()
    for chance, *_, scene in found:
        ((_, score),) = scene["ended"].values()
        chances[score] += chance
    return chances


@every_chapter
@pytest.mark.slow
def test_python_takes_over_from_any_opening_without_a_seam(slug):
    game = min(parts(slug, Game), key=lambda game: shown(slug).index(game.id))
    book = openings(game)
    assert {f"0|{action}" for action in actions(game.view(game.start))} <= set(book["moves"])
    assert len(gzip.compress(json.dumps(book).encode())) < 30_000
    position, played, tally = 0, [], {}
    while len(played) < 4 and (keys := [k for k in book["moves"] if k.startswith(f"{position}|")]):
        action = keys[0].partition("|")[2]
        found = results(game, action, position)
        for _, seed, _, scene in found:
            request = {"state": "", "opening": played, "action": action, "seed": seed}
            reply = game.reply(request | {"tally": tally})
            assert json.loads(json.dumps({name: reply[name] for name in scene})) == scene
        _, seed, position, scene = max(found, key=lambda result: result[0])
        played, tally = [*played, (action, seed)], scene["tally"]


def test_the_openings_keep_even_galileos_narrow_edge():
    game = find("galileo-game").part
    ways = Counter(map(sum, product(range(1, 7), repeat=3)))
    for bet in (9, 10):
        assert abs(scores(results(game, bet))[1] - ways[bet] / (ways[9] + ways[10])) < 0.015


def test_a_cold_first_roll_has_the_true_odds_even_of_a_triple():
    found = results(find("chuck-a-luck-game").part, "roll")
    assert scores(found) == pytest.approx({-1: 125 / 216, 1: 75 / 216, 2: 15 / 216, 3: 1 / 216})
    assert len({json.dumps(scene["view"]) for *_, scene in found}) > 20


def test_a_second_game_is_fair_too_and_does_not_follow_from_the_first():
    game = find("chuck-a-luck-game").part
    seconds = [
        scores(results(game, "roll", position))
        for _, _, position, _ in results(game, "roll")
        if f"{position}|roll" in openings(game)["moves"]
    ]
    assert len(seconds) > 15
    assert all(second.keys() >= {-1, 1, 2} for second in seconds)
    assert abs(sum(second[-1] for second in seconds) / len(seconds) - (5 / 6) ** 3) < 0.03
