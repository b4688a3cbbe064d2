import ipywidgets as w

from dicebook._runtime.catalogue import find
from dicebook.notebook._widgets import widget


def test_practice_asks_from_the_chosen_chapter_and_moves_on():
    chapters, asked, onward = widget(find("practice").part).children

    def question():
        return "".join(c.value for c in asked.children[0].children if isinstance(c, w.HTML))

    chapters.value = ["outfoxed"]
    first = question()
    onward.click()
    assert "paws" in first and question() != first


def test_a_quiz_follows_its_controls():
    chapters, questions, versions, _, page = widget(find("quiz").part).children
    questions.value, versions.value = 3, 4
    assert page.value.count("<li>") == 24 and "Key to version 4" in page.value
    chapters.value = []
    assert "at least one chapter" in page.value
