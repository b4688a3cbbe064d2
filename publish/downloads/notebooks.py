"""A chapter as a plain notebook that reads before it runs: its numbers and pictures are saved."""

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from dicebook._kit.part import Part
from dicebook._runtime.starting import starting
from dicebook._writing.pages import blocks
from dicebook.parts import Code
from publish.downloads.install import install_cell
from publish.markup.cells import full_id
from publish.markup.lab_links import as_calls
from publish.paths import chapter_slug
from publish.running import sources
from publish.running.cache import digest, kept


def export(executed: Path, values: Mapping[str, str], address: str) -> str:
    """`executed` is the page as the build ran it, and `values` what each {eval} role gave."""
    cells = [new_code_cell(install_cell(address))]
    for cell in nbformat.read(executed, as_version=4).cells:
        if cell.cell_type == "markdown":
            cells += _prose_cells(executed.stem, cell.source, values)
        else:
            cells += _code_cells(executed.stem, cell)
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    return str(nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata=metadata)))


def _prose_cells(slug: str, markdown: str, values: Mapping[str, str]) -> Iterator[NotebookNode]:
    """Each directive becomes a call of `show`, so that its answer is not there to be read."""
    lines, done = markdown.split("\n"), 0

    def prose(end: int) -> Iterator[NotebookNode]:
        if text := "\n".join(lines[done:end]).strip():
            yield new_markdown_cell(plain_markdown(text, values))

    for block, end in blocks(markdown):
        yield from prose(block.line - 1)
        place = new_output("display_data", {"text/html": f'<div data-show="{block.text("id")}"'})
        yield from _code_cells(slug, new_code_cell(f'show("{block.text("id")}")', outputs=[place]))
        done = end
    yield from prose(len(lines))


def _code_cells(slug: str, cell: NotebookNode) -> Iterator[NotebookNode]:
    """The cell with its outputs made still. A coding task becomes a cell of its own."""
    outputs, tasks, source = [], [], cell.source
    for output in cell.outputs:
        data = output.get("data", {})
        part = _shown(slug, data.get("text/html", ""))
        if isinstance(part, Code):
            tasks.append(part)
            source = source.replace(f'show("{part.id}")', "").strip()
        elif part:
            still = _still(part, data["text/html"])
            outputs.append(new_output("display_data", {"text/html": still, "text/plain": part.id}))
        elif "image/png" in data:
            alt = cell.metadata.get("alt", "")
            outputs.append(
                new_output("display_data", {"image/png": data["image/png"], "text/plain": alt})
            )
        else:
            outputs.append(
                output | {"execution_count": None} if "execution_count" in output else output
            )
    if source:
        folded = "hide-input" in cell.metadata.get("tags", ())
        metadata = {"jupyter": {"source_hidden": True}} if folded else {}
        yield new_code_cell(source, outputs=nbformat.from_dict(outputs), metadata=metadata)
    for task in tasks:
        yield new_markdown_cell(f"**{task.title}.** {task.task}")
        printed = task.spec()["output"]
        yield new_code_cell(
            task.text, outputs=[new_output("stream", text=printed)] if printed else []
        )


def _still(part: Part, placeholder: str) -> str:
    def draw() -> bytes:
        from publish.downloads.saved import still  # It brings matplotlib and pandas.

        return still(part).encode()

    code = sources.of_part(part.id), Path(__file__).with_name("saved.py")
    return kept(digest(part.id, placeholder, *code), draw).decode()


def _shown(slug: str, html: str) -> Part | None:
    found = re.match(r'<div data-show="([^"]*)"(?: data-start="([^"]*)")?', html)
    if not found:
        return None
    part = starting(full_id(slug, found[1]), json.loads(unescape(found[2] or "{}")))
    assert isinstance(part, Part)
    return part


def plain_markdown(text: str, values: Mapping[str, str]) -> str:
    text = re.sub(r"\{eval\}`([^`]*)`", lambda role: values[" ".join(role[1].split())], text)
    text = as_calls(text)
    text = re.sub(r"(?<![\w}])\{[a-z]+\}`([^`<]*?)\s*(?:<[^`]*>)?`", r"\1", text)
    text = re.sub(r"^\([\w-]+\)=\n?", "", text, flags=re.M)  # A label for links to aim at.
    text = re.sub(r"\[([^\]]*)\]\(([\w/.-]+)\.md(?:#[\w-]+)?\)", _link, text)
    text = re.sub(r"\[([^\]]*)\]\(#[\w-]+\)", r"\1", text)
    return re.sub(r"^:::\{([\w-]+)\} *(.*?)\n(.*?)\n?^:::$", _directive, text, flags=re.M | re.S)


def _link(link: re.Match[str]) -> str:
    words, page = link.groups()
    return f"[{words}]({page}.ipynb)" if chapter_slug(f"chapters/{page}") else words


def _directive(block: re.Match[str]) -> str:
    _, title, body = block.groups()
    if title:
        return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"
    return "\n".join(f"> {line}" for line in body.splitlines())
