"""Markdown as MyST reads it, and Python that keeps the line that each piece was written on."""

import ast
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markdown_it.renderer import RendererHTML
from markdown_it.tree import SyntaxTreeNode
from myst_parser.config.main import MdParserConfig
from myst_parser.parsers.mdit import create_md_parser

MYST = MdParserConfig(enable_extensions={"colon_fence", "deflist", "dollarmath", "smartquotes"})
_PARSER = create_md_parser(MYST, RendererHTML)


class Slip(SyntaxError):
    """A mistake in a directive."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.lineno = line


class Piece(NamedTuple):
    """Some Python. With no `line`, it follows the piece before."""

    code: str
    line: int = 0


Python = list[Piece]


def tree(markdown: str, line: int = 1) -> SyntaxTreeNode:
    """`markdown` starts on `line` of its page."""
    return SyntaxTreeNode(_PARSER.parse("\n" * (line - 1) + markdown))


def line_of(node: SyntaxTreeNode) -> int:
    return (node.map or [0])[0] + 1


def expression(code: str, line: int) -> Python:
    code = " ".join(code.split())
    try:
        ast.parse(f"({code},)", mode="eval")
    except SyntaxError as error:
        raise Slip(line, f"`{code}` is not an expression: {error.msg}") from None
    return [Piece(f"({code})", line)]


def literal(value: object) -> Python:
    return [Piece(repr(value))]


def call(name: str, /, *arguments: Python, **keywords: Python) -> Python:
    """Keywords go in the order of their lines, since a program cannot go back up the page."""
    named = [[Piece(f"{key}="), *code] for key, code in keywords.items()]
    named.sort(key=lambda code: max(piece.line for piece in code))
    return [Piece(f"{name}("), *_commas([*arguments, *named]), Piece(")")]


def sequence(items: Iterable[Python]) -> Python:
    return [Piece("["), *_commas(items), Piece("]")]


def pair(first: Python, second: Python) -> Python:
    return call("", first, second)


def program(pieces: Python, line: int) -> tuple[int, str]:
    """One expression, and the `line` that it starts on."""
    code = ""
    for piece in pieces:
        code += "\n" * (piece.line - line - code.count("\n")) + piece.code
    return line, code


def _commas(items: Iterable[Python]) -> Iterator[Piece]:
    for item in items:
        yield from (*item, Piece(","))
