from fractions import Fraction

import pytest

from dicebook._kit.controls import Arrangement, Choice, Numbers, Slider, Toggles
from dicebook._kit.views.blocks import Diagram

COST = Slider("cost", "Cost", Fraction(1, 10), 0, 1, Fraction(1, 20))
POLICY = Choice("policy", "Policy", "a", {"a": "A", "b": "B"})
PICKS = Toggles("picks", "Picks", (7,), 2, 12)
FACES = Numbers("faces", "Faces", (0, 1), 0, 5, 2, 3)
BOARD = Arrangement("board", "Board", (1, 2, 3, 4), 2)


@pytest.mark.parametrize("control", [COST, POLICY, PICKS, BOARD])
def test_near_settings_survive_a_round_trip(control):
    assert control.near() == [control.write(control.read(text)) for text in control.near()] != []


def test_a_decimal_setting_is_read_exactly():
    assert COST.read("0.15") == Fraction(3, 20)


@pytest.mark.parametrize(
    ("control", "text"),
    [
        *((COST, text) for text in ("2", "0.07", "nan", "1e9")),
        (POLICY, "c"),
        (PICKS, "7,13"),
        (FACES, "1"),
        (FACES, "1,two"),
        (BOARD, "1,1,3,4"),
    ],
)
def test_a_bad_setting_names_its_control(control, text):
    with pytest.raises(ValueError, match=control.label):
        control.read(text)


def test_too_many_numbers_are_refused_in_a_sentence_whatever_the_label():
    with pytest.raises(ValueError) as refusal:
        Numbers("faces", "Faces, from 0 to 20", (0, 1), 0, 20, 2, 12).read("1 " * 20)
    said = "The box “Faces, from 0 to 20” holds 20 numbers, but it takes 2 to 12."
    assert str(refusal.value) == said


def test_a_drawing_without_alt_text_is_refused():
    with pytest.raises(ValueError, match="alt text"):
        Diagram("A tree", 10, 10, [])
