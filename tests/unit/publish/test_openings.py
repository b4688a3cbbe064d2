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


def scenes(game, path):
    """What each deal shows after the presses of `path`, read as the page reads it."""
    book = json.loads(json.dumps(openings(game)))

    def whole(value):
        if isinstance(value, list):
            return [whole(item) for item in value]
        if isinstance(value, dict):
            return {name: whole(item) for name, item in book["shelf"][value["$"]].items()}
        return value

    column = whole(book["moves"]["|".join(path)])
    return [column[deal % len(column)] for deal in range(book["deals"])]


@every_chapter
@pytest.mark.slow
def test_python_takes_over_from_any_opening_without_a_seam(slug):
    game = min(parts(slug, Game), key=lambda game: shown(slug).index(game.id))
    book = openings(game)
    assert set(actions(game.view(game.start))) <= set(book["moves"])
    # In these two, the first moves use up the page's budget.
    assert slug in ("pepys", "six-six") or any("|" in path for path in book["moves"])
    assert len(gzip.compress(json.dumps(book).encode())) < 30_000
    path = max((key.split("|") for key in book["moves"]), key=len)
    columns = [scenes(game, path[: n + 1]) for n in range(len(path))]
    deals = [deal for deal in zip(*columns, strict=True) if deal[-1]]
    assert deals
    for deal in deals:
        *before, (action, seed) = [(a, scene["seed"]) for a, scene in zip(path, deal, strict=True)]
        tally = deal[-2]["tally"] if before else {}
        request = {"state": "", "opening": before, "action": action, "seed": seed}
        reply = game.reply(request | {"tally": dict(tally)})
        assert (reply["view"], reply["lines"]) == (deal[-1]["view"], deal[-1]["lines"])


def test_the_deals_keep_even_galileos_narrow_edge():
    game = find("galileo-game").part
    ways = Counter(map(sum, product(range(1, 7), repeat=3)))
    for bet in (9, 10):
        dealt = scenes(game, [str(bet)])
        share = sum(scene["ended"][1] for scene in dealt) / len(dealt)
        assert abs(share - ways[bet] / (ways[9] + ways[10])) < 0.015
        assert len({json.dumps(scene["view"]) for scene in dealt}) > 80


def test_a_second_game_is_fair_too_and_does_not_repeat_the_first():
    game = find("chuck-a-luck-game").part
    first, second = ([s["ended"][1] > 0 for s in scenes(game, ["roll"] * n)] for n in (1, 2))
    assert abs(sum(second) / len(second) - (1 - (5 / 6) ** 3)) < 0.03
    assert 0.35 < sum(a == b for a, b in zip(first, second, strict=True)) / len(first) < 0.65
