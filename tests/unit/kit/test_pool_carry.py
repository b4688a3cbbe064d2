"""What a release stored or exported opens with the numbers that it showed.

Each sample's `shown` and `csv` were written by that release's own `Pool.reply`.
"""

import json
from fractions import Fraction

import pytest

from book import ROOT
from dicebook._kit.wire import plain
from dicebook._runtime.catalogue import find
from dicebook.classroom import Result, read_results

pytestmark = pytest.mark.filterwarnings("ignore:Line")

SAMPLES = json.loads((ROOT / "tests/data/pools-v1.json").read_text(encoding="utf-8"))


def lines(rows):
    """Names, games and estimates. The first release kept a bet's capitals as they were typed."""
    return sorted([name.casefold(), *numbers[:2]] for name, *numbers in rows)


def shown(pool, results):
    table = plain(pool.view(results, reveal=False))[-1]
    return lines(table.get("rows", []))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["release"])
def test_stored_text_and_exports_give_the_released_numbers(sample):
    pool = find(sample["pool"]).part
    results = [
        Result(group, *((1, None, Fraction(*n)) if pool.unit else (*n, None)), bet or None, 0, name)
        for name, group, bet, *n in pool.reply({"stored": sample["boxes"]})["results"]
    ]
    assert shown(pool, results) == lines(sample["shown"])
    if sample["csv"]:
        assert shown(pool, read_results(f"\ufeff{sample['csv']}".encode())) == shown(pool, results)


@pytest.mark.parametrize(
    ("text", "unsettled"),
    [
        ("group, games, wins\n", False),
        ("group, games, wins\nRed, 15, 9", False),
        ("group, games, wins\nRed, 15, 9\nBlue, 4,", True),
        ("Gruppe;Spiele;Siege\nRot;20;13", True),
        ("Red, 20, 13", True),
        ("group,games,wins,games 2,wins 2\nRed,20,13,10,6", True),
        ("<html>", True),
    ],
)
def test_text_that_was_not_all_counted_is_kept_for_the_teacher(text, unsettled):
    reply = find("outfoxed-pool").part.reply({"stored": [{"name": "9A", "text": text}]})
    assert reply["unsettled"] == [unsettled]
