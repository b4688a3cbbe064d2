"""Pages are read on every core but drawn on one, so the dearest work is cached in reading."""

import os
import re
from contextlib import suppress

from docutils import nodes
from sphinx.application import Sphinx

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.game import Game
from dicebook._runtime.catalogue import find
from publish.downloads.archives import notebook
from publish.pages.frames import frames, opening
from publish.paths import chapter_slug
from publish.teaching import banks

_MAIN = os.getpid()


def register(app: Sphinx) -> None:
    app.connect("doctree-read", _work_ahead, priority=990)


def _work_ahead(app: Sphinx, tree: nodes.document) -> None:
    slug = chapter_slug(app.env.docname)
    if os.getpid() == _MAIN or not slug:
        return
    html = "".join(raw.astext() for raw in tree.findall(nodes.raw))
    with suppress(Exception):  # It will fail again when the page is drawn, and be reported there.
        parts = [find(part_id).part for part_id in re.findall(r'data-show="([^"]*)"', html)]
        for part in parts:
            if isinstance(part, Explorable):
                frames(part)
        for game in [part for part in parts if isinstance(part, Game)][:1]:
            opening(game)
        notebook(app, app.env.docname)
        if banks.PAGE in app.env.found_docs:
            banks.files(slug)
