import ipywidgets as w

from dicebook._runtime.catalogue import find
from dicebook.notebook._widgets import widget


def inside(box, kind):
    found = [box] if isinstance(box, kind) else []
    return found + [each for child in getattr(box, "children", ()) for each in inside(child, kind)]


def text(box):
    return " ".join(html.value for html in inside(box, w.HTML))


def press(box, label):
    next(button for button in inside(box, w.Button) if button.description == label).click()


def test_the_pool_asks_and_takes_the_teacher_s_choices():
    box = widget(find("outfoxed-pool").part)
    inside(box, w.Textarea)[0].value = "Gruppe;Spiele;Siege\nRot;20;13\nBlau;30;7"
    press(box, "Pool")
    assert "No games yet" in text(box)
    press(box, "Yes, read it so")
    assert "50 games" in text(box)
    inside(box, w.Checkbox)[1].value = False
    assert "65.00%" in text(box)
    inside(box, w.Dropdown)[2].value = "losses"
    assert "35.00%" in text(box)


def test_hands_come_back_beside_the_truth():
    first, result = (widget(find(f"outfoxed-guess-{end}").part) for end in ("vote", "vote-result"))
    inside(first, w.BoundedIntText)[1].value = 271
    assert "271" in text(result) and "66.99%" in text(result) and "66.99%" not in text(first)
