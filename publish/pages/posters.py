"""The title, description and picture that a link to a page shows in a chat or a course site."""

import json
import shutil
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bs4 import BeautifulSoup
from sphinx.application import Sphinx

from dicebook._runtime.catalogue import lesson, taught
from dicebook._still.palette import PALETTE
from dicebook._still.shapes import shapes
from dicebook.parts import Diagram, Die, DieAt
from publish import book, node
from publish.paths import ROOT
from publish.running.cache import digest, keep, recall

FOLDER = "_static/previews"
_MOST_DESCRIBED = 160


def register(app: Sphinx) -> None:
    app.connect("html-page-context", _describe, priority=600)
    app.connect("build-finished", _draw)


def _describe(app: Sphinx, page: str, _template: str, context: dict[str, Any], _: object) -> None:
    slug = context.get("chapter") or context.get("teaching") or context.get("slug")
    if slug in taught():
        about, picture = lesson(slug).hook, f"{FOLDER}/{slug}.png"
    else:
        opening = BeautifulSoup(context.get("body", "")[:5000], "html.parser").select_one("p")
        about = " ".join(opening.get_text().split()) if opening else ""
        about = about if len(about) > 40 else book.DESCRIPTION
        picture = f"{FOLDER}/book.png"
    if len(about) > _MOST_DESCRIBED:
        about = about[:_MOST_DESCRIBED].rpartition(" ")[0] + "…"
    site = app.config.site_address.rstrip("/")
    # Most sites that show previews want a whole address, which only a publisher knows.
    address = f"{site}/{picture}" if site else context["pathto"](picture, 1)
    context["preview"] = {"about": about, "picture": address}


def _draw(app: Sphinx, failure: Exception | None) -> None:
    if failure:
        return
    dice = [
        DieAt(48 + 72 * i, 65, die, 62) for i, die in enumerate((Die(3), Die(6, "you"), Die(1)))
    ]
    cards = {"book": (book.TAGLINE, Diagram("Three dice in a row.", 240, 130, dice))}
    for slug in (slug for slug in taught() if f"chapters/{slug}" in app.env.found_docs):
        cards[slug] = (lesson(slug).title, lesson(slug).card())
    folder = Path(app.outdir, FOLDER)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    posters = {name: _poster(*card) for name, card in cards.items()}
    tools = ROOT / "web" / "build" / "posters.js", ROOT / "package-lock.json"
    keys = {name: digest(poster, *tools) for name, poster in posters.items()}
    _paint({key: posters[name] for name, key in keys.items() if recall(key) is None})
    for name, key in keys.items():
        (folder / f"{name}.png").write_bytes(recall(key) or b"")


def _paint(posters: dict[str, str]) -> None:
    if not posters:
        return
    with TemporaryDirectory() as folder:
        orders = Path(folder, "orders.json")
        orders.write_text(json.dumps(posters))
        node.run("posters.js", orders, folder)
        for key in posters:
            keep(key, Path(folder, f"{key}.png").read_bytes())


def _poster(title: str, card: Diagram) -> str:
    paper, well, ink, muted = (PALETTE[name][0] for name in ("paper", "well", "ink", "muted"))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">'
        f'<rect width="1200" height="630" fill="{paper}"/>'
        f'<rect width="1200" height="440" fill="{well}"/>'
        f'<g transform="translate(240 25) scale(3)" font-family="Source Sans 3">{shapes(card)}</g>'
        '<g font-family="Fraunces" text-anchor="middle">'
        f'<text x="600" y="530" font-size="72" fill="{ink}">{escape(title)}</text>'
        f'<text x="600" y="592" font-size="36" fill="{muted}">{escape(book.TITLE)}</text>'
        "</g></svg>"
    )
