import operator
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook._kit.marking.answers import Answer, Unreadable, readings

untimed = settings(deadline=None)


def read_answer(text):
    return readings(text)[0]


def values(text, **options):
    return [answer.value for answer in readings(text, **options)]


@pytest.mark.parametrize(
    ("value", "step", "texts"),
    [
        ("0.67", "0.01", ["0.67", ".67", "67%", "67 %", "0,67", ",67", "≈ 0.67", "６７％"]),
        ("0.67", "0.01", ["67\u00a0%", "67 percent", "\u200b0.67\n", "0.67...", "0·67", "+0.67"]),
        ("0.67", "0.001", ["0,670", "67.0%"]),
        ("3", "1", ["3", "=3", "$3", "3.", "= $3"]),
        ("-0.5", "0.1", ["-0.5", "−0.5", "– 0,5", "-$0.5", "$-0.5"]),
        ("9e-21", "1e-21", ["9e-21", "9E−21", "9 × 10⁻²¹", "9*10^-21", "9x10^(-21)", "9ᴇ-21"]),
        ("1111424", "1", ["1,111,424", "1.111.424", "1 111 424", "1'111'424"]),
        ("45360", "1", ["45 360", "45\u202f360"]),
        ("1234.5", "0.1", ["1,234.5", "1.234,5", "1 234,5"]),
        ("1.296", "0.001", ["1.296"]),
    ],
)
def test_a_lone_number_has_a_step(value, step, texts):
    for text in texts:
        assert read_answer(text) == Answer(F(value), F(step)), text


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        ("343/512", ["343/512", "686/1024", "(7/8)³", "(7/8)**3", "343 ÷ 512", "⅞^3"]),
        ("169/512", ["1 - (7/8)^3", "1 − [7/8]^{3}", "1—(7/8)³"]),
        ("6", ["2×3", "2 · 3", "2x3", "2 X 3", "2(3)", "3!", "C(4,2)", "c(4; 2)", "3/½"]),
        ("3/2", ["1 1/2", "1½", "1 ½", "1¹⁄₂", "3⁄2"]),
        ("-3/2", ["-1 1/2", "−1½"]),
        ("1/6", ["1 in 6", "1 out of 6", "6⁻¹", "6^-1", "⅙", "16 2/3%", "50/3 %"]),
        ("-4", ["-2^2"]),
        ("512", ["2^3^2"]),
        ("5/72", ["3(1/6)^2(5/6)", "C(3,2) × (1/6)² × 5/6"]),
        ("200", ["C(200,199)", "200!/199!"]),
        ("0", ["C(3,5)"]),
        ("1111424/45360", ["1 111 424/45 360"]),
        ("35", ["7C3", "7 c 3", "7 nCr 3", "⁷C₃", "₇C₃", "7 choose 3", "nCr(7,3)", "comb(7, 3)"]),
        ("210", ["7P3", "7 nPr 3", "nPr(7,3)", "6 × 7C3", "7C3 times 6"]),
        ("5/36", ["5 over 36", "5 divided by 36", "5⌟36", "1 minus 31/36", "5C1/6^2"]),
    ],
)
def test_a_fraction_or_expression_has_none(value, texts):
    for text in texts:
        assert read_answer(text) == Answer(F(value)), text


def test_a_mark_that_reads_two_ways_gives_both():
    assert values("1,296") == [1296, F("1.296")]
    assert values("671/1,296") == [F(671, 1296), 671 / F("1.296")]
    assert values("671/1.296") == [671 / F("1.296"), F(671, 1296)]
    assert values("2^1,001") == [2**1001]
    assert values("2·3") == [F("2.3"), 6]
    assert values("0·139") == [F("0.139")]


def test_where_a_whole_number_is_wanted_three_digits_are_thousands():
    assert values("35,000", whole=True) == [35_000]
    assert 1170 in values("1.170", whole=True) and 1170 not in values("1.170")


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("empty", ["", "  ", "="]),
        ("“half”", ["half", "1 half"]),
        ("“import”", ["import os"]),
        ("never closed", ["(1/2", "C(5,3"]),
        ("no opening", ["1/2)", "(1]"]),
        ("by zero", ["1/0", "0^-1", "1 in 0", "1/(2-2)"]),
        ("fractional power", ["2^0.5", "4^½"]),
        ("too large", ["9^9^9", "99999!", "1e999999999", "1e-999999999", "((9^99)^99)^99"]),
        ("too large", ["C(9^99,9^98)", "(9!)!", "1e400", "9^999*9^999*9^999*9^999"]),
        ("inside one another", ["(" * 99 + "1" + ")" * 99, "1^" * 99 + "1"]),
        ("number is missing", ["1/", "*2", "()", "-"]),
        ("sign such as", ["1 2", "1 3/2", "2³4"]),
        ("as one number", ["1.2.3", "1,23,4"]),
        ("could mean", ["1 343/512", "1:6"]),
        ("top or the bottom", ["1/2(3)"]),
        ("Put brackets", ["1 1/2^2"]),
        ("repeating", ["0.1(6)", "0,(3)"]),
        ("whole number", ["2.5!", "(-1)!", "C(5)", "C(5,-1)"]),
        ("“[?!₃]”", ["5?", "3!!", "2₃"]),
    ],
)
def test_says_what_it_cannot_read(cause, texts):
    for text in texts:
        with pytest.raises(Unreadable, match=cause):
            read_answer(text)


@untimed
@given(st.integers(-(10**30), 10**30), st.integers(1, 10**30))
def test_fractions_round_trip(top, bottom):
    assert read_answer(f"{top}/{bottom}") == Answer(F(top, bottom))


@untimed
@given(st.integers(0, 10**9), st.text("0123456789", min_size=1, max_size=20))
def test_decimals_round_trip(whole, places):
    text = f"{whole}.{places}"
    value, step = F(text), F(1, 10 ** len(places))
    assert read_answer(text) == Answer(value, step)
    assert read_answer(f"−{text}%") == Answer(-value / 100, step / 100)
    assert value in values(text.replace(".", ","))


OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "/": operator.truediv}


def combine(left, sign, right, power):
    sign = "+" if sign == "/" and not right[1] else sign
    return f"({left[0]} {sign} {right[0]})^{power}", OPERATORS[sign](left[1], right[1]) ** power


expressions = st.recursive(
    st.integers(-99, 99).map(lambda n: (str(n), F(n))),
    lambda inner: st.builds(
        combine, inner, st.sampled_from(list(OPERATORS)), inner, st.integers(0, 2)
    ),
    max_leaves=7,
)


@untimed
@given(expressions)
def test_expressions_round_trip(expression):
    text, value = expression
    assert read_answer(text).value == value


@settings(deadline=None, max_examples=400)
@given(st.text() | st.text("0123456789 .,'+-*/^!%()eCx½²⁻", max_size=14))
def test_any_text_is_read_or_refused(text):
    try:
        answer = read_answer(text)
    except Unreadable as error:
        assert str(error).endswith(".")
    else:
        assert isinstance(answer.value, F)
