"""Every call in data/values.json gives its published result."""

import json
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parents[2] / "data/values.json").read_text())["cases"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["call"])
def test_reference_value(case):
    module, name = case["call"].split(".")
    solve = getattr(import_module(f"dicebook.puzzles.{module}"), name)
    result, expect = solve(*case["args"], **case["kwargs"]), case["expect"]
    if isinstance(expect, str):
        assert isinstance(result, Fraction)
        assert result == Fraction(expect)
    elif "decimal" in expect:
        places = len(expect["decimal"].split(".")[1])
        assert round(result, places) == Fraction(expect["decimal"])
    elif "mapping" in expect:
        assert result == {int(key): Fraction(value) for key, value in expect["mapping"].items()}
    else:
        assert result.chance == Fraction(expect["chance"])
        assert result.picks == [tuple(picks) for picks in expect["picks"]]
