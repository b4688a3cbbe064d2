"""What each page's kernel said, kept so that an edit to the prose needs no kernel."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import myst_nb.core.execute
import nbformat
from myst_nb.core.execute.inline import NotebookClientInline
from sphinx.application import Sphinx

from publish.paths import ROOT, files_in
from publish.running import cache, sources


def register(_app: Sphinx) -> None:
    myst_nb.core.execute.NotebookClientInline = _Remembering


class _Remembering(NotebookClientInline):  # type: ignore[misc]
    """Repeats the last answers while the code and the questions are the same, in the same order.

    At the first that differs it starts a kernel, and asks it everything so far.
    """

    def start_client(self) -> None:
        page = self.path.relative_to(ROOT).with_suffix("").as_posix()
        self._key = cache.digest(page, sources.of_page(page), *files_in(Path(__file__).parent))
        self._before = json.loads(cache.recall(self._key) or "[]")
        self._transcript: list[list[Any]] = []
        self._unasked: list[Callable[[], object]] = []
        self._running = False
        self._next_cell = 0
        self.notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}

    def code_cell_outputs(self, cell_index: int) -> tuple[int | None, list[Any]]:
        for index in range(self._next_cell, cell_index + 1):
            cell = self.notebook.cells[index]
            if cell.cell_type == "code":
                question = ["cell", cell.source, cell.metadata.get("tags")]
                cell.execution_count, cell.outputs = self._ask(
                    question, lambda at=index: NotebookClientInline.code_cell_outputs(self, at)
                )
            self._next_cell = index + 1
        cell = self.notebook.cells[cell_index]
        return cell.get("execution_count"), cell.get("outputs", [])

    def eval_variable(self, name: str) -> Any:
        return self._ask(["eval", name], lambda: NotebookClientInline.eval_variable(self, name))

    def _ask(self, question: list[Any], ask: Callable[..., Any]) -> Any:
        at = len(self._transcript)
        if not self._running and at < len(self._before) and self._before[at][0] == question:
            self._unasked.append(ask)
            answer = self._before[at][1]
        else:
            if not self._running:
                super().start_client()
                self._running = True
                for earlier in self._unasked:
                    earlier()
            answer = json.loads(json.dumps(ask()))
        self._transcript.append([question, answer])
        return nbformat.from_dict(answer)

    def finalise_client(self) -> None:
        """The site has no widgets, so there is no state of theirs to save."""

    def close_client(self, kind: object, error: object, trace: object) -> None:
        if self._running:
            super().close_client(kind, error, trace)
            if not error and cache.undisturbed():
                cache.keep(self._key, json.dumps(self._transcript).encode())
