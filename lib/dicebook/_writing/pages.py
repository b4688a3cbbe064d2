"""Find a page's live cells and its directives."""

import re
from collections.abc import Iterator
from typing import Any

from markdown_it.tree import SyntaxTreeNode
from myst_nb.core.read import MystMetadataParsingError, read_myst_markdown_notebook

from dicebook._writing import directives
from dicebook._writing.block import Block
from dicebook._writing.source import MYST, Slip, line_of, program, tree


def read(markdown: str) -> dict[str, Any]:
    """The fields of a `Page`."""
    written: dict[str, tuple[int, str]] = {}
    lesson = None
    for block, _ in blocks(markdown):
        if block.kind == "lesson":
            if lesson:
                raise Slip(block.line, "a page has only one {lesson}")
            lesson = program(directives.lesson(block), block.line)
        elif block.text("id") in written:
            raise Slip(block.options["id"][1], f"two parts have the id {block.text('id')!r}")
        else:
            written[block.text("id")] = program(directives.PARTS[block.kind](block), block.line)
    return {"live": _live_code(markdown), "written": written, "lesson": lesson}


def blocks(markdown: str) -> Iterator[tuple[Block, int]]:
    """Each of the book's own directives, and the line that it ends on."""
    for node in tree(markdown).children:
        if block := _block(node):
            end = (node.map or [0, 0])[1]
            if not markdown.split("\n")[end - 1].startswith(node.markup) or _opens(node.content):
                raise Slip(block.line, f"this {{{block.kind}}} is not closed with {node.markup}")
            yield block, end
        else:
            _refuse_nested(node)


def _block(node: SyntaxTreeNode) -> Block | None:
    if node.type in ("colon_fence", "fence"):
        name, _, title = node.info.strip().partition("}")
        if name[1:] in (*directives.PARTS, "lesson"):
            return Block(name[1:], title, node.content, line_of(node))
    return None


def _opens(content: str) -> bool:
    return bool(re.search(r"^:::+\{", content, re.M))


def _refuse_nested(node: SyntaxTreeNode) -> None:
    folded = node.type == "colon_fence"
    for inner in (tree(node.content, line_of(node) + 1) if folded else node).children:
        if block := _block(inner):
            raise Slip(block.line, f"{{{block.kind}}} cannot go inside a fold, a list or a quote")
        _refuse_nested(inner)


def _live_code(markdown: str) -> str:
    """The live cells as one program, with each line where the page has it."""
    try:
        notebook = read_myst_markdown_notebook(markdown, MYST, add_source_map=True)
    except MystMetadataParsingError as error:
        raise Slip(0, str(error)) from None
    lines, code = markdown.split("\n"), ""
    for cell, fence in zip(notebook.cells, notebook.metadata["source_map"], strict=True):
        if cell.cell_type == "code" and "live" in cell.metadata.get("tags", ()) and cell.source:
            own = cell.source.split("\n")
            starts = (n for n in range(fence, len(lines)) if lines[n : n + len(own)] == own)
            code += "\n" * (next(starts, fence) - code.count("\n")) + cell.source + "\n"
    return code
