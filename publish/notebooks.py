"""A chapter as a plain notebook: ordinary Markdown, with its numbers filled in."""

import re
from collections.abc import Mapping

import jupytext
import nbformat

from publish.paths import WHEEL, chapter_slug

_INSTALL = f"""\
> **Before you run this notebook,** install the book's package. Save `downloads/{WHEEL}` from the \
book's site (the front page links to it) beside this file, run \
`%pip install "./{WHEEL}[notebook]"` in a cell, and restart Jupyter. \
Then choose *Run All Cells*. If `python tasks.py lab` opened this, it is installed already."""


def export(source: str, values: Mapping[str, str]) -> str:
    """`source` is a MyST text notebook, and `values` what each of its {eval} roles gave."""
    notebook = jupytext.reads(source, "md:myst")
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        folded = "hide-input" in cell.metadata.get("tags", ())
        cell.metadata = {"jupyter": {"source_hidden": True}} if folded else {}
        if cell.cell_type == "markdown":
            cell.source = plain_markdown(cell.source, values)
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell(_INSTALL, id="install"))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook.metadata = {"kernelspec": kernel}
    notebook.nbformat_minor = 5
    return str(nbformat.writes(nbformat.from_dict(notebook)))


def plain_markdown(text: str, values: Mapping[str, str]) -> str:
    text = re.sub(r"\{eval\}`([^`]*)`", lambda role: values[" ".join(role[1].split())], text)
    text = re.sub(r"\{(?:term|preset)\}`([^`<]*?)\s*(?:<[^`]*>)?`", r"\1", text)
    text = re.sub(r"\[([^\]]*)\]\(([\w/.-]+)\.md(?:#[\w-]+)?\)", _link, text)
    return re.sub(r"^:::\{(\w+)\} *(.*?)\n(.*?)\n:::$", _directive, text, flags=re.M | re.S)


def _link(link: re.Match[str]) -> str:
    words, page = link.groups()
    return f"[{words}]({page}.ipynb)" if chapter_slug(f"chapters/{page}") else words


def _directive(block: re.Match[str]) -> str:
    _, title, body = block.groups()
    if title:
        return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"
    return "\n".join(f"> {line}" for line in body.splitlines())
