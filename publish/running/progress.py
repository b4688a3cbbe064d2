"""Say which page the build has reached. Sphinx is kept quiet, so that its warnings stand out."""

import sys

from sphinx.application import Sphinx


def register(app: Sphinx) -> None:
    def running(_app: Sphinx, page: str, _source: object) -> None:
        say(f"Running {page}")

    def drawing(app: Sphinx, page: str, *_: object) -> None:
        if page in app.env.found_docs:
            say(f"Drawing {page}")

    def packing(_app: Sphinx, failure: Exception | None) -> None:
        if not failure:
            say("Packing the downloads")

    app.connect("env-before-read-docs", lambda _app, _env, due: say(f"Pages to run: {len(due)}"))
    app.connect("source-read", running)
    app.connect("html-page-context", drawing, priority=0)
    app.connect("build-finished", packing, priority=0)


def say(words: str) -> None:
    print(f"  {words}", file=sys.__stdout__, flush=True)
