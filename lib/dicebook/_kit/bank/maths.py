"""Find the maths in a question's plain words, and set it as MathML, which needs no typesetter."""

import re
from collections.abc import Iterator
from html import escape

from dicebook._kit.words import Words

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans(_RAISED, "0123456789")
_NUMBER = r"\d+(?:,\d{3}(?!\d))*(?:\.\d+)?%?"
_EVENT = r"[Pn]\((?:[^()]|\([^()]*\))+\)"
_ATOM = rf"(?:{_EVENT}|{_NUMBER}(?:/{_NUMBER}|[xn])?|[A-Zxn])(?![A-Za-z’\d])"
_TERM = rf"\(*−?{_ATOM}[)′{_RAISED}]*"
_RUN = re.compile(rf"(?<![\w’/.]){_TERM}(?: [-+−×÷=≈≠<>∩∪|] {_TERM})*")
_WORTH_SETTING = re.compile(rf"[ /′{_RAISED}]|[Pn]\(")
_TOKEN = re.compile(rf"{_NUMBER}(?:/{_NUMBER})?|[{_RAISED}]+|[A-Za-z][A-Za-z\d ]*[A-Za-z\d]|\S")
_LONGEST = 30  # MathML never wraps, so a longer run is set in pieces that a phone can hold.


def typeset(text: str) -> Words:
    """`text` unchanged, with `html` in which its fractions, powers and sums are MathML."""
    html, done = [], 0
    for start, end in _runs(text):
        html += [escape(text[done:start]), _set(text[start:end])]
        done = end
    made = Words(text)
    made.html = "".join([*html, escape(text[done:])])
    return made


def _runs(text: str) -> Iterator[tuple[int, int]]:
    """Where the maths lies, less any bracket that belongs to the sentence."""
    for found in _RUN.finditer(text):
        start, end = found.span()
        while text[start] == "(" and text.count("(", start, end) > text.count(")", start, end):
            start += 1
        while text[end - 1] == ")" and text.count("(", start, end) < text.count(")", start, end):
            end -= 1
        if _WORTH_SETTING.search(text, start, end):
            yield start, end


def _set(run: str) -> str:
    joints = re.finditer(" [=+] ", run) if len(run) > _LONGEST else ()
    for joint in joints:
        before = run[: joint.start()]
        if before.count("(") == before.count(")"):
            return f"{_math(before)}{joint[0]}{_set(run[joint.end() :])}"
    return _math(run)


def _math(run: str) -> str:
    return f'<math displaystyle="true">{_row(iter(_TOKEN.findall(run)))}</math>'


def _row(tokens: Iterator[str]) -> str:
    """Up to the bracket that closes it."""
    items: list[str] = []
    for token in tokens:
        if token == "(":
            items.append(f"<mrow><mo>(</mo>{_row(tokens)}</mrow>")
        elif token == ")":
            return "".join([*items, "<mo>)</mo>"])
        elif token[0] in _RAISED:
            items.append(f"<msup>{items.pop()}<mn>{token.translate(_LOWERED)}</mn></msup>")
        else:
            items.append(_element(token))
    return "".join(items)


def _element(token: str) -> str:
    top, bar, bottom = token.partition("/")
    if bar and top:
        return f"<mfrac><mn>{top}</mn><mn>{bottom}</mn></mfrac>"
    if re.fullmatch(_NUMBER, token):
        return f"<mn>{token}</mn>"
    if token.isalpha() and len(token) == 1 and token != "P":
        return f"<mi>{token}</mi>"
    if token[0].isalpha() or token == "′":
        return f"<mtext>{token}</mtext>"
    return f"<mo>{escape(token)}</mo>"
