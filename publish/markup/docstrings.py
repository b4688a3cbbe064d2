"""An explored function's docstring heads its sliders, so the page leaves it out of the code."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from docutils import nodes
from sphinx.application import Sphinx


def register(app: Sphinx) -> None:
    app.connect("doctree-read", cut)


def cut(_app: Sphinx, tree: nodes.document) -> None:
    boxes = [box for box in tree.findall(nodes.container) if "cell_input" in box["classes"]]
    blocks = [block for box in boxes for block in box.findall(nodes.literal_block)]
    for block, source in zip(blocks, said_once([b.astext() for b in blocks]), strict=True):
        if source != block.astext():
            block.rawsource = source  # Sphinx colours a block only if the two agree.
            block[:] = [nodes.Text(source)]


def said_once(cells: list[str]) -> Iterator[str]:
    """A page's cells, without the docstrings that `explore` shows. One with examples is kept."""
    trees = [_parsed(source) for source in cells]
    calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
    named = {ast.unparse(call.args[0]) for call in calls if _explores(call) and call.args}
    for source, tree in zip(cells, trees, strict=True):
        lines = source.split("\n")
        for function in reversed([n for n in tree.body if isinstance(n, ast.FunctionDef)]):
            explored = function.name in named or any(map(_explores, function.decorator_list))
            said, first = ast.get_docstring(function), function.body[0]
            if explored and said and ">>>" not in said and first.lineno > function.lineno:
                del lines[first.lineno - 1 : first.end_lineno]
        yield "\n".join(lines)


def _explores(node: ast.expr) -> bool:
    return ast.unparse(node.func if isinstance(node, ast.Call) else node) == "explore"


def _parsed(source: str) -> ast.Module:
    with suppress(SyntaxError):  # A cell may hold IPython's magics.
        return ast.parse(source)
    return ast.parse("")
