"""What a reveal says to each guess."""

from fractions import Fraction

import pytest

from dicebook.parts import Choice, Guess, Reveal, Slider, Stat

ANSWERS = [Stat("Adding", "", tone="wrong"), Stat("The truth", "", tone="exact")]
PERCENT = Guess("a-guess", "?", Slider("chance", "", 0, 0, 100, unit="%"))
NUMBER = Guess("a-guess", "?", Slider("number", "", 2, 2, 12))
CHOICE = Guess("a-guess", "?", Choice("bet", "", "a", {"a": "A", "b": "B", "c": "C"}))


def test_a_slider_is_cut_into_stretches():
    reveal = Reveal("a-reveal", PERCENT, ANSWERS, [50, Fraction(34300, 512)])  # 66.99
    assert [(remark["at"], remark["verdict"]) for remark in reveal.spec()["remarks"]] == [
        ("0", "too low"),
        ("48", "wrong turn"),
        ("53", "too low"),
        ("62", "close"),
        ("67", "right"),
        ("68", "close"),
        ("72", "too high"),
    ]
    assert "“Adding”" in reveal.remark("50").words


@pytest.mark.parametrize(
    ("guess", "guesses", "verdicts"),
    [
        (PERCENT, [9.52, 5.81], {"6": "right", "7": "close", "8": "wrong turn"}),
        (NUMBER, [{5, 6, 7}, {4, 6, 10}], {"6": "right", "7": "wrong turn", "11": "wrong"}),
        (CHOICE, ["b", "c"], {"a": "wrong", "b": "wrong turn", "c": "right"}),
        (CHOICE, [None, {"a", "c"}], {"a": "right", "b": "wrong"}),
    ],
)
def test_the_nearest_answer_speaks(guess, guesses, verdicts):
    reveal = Reveal("a-reveal", guess, ANSWERS, guesses)
    assert {setting: reveal.remark(setting).verdict for setting in verdicts} == verdicts


def test_a_reveal_with_no_guesses_says_nothing():
    assert Reveal("a-reveal", PERCENT, ANSWERS).spec()["remarks"] == []


@pytest.mark.parametrize(
    ("guess", "guesses", "cause"),
    [
        (PERCENT, [50], "for each of its"),
        (PERCENT, [50, None], "an exact answer"),
        (PERCENT, ["50%", 67], "nobody can guess '50%'"),
        (CHOICE, ["b", "z"], "nobody can guess 'z'"),
    ],
)
def test_an_authors_slip_is_named(guess, guesses, cause):
    with pytest.raises(ValueError, match=cause):
        Reveal("a-reveal", guess, ANSWERS, guesses)
