"""The checks in `told` catch the slips that they are there for."""

from dataclasses import replace
from fractions import Fraction as F

import pytest

import told
from dicebook.parts import Choice, Exercise, Flaw, Guess, Reveal, Stat, Step
from told import Answer, Told, check_exercise, check_flaws, check_reveals

EXERCISE = Exercise(
    "a-two", "Warm-up", "Two dice: over 7?", F(5, 12), "", "So 9 + 6 = 15 rolls.", [(F(1, 2), "No")]
)
TOLD = Told(F(15, 36), [2, 7], [9, 6, 15], [F(18, 36)])
GUESS = Guess("a-guess", "Which?", Choice("box", "Box", "big", {"big": "Big", "small": "Small"}))


@pytest.mark.parametrize(
    "slip",
    [
        {"answer": F(7, 12)},
        {"traps": [(F(1, 3), "No")]},
        {"question": "Three dice: over 7?"},
        {"solution": "So 9 + 6 = 54 rolls."},
        {"solution": "So 9 × 6 = 15 rolls."},
    ],
)
def test_a_slip_in_an_exercise(slip):
    check_exercise(EXERCISE, TOLD)
    with pytest.raises(AssertionError):
        check_exercise(replace(EXERCISE, **slip), TOLD)


@pytest.mark.parametrize(("named", "agreeing"), [("Big", "small"), ("Small", "big")])
def test_a_reveal_that_names_the_wrong_answer(monkeypatch, named, agreeing):
    reveal = Reveal("a-reveal", GUESS, [Stat("Counting", named, tone="exact")], [agreeing])
    monkeypatch.setattr(told, "parts", lambda *_: [reveal])
    check_reveals("a", {"reveal": [Answer("exact", agreeing, [named])]})
    with pytest.raises(AssertionError):
        check_reveals("a", {"reveal": [Answer("exact", "small", ["Small"])]})


def test_a_sound_step_marked_as_the_flaw(monkeypatch):
    flaw = Flaw("a-flaw", "Adding", [Step("Count.", "Yes.", flawed=True), Step("Add.", "No.")])
    monkeypatch.setattr(told, "parts", lambda *_: [flaw])
    check_flaws("a", {"flaw": ["Count"]})
    with pytest.raises(AssertionError):
        check_flaws("a", {"flaw": ["Add"]})
