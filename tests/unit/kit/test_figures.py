"""Trees, Venn diagrams and tables: what they say, where they put it, and how blanks are marked."""

from fractions import Fraction
from itertools import combinations

import ipywidgets as w
import pytest

from dicebook._kit.wire import plain
from dicebook.notebook._widgets import widget
from dicebook.parts import Blank, Branch, FillIn, Label, Question, frequency_tree, tree, two_way
from publish.downloads.saved import still
from publish.teaching.worksheets import _drawn

SUMMARY = "Two dice come out of the bag."
STALE = [("1/2", "The first die has gone.")]
BAG = tree(
    SUMMARY,
    [
        Branch("red", "2/4", [Branch("red", Blank("1/3", STALE), end=Blank(Fraction(1, 6)))]),
        Branch("blue", Blank("2/4", STALE), [Branch("red", "2/3"), Branch("blue", "1/3")]),
    ],
    heads=["First", "Second", "Chance"],
)
PART = FillIn("bag-tree", "Complete the tree.", BAG, "What is left?", "One of three dice matches.")


def grown(forks):
    """A tree of blanks, with so many branches at each stage."""
    if not forks:
        return []
    end = "" if forks[1:] else Blank(1)
    return [Branch(label, Blank(1), grown(forks[1:]), end) for label in "RGBY"[: forks[0]]]


def texts(figure):
    return [shape.text for shape in figure.shapes if isinstance(shape, Label)]


@pytest.mark.parametrize("forks", [(1,), (2, 2), (2, 2, 2), (3, 2), (2, 3), (4, 4), (3, 1, 2)])
def test_a_trees_boxes_are_on_the_canvas_and_clear_of_each_other(forks):
    for figure in (tree(SUMMARY, grown(forks)), frequency_tree(SUMMARY, 9, grown(forks[:2]))):
        boxes = [gap.box() for gap in figure.gaps]
        for box in boxes:
            assert 0 <= box.x <= figure.width - box.width
            assert 0 <= box.y <= figure.height - box.height
        for one, other in combinations(boxes, 2):
            assert abs(one.x - other.x) >= one.width or abs(one.y - other.y) >= one.height


def test_a_tree_is_read_out_a_fork_at_a_time_with_no_answer_in_it():
    assert BAG.reading == (
        "red: 2/4. blue: blank. red, then red: blank. Chance (red, then red): blank. "
        "blue, then red: 2/3. blue, then blue: 1/3."
    )
    assert "6" not in "".join(texts(BAG))
    assert "1/6" in texts(BAG.filled()) and "(red, then red): 1/6." in BAG.filled().reading
    assert plain(BAG)["kind"] == "Diagram"


def test_a_table_adds_up_its_blanks_too():
    table = two_way(SUMMARY, ["a", "b"], ["x", "y"], [[1, Blank(5)], [7, 25]], totals=True)
    assert [text for text in texts(table) if text.isdigit()] == [
        "1",
        "6",
        "7",
        "25",
        "32",
        "8",
        "30",
        "38",
    ]
    assert [gap.name for gap in table.gaps] == ["a, y"]


def test_mistakes_in_a_figure_are_named():
    with pytest.raises(ValueError, match="2 rows of 1"):
        two_way(SUMMARY, ["a", "b"], ["x"], [[1]])
    with pytest.raises(ValueError, match="a phone can show"):
        tree(SUMMARY, grown((1,) * 6))
    with pytest.raises(ValueError, match="at least one Blank"):
        FillIn("bag-tree", "Complete it.", BAG.filled(), "", "")


@pytest.mark.parametrize(
    ("typed", "verdicts", "words"),
    [
        (["50%", "1 in 3", "2/4 x 1/3"], ["right"] * 3, "One of three dice matches."),
        (["1/2", "0.5", " "], ["right", "wrong-turn", ""], "then red: A wrong turn. The first die"),
        (["half?", "0.3", "2"], ["unread", "close", "wrong"], "0 of 3 right."),
        (["", "", ""], ["", "", ""], "Fill in a box"),
    ],
)
def test_each_blank_is_marked_by_itself(typed, verdicts, words):
    marks = PART.mark(typed)
    assert marks.verdicts == verdicts and words in " ".join(marks.lines)


def test_it_is_filled_in_and_marked_in_jupyter():
    children = widget(PART).children
    fields = [child for child in children if isinstance(child, w.Text)]
    fields[1].value = "1/2"
    next(child for child in children if isinstance(child, w.Button)).click()
    shown = "".join(child.value for child in children if isinstance(child, w.HTML))
    assert "The first die has gone." in shown and "red, then red: 1/2." in shown


def test_a_saved_notebook_folds_the_answers_away():
    on_show, _, folded = still(PART).partition("<details>")
    assert "1/6" not in on_show and "1/6" in folded


def test_a_worksheet_is_blank_and_its_key_is_filled_in():
    questions = [Question("Why?", "Because."), Question("Complete it.", "As shown.", 0, BAG)]
    (nothing, sheet), (_, key) = (_drawn(questions, key=key) for key in (False, True))
    assert nothing == "" and sheet.startswith("<svg")
    assert "1/6" not in sheet and ">1/6</text>" in key
