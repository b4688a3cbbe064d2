"""A paragraph in a directive, as the Python that gives its words."""

from collections.abc import Iterator, Sequence
from html import escape

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from pylatexenc.latex2text import LatexNodes2Text

from dicebook._writing.source import Python, Slip, call, expression, line_of, literal

_EMPHASIS = ("em_open", "em_close", "strong_open", "strong_close")


def inline(node: SyntaxTreeNode) -> list[Token]:
    """What a paragraph, or the term of a definition, is made of."""
    if node.type not in ("paragraph", "dt"):
        raise Slip(line_of(node), f"write a paragraph here, not a {node.type.replace('_', ' ')}")
    tokens = node.children[0].to_tokens()[0].children or []
    return [token for token in tokens if token.type != "text" or token.content]


def paragraph(node: SyntaxTreeNode) -> Python:
    return words(inline(node), line_of(node))


def words(tokens: Sequence[Token], line: int) -> Python:
    text, html, values = "", "", []
    for token in tokens:
        if token.type == "myst_role" and token.meta["name"] == "eval":
            values.append(expression(token.content, line))
            text, html = text + "{}", html + "{}"
        else:
            plain, marked = (s.replace("{", "{{").replace("}", "}}") for s in _forms(token, line))
            text, html = text + plain, html + marked
        line += token.type == "softbreak"
    text, html = text.strip(), html.strip()
    return call("_words", literal(text), literal(html * (html != escape(text))), *values)


def role(token: Token) -> str:
    return f"{{{token.meta['name']}}}`{token.content}`"


def roles(node: SyntaxTreeNode) -> Iterator[tuple[str, int]]:
    """The roles that only the site can fill in, such as {term}, each with its paragraph's line."""
    for block in node.to_tokens():
        for token in block.children or ():
            if token.type == "myst_role" and token.meta["name"] != "eval":
                yield role(token), (block.map or [0])[0] + 1


def _forms(token: Token, line: int) -> tuple[str, str]:
    """A token as plain text, and as HTML."""
    match token.type:
        case "text":
            return token.content, escape(token.content)
        case "softbreak":
            return " ", " "
        case "code_inline":
            return token.content, f"<code>{escape(token.content)}</code>"
        case "math_inline":
            if "{eval}" in token.content:
                raise Slip(line, "{eval} cannot go inside $…$")
            text = " ".join(LatexNodes2Text().latex_to_text(token.content).split())
            return text, _span("tex", token.content, text)
        case "myst_role":
            text = token.content.partition(" <")[0]
            return text, _span("role", role(token), text)
        case kind if kind in _EMPHASIS:
            return "", f"<{'/' * (token.nesting < 0)}{token.tag}>"
    raise Slip(line, f"these words may hold emphasis, code, maths and roles, but no {token.type}")


def _span(name: str, source: str, text: str) -> str:
    return f'<span data-{name}="{escape(source)}">{escape(text)}</span>'
