"""How a page shows its cells: plots that follow the theme, and folds of working."""

import re
from html import escape
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from dicebook._runtime.catalogue import chapter, find, slugs
from dicebook._still.palette import PALETTE
from publish.markup.live import Mistake

_FOLD_TITLE = "The same, in numpy, pandas and matplotlib"
_THEMED = {light: f"var(--{name})" for name, (light, _) in PALETTE.items()}
_THEMED |= {"#000000": "var(--ink)", "#ffffff": "var(--paper)"}


def register(app: Sphinx) -> None:
    app.connect("doctree-read", dress, priority=100)


def dress(app: Sphinx, tree: nodes.document) -> None:
    page = f"{app.env.docname}.md"
    cells = [c for c in tree.findall(nodes.container) if c.get("nb_element") == "cell_code"]
    for cell in cells:
        _check_shown(page, cell)
        for bundle in list(cell.findall(nodes.container)):
            if bundle.get("mime_type") == "image/svg+xml":
                _inline_plot(app, page, cell, bundle)
    folded = [cell for cell in cells if "fold" in _tags(cell)]
    # A run of folded cells ends at the next cell that is not, or with its section.
    for cell in folded:
        siblings = [each for each in cells if each.parent is cell.parent]
        at = next(i for i, each in enumerate(siblings) if each is cell)
        if at == 0 or "fold" not in _tags(siblings[at - 1]):
            title = escape(cell["cell_metadata"].get("fold", _FOLD_TITLE).replace("'", "’"))
            opening = f'<details class="fold working"><summary>{title}</summary>'
            cell.parent.insert(cell.parent.index(cell), _html(opening))
        if cell is siblings[-1] or "fold" not in _tags(siblings[at + 1]):
            cell.parent.insert(cell.parent.index(cell) + 1, _html("</details>"))


def _tags(cell: nodes.Element) -> list[str]:
    return list(cell["cell_metadata"].get("tags", ()))


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def full_id(slug: str, part_id: str) -> str:
    """A kernel does not know its page, so an explored function's id comes without the slug."""
    own = f"{slug}-{part_id}"
    return own if slug in slugs() and own in chapter(slug) else part_id


def _check_shown(page: str, cell: nodes.Element) -> None:
    for output in list(cell.findall(nodes.raw)):
        if shown := re.match(r'<div data-show="([^"]*)"(.*)', output.astext()):
            part_id = full_id(Path(page).stem, shown[1])
            try:
                find(part_id)
            except ValueError:
                cause = f"{part_id} can work on the site only if its cell has :tags: [live]"
                raise Mistake(page, cell.line, cause) from None
            output.replace_self(_html(f'<div data-show="{part_id}"{shown[2]}'))


def _inline_plot(app: Sphinx, page: str, cell: nodes.Element, bundle: nodes.Element) -> None:
    alt = str(cell["cell_metadata"].get("alt", ""))
    if len(alt.split()) < 4:
        raise Mistake(page, cell.line, "a plot needs :alt: and a sentence that states its point")
    (image,) = bundle.findall(nodes.image)
    svg = Path(app.env.relfn2path(image["uri"], app.env.docname)[1]).read_text(encoding="utf-8")
    caption = f'<figcaption class="summary">{escape(alt)}</figcaption>'
    figure = f'<figure class="plotted">{themed(svg, alt, f"plot{cell.line}")}{caption}</figure>'
    bundle.parent.replace_self(_html(figure))


def themed(svg: str, alt: str, name: str) -> str:
    """matplotlib's SVG as part of a page, in the page's own colours and type."""
    svg = re.sub(r"<(metadata|style)\b.*?</\1>", "", svg[svg.index("<svg") :], flags=re.S)
    box = re.search(r'viewBox="[^"]*"', svg)
    assert box
    svg = f'<svg {box[0]} role="img" aria-label="{escape(alt)}">{svg.partition(">")[2]}'
    svg = re.sub(r'<g id="[^"]*"', "<g", svg).replace("xlink:href", "href")
    svg = re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-", svg)
    svg = re.sub(r"font-family: [^;\"]*;?", "", svg)
    svg = re.sub(r"(?<=: )#[0-9a-f]{6}", lambda colour: _THEMED.get(colour[0], colour[0]), svg)
    return re.sub(r"\s+", " ", re.sub(r"(\.\d\d)\d+(?=[^<>]*>)", r"\1", svg))
