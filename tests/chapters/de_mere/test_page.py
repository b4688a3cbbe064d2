"""What De Méré's page draws and says, against hand calculations."""

from dicebook._chapters.de_mere.adding import ADDING
from dicebook._chapters.de_mere.square import TWO_ROLLS

from book import source
from dicebook._runtime.catalogue import find
from dicebook.parts import Box, DieAt

CODE = find("de-mere-code").part


def test_the_pieces_fill_both_tracks_at_six_rolls_and_spill_at_seven():
    for rolls, spilt in ((6, 0), (7, 1 + 6)):
        (diagram,) = ADDING.view({"rolls": str(rolls)})
        boxes = [shape for shape in diagram.shapes if isinstance(shape, Box)]
        pieces, end = [box for box in boxes if box.solid], boxes[0].x + boxes[0].width
        assert len(pieces) == rolls + 6 * rolls
        assert sum(piece.x > end for piece in pieces) == spilt


def test_six_outcomes_are_pulled_out_and_then_only_five_more():
    lit = [
        sum(
            isinstance(shape, DieAt) and shape.die.tone == "exact" for shape in stage.view[0].shapes
        )
        for stage in TWO_ROLLS.stages
    ]
    assert lit == [0, 2 * 6, 2 * 11, 2 * 11]
    assert "11/36, not 12/36" in TWO_ROLLS.stages[-1].view[0].summary


def test_the_live_cell_gives_both_bets():
    part = find("de-mere-win-chance").part
    views = part.view({}), part.view({"rolls": "24", "outcomes": "36"})
    assert [stats.items[0].value for (stats,) in views] == ["51.77%", "49.14%"]


def test_following_the_code_task_prints_true_labels(capsys):
    assert "(2, 10)" in CODE.task and "(3, 10)" in CODE.task
    exec(CODE.text.replace("(2, 6)]", "(2, 6), (2, 10), (3, 10)]"), {})
    lines = ["1 in 100, 100 tries: 63.40%", "1 in 1000, 1000 tries: 63.23%"]
    assert capsys.readouterr().out.splitlines()[-2:] == lines


def test_the_findings_in_the_prose():
    assert "One more roll is enough" in source("de-mere")
    assert 2 * 35**24 > 36**24 and 2 * 35**25 < 36**25
