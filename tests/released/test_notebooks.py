"""The code cells of each released notebook, run on today's package."""

from pathlib import Path

import pytest

from dicebook.notebook import _widgets

NOTEBOOKS = sorted(Path(__file__).with_name("notebooks").rglob("*.txt"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}-{path.stem}")
@pytest.mark.slow
def test_a_released_notebook_still_runs(path, monkeypatch):
    drawn, widget = [], _widgets.widget
    monkeypatch.setattr(_widgets, "widget", lambda *given: drawn.append(widget(*given)))
    cells = path.read_text(encoding="utf-8")
    exec(compile(cells, path.name, "exec"), {"__name__": "__main__"})
    assert len(drawn) == cells.count('show("')
