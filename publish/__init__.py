"""The Sphinx extension that turns executed chapters into the site."""

import os
import sys
import time
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata

STARTED = time.time()

# Each has a `register(app)`. They are imported late, so that `tasks.py` can use `publish.server`
# from a bare Python.
_STEPS = (
    "book",
    "running.kernels",
    "running.transcripts",
    "running.changes",
    "markup.roles",
    "markup.directives",
    "markup.live",
    "markup.cells",
    "markup.docstrings",
    "markup.terms",
    "markup.tour",
    "pages.contents",
    "pages.finish",
    "teaching.worksheets",
    "engine.assets",
    "pages.search",
    "pages.posters",
    "teaching.banks",
    "downloads.archives",
    "running.ahead",
    "running.progress",
)


def setup(app: "Sphinx") -> "ExtensionMetadata":
    app.add_config_value("comments_config", {}, "")  # Jupyter Book always passes it.
    app.add_config_value("site_address", os.environ.get("BOOK_ADDRESS", ""), "env")
    app.add_html_theme("wrong-turns", str(app.srcdir / "publish" / "theme"))
    for step in _STEPS:
        import_module(f"publish.{step}").register(app)
    if sys.platform == "linux":  # Sphinx forks, which is not safe elsewhere.
        app.parallel = min(4, os.cpu_count() or 1)
        # The contents bring this extension, which says nothing of itself. Nothing is numbered.
        app.extensions["sphinx_multitoc_numbering"].parallel_read_safe = True
        # Pages are drawn in turn, since Sphinx can lose an error from a parallel write.
        app.connect("builder-inited", lambda app: setattr(app.builder, "allow_parallel", False))
    return {"parallel_read_safe": True, "parallel_write_safe": True}
