"""The book's title, author and licence, which only `_config.yml` says."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

if TYPE_CHECKING:
    from sphinx.application import Sphinx

_CONFIG = yaml.safe_load((Path(__file__).parents[1] / "_config.yml").read_text(encoding="utf-8"))

TITLE: str = str(_CONFIG["title"])
AUTHOR: str = _CONFIG["author"]
DESCRIPTION: str = _CONFIG["description"]
TAGLINE: str = _CONFIG["tagline"]
LICENCE: dict[str, str] = _CONFIG["licence"]
# The title, as the start of a file's name.
STEM = "-".join(re.findall(r"\w+", re.sub("['’]", "", TITLE.lower())))


def register(app: "Sphinx") -> None:
    app.connect("config-inited", _tell_the_theme)
    app.connect("source-read", _head_the_front_page)


def _tell_the_theme(app: "Sphinx", _config: object) -> None:
    app.config.html_context["book"] = {"title": TITLE, "author": AUTHOR, "licence": LICENCE}


def _head_the_front_page(_app: "Sphinx", page: str, source: list[str]) -> None:
    if page == "index":
        source[0] = re.sub(r"^# .*", lambda _: f"# {TITLE}", source[0], count=1, flags=re.M)
