"""Formats take whatever a notebook hands them, or say which argument they cannot take."""

from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest

from dicebook import formats
from dicebook.formats import decimal, fraction, listed, out_of, percent, plural, power, scientific
from dicebook.puzzles import chuck_a_luck

# Arguments that each format takes, by name, and what it makes of them.
CALLS = {
    "both": ({"chance": 1, "places": 12}, "1 (100.000000000000%)"),
    "decimal": ({"value": 120, "places": 20}, "120." + "0" * 20),
    "exactly": ({"value": -120}, "exactly −120"),
    "fraction": ({"value": -120}, "−120"),
    "out_of": ({"chance": 2, "outcomes": 120}, "240/120"),
    "percent": ({"chance": 2, "places": 20}, f"200.{'0' * 20}%"),
    "plural": ({"count": 120, "one": "roll"}, "120 rolls"),
    "power": ({"base": 120, "exponent": 3}, "120³"),
    "scientific": ({"value": 120, "places": 20}, f"1.2{'0' * 19} × 10²"),
    "up_or_down": ({"gain": -128, "one": "coin"}, "128 coins down"),
}


def test_every_format_of_a_number_is_tried_here():
    assert {*CALLS, "listed"} == set(formats.__all__)


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("kind", [int, np.int8, np.int32, np.int64])
def test_numpy_integers_do_not_overflow(name, kind):
    arguments, written = CALLS[name]
    given = {key: kind(value) if key != "one" else value for key, value in arguments.items()}
    assert getattr(formats, name)(**given) == written


@pytest.mark.parametrize("name", CALLS)
def test_a_bad_argument_is_named(name):
    arguments, _ = CALLS[name]
    for key in arguments:
        bad = [None, [1], 1j, float("nan"), float("inf")]
        bad += {"places": [2.0, -1, 10**9, "2"], "exponent": [0.5], "one": []}.get(key, ["1/2"])
        for value in bad:
            with pytest.raises((TypeError, ValueError), match=key):
                getattr(formats, name)(**arguments | {key: value})


@pytest.mark.parametrize("kind", [float, np.float32, np.float64, Decimal])
def test_a_float_is_the_decimal_that_was_typed(kind):
    assert percent(kind("0.145"), 0) == "15%"
    assert decimal(kind("2.675")) == "2.68"
    assert scientific(kind("0.001005")) == "1.01 × 10⁻³"
    assert fraction(kind("0.1")) == "1/10"
    assert out_of(kind("0.5"), 36) == "18/36"
    assert plural(kind("2.5"), "roll") == "2.5 rolls"
    with pytest.raises(ValueError, match="chance"):
        out_of(kind("0.17"), 36)


def test_numpy_integers_inside_a_fraction_do_not_overflow():
    assert decimal(np.int32(45360), 5) == "45,360.00000"
    assert decimal(F(np.int32(45360), np.int32(11)), 8) == "4,123.63636364"


def test_thousands_of_digits_are_written_out():
    outcomes = decimal(chuck_a_luck.fortunes(2000).outcomes)
    assert Decimal(outcomes.replace(",", "")) == 216**2000
    huge, digits = 10**5000, "1" + "0" * 5000
    assert fraction(F(huge, 3)) == out_of(F(huge, 3), 3) == f"{digits}/3"
    assert power(huge, 2) == f"{digits}²"
    assert listed([1, huge]) == f"1 and {digits}"
    assert plural(huge, "roll").replace(",", "") == f"{digits} rolls"
    assert decimal(F(1, 3), 5000) == "0." + "3" * 5000
    with pytest.raises(ValueError, match="value has over 100,000 digits"):
        decimal(10**100_001)
    assert scientific(10**100_001) == "1.00 × 10¹⁰⁰⁰⁰¹"
