import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from book import every_chapter, parts
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.marking.answers import Unreadable
from dicebook._kit.paper.maker import makers
from dicebook._runtime.catalogue import find

TRAP = (Fraction(169, 512), "You forgot to set dice aside.")
TURN = Exercise("x", "Practice", "?", Fraction(343, 512), "", "", [TRAP])


@pytest.mark.parametrize(
    "typed", ["343/512", "686/1024", "0.67", ".67", "67%", "67 %", "0,67", "(7/8)^3", "1 − 169/512"]
)
def test_what_people_type_is_accepted(typed):
    assert TURN.mark(typed).verdict == "right"


@pytest.mark.parametrize("typed", ["1 - (7/8)^3", "33%", "0.330"])
def test_the_wrong_turn_is_named(typed):
    assert TURN.mark(typed) == ("wrong-turn", f"A wrong turn. {TRAP[1]}")


@pytest.mark.parametrize(
    ("typed", "said"),
    [("0.7", "more digits"), ("0.669", "rounding"), ("2/3", "exact"), ("67", "% sign")],
)
def test_a_near_miss_is_told_what_is_wanted(typed, said):
    verdict, message = TURN.mark(typed)
    assert verdict != "right" and said in message


@pytest.mark.parametrize(
    ("answer", "places", "typed", "verdict"),
    [
        (Fraction(15_6613, 10_000), 2, "5 + 10.66", "right"),
        (Fraction(15_6613, 10_000), 2, "5 + 10.7", "close"),
        (Fraction(15_6613, 10_000), 2, "783/50", "close"),
        (Fraction(1, 36), 3, "0.167 × 0.167", "right"),
        (Fraction(2, 3), 3, "66%", "close"),
        (Fraction(2, 3), 3, "0.66", "close"),
        (Fraction(2, 3), 3, "65%", "wrong"),
        (Fraction(2, 3), 3, "0.6", "wrong"),
        (Fraction(2, 3), 3, "16%", "wrong-turn"),
    ],
)
def test_rounded_working_and_digits_cut_short(answer, places, typed, verdict):
    asks = "chance" if answer < 1 else "number"
    exercise = Exercise("x", "Practice", "?", answer, "", "", [(Fraction(1, 6), "")], asks, places)
    assert exercise.mark(typed).verdict == verdict


def test_a_unit_is_anything_that_the_question_counts_unless_it_is_a_number():
    question = "Thousands of children share counters in thirds, for months. How many is that?"
    exercise = Exercise("x", "Practice", question, 1, "", "", asks="count")
    for unit in ("child", "children", "counter", "counters", "month"):
        assert exercise.mark(f"1 {unit}").verdict == "right"
    for word in ("thousand", "thousands", "third", "thirds", "share", "cats"):
        with pytest.raises(ValueError, match=word):
            exercise.mark(f"1 {word}")


def test_a_trap_too_near_the_answer_is_refused():
    with pytest.raises(ValueError, match="cannot be told"):
        Exercise("x", "Practice", "?", Fraction(1, 2), "", "", [(Fraction(5001, 10000), "")])


@pytest.mark.parametrize(
    ("name", "verdict", "said", "texts"),
    [
        ("de-mere nine-in-ten", "right", "13", ["13 rolls", "13 Throws.", "n = 13", "12.63 ≈ 13"]),
        ("galileo two-dice", "right", "5/36", ["5/36 (13.89%)", "1.39*10^-1", "0·139"]),
        ("galileo two-dice", "right", "5/36", ["5 over 36", "P=5/36", "P(total = 8) = 5/36"]),
        ("galileo two-dice", "right", "5/36", ["5/36 = 0.14", "13.9% (5/36)", "0.139 (3 d.p.)"]),
        ("galileo two-dice", "right", "5/36", ["The answer is 5/36.", "about 13.9% chance"]),
        ("galileo two-dice", "close", "needs more digits", ["0.14", "14%"]),
        ("galileo two-dice", "close", "Did you mean 0.139?", ["0.139%"]),
        ("galileo four-dice", "right", "35", ["7C3", "35 outcomes", "35 ways", "5·7"]),
        ("de-mere nine-in-ten", "right", "13", ["at least 13", "13 rolls or more"]),
        (
            "two-cups groups",
            "right",
            "80",
            ["80 people", "a group of 80"],
        ),
        ("all-even no-ones", "wrong", "Not this time", ["3,000"]),
        ("galileo four-dice", "wrong", "Not this time", ["35,000"]),
        ("four-numbers third-number", "right", "1,170", ["1.170", "1,170", "1 170"]),
        ("chuck-a-luck season", "close", "now round it", ["55.66", "55,66", "55.658 coins"]),
        ("chuck-a-luck one-die", "right", "−1/6", ["-0.167 coins per game", "minus 1/6 of a coin"]),
        ("chuck-a-luck one-die", "close", "sign", ["1/6", "0.167"]),
        ("tic-tac-deal one-line", "close", "Did you mean 0.96%?", ["0.96"]),
        ("at-least-one-six left-die", "wrong-turn", "A wrong turn", ["0.09", "9%"]),
    ],
)
def test_answers_as_readers_type_them(name, verdict, said, texts):
    exercise = find(name.replace(" ", "-exercise-")).part
    for text in texts:
        marking = exercise.mark(text)
        assert marking.verdict == verdict and said in marking.message, text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("343/512 (33%)", "two different numbers"),
        ("343/512 or 169/512", "two different numbers"),
        ("343/512 (0.8)", "two different numbers"),
        ("343/512 = 0.68", "two different numbers"),
        ("1/2 = 0.67", "two different numbers"),
        ("0.67 hundred", "“hundred”"),
        ("0.67 coins", "“coins”"),
        ("over 0.67", "“over”"),
        ("not 0.67", "“not”"),
        ("P =", "empty"),
        ("1" * 201, "too long"),
    ],
)
def test_words_that_may_change_the_number_are_not_passed_over(text, cause):
    with pytest.raises(ValueError, match=cause):
        TURN.mark(text)


@pytest.mark.parametrize("text", ["0.5 (0.5)", "(1/2)(1/2)", "1 (1/4)", "0.5(1/2)", "25% (0.25)"])
def test_a_product_is_told_from_a_second_form(text):
    assert Exercise("x", "Practice", "?", Fraction(1, 4), "", "").mark(text).verdict == "right"


@given(
    st.text() | st.lists(st.sampled_from([*"0159 .,·/=()%CP", " or ", "rolls", "e-"])).map("".join)
)
@settings(max_examples=400)
def test_any_text_is_marked_or_refused_in_a_sentence(text):
    try:
        said = TURN.mark(text).message
    except Unreadable as refusal:
        said = str(refusal)
    assert said.endswith(".")


def written(value, places):
    """Rounded by the standard library, and not by the book."""
    exact = Decimal(value.numerator) / value.denominator
    return exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)


def exercises(slug, *kinds):
    made = [maker.exercise(seed) for maker in makers(slug) if not maker.at for seed in range(3)]
    return [e for e in parts(slug, Exercise) + made if not kinds or e.asks in kinds]


@every_chapter
def test_every_answer_is_right_in_each_way_of_writing_it(slug):
    for exercise in exercises(slug):
        answer = Fraction(exercise.answer)
        plain = written(answer, 0 if exercise.asks == "count" else exercise.places)
        texts = [exercise.answer_text, f"{plain:e}".replace("e", " × 10^"), f"x = {plain}."]
        texts += [str(plain).replace(".", "·"), f"{answer.numerator} over {answer.denominator}"]
        if exercise.asks == "count":
            texts += [f"{plain:,}".replace(",", ".")]
        if unit := re.search(r"[Hh]ow many (\w+s)\b", exercise.question):
            texts += [f"{plain} {unit[1]}"]
        for text in (text for text in texts if len(text) <= 200):  # No longer answer is read.
            assert exercise.mark(text).verdict == "right", (exercise.id, text)


@every_chapter
def test_every_count_wants_a_whole_number_and_says_so(slug):
    for exercise in exercises(slug, "count"):
        assert "now round it" in exercise.mark(f"{exercise.answer}.34").message
        assert (
            not exercise.answer or exercise.mark(f"{int(exercise.answer):,},000").verdict != "right"
        )
        with pytest.raises(ValueError, match="whole number") as refusal:
            exercise.mark("lots")
        assert "/" not in str(refusal.value)


@every_chapter
def test_every_chance_without_its_sign_is_queried(slug):
    for exercise in exercises(slug, "chance"):
        points = written(100 * Fraction(exercise.answer), exercise.places - 2)
        marking = exercise.mark(str(points))
        # It may be a trap's value too, and then the trap is named.
        assert marking.verdict == "wrong-turn" or "%? If so" in marking.message, exercise.id


@every_chapter
def test_a_digit_short_needs_more_digits_or_names_its_wrong_turn(slug):
    for exercise in exercises(slug, "chance", "number"):
        values = [exercise.answer, *(value for value, _ in exercise.traps)]
        short = [written(Fraction(value), exercise.places - 1) for value in values]
        for value, text in zip(values, short, strict=True):
            if not text or short.count(text) > 1:
                continue
            verdict, message = exercise.mark(str(text))
            if value == exercise.answer:
                assert verdict == "right" or "more digits" in message, (exercise.id, text)
            else:
                assert dict(exercise.traps)[value] in message, (exercise.id, text)
