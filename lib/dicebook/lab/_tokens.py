"""Cut a text into tokens. Every character belongs to exactly one of them."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple
from unicodedata import normalize

from dicebook.lab._vocabulary import JOINING, KNOWN

Kind = Literal["number", "word", "letter", "sign", "space", "aside", "end"]


class Token(NamedTuple):
    """`text` is in lower case. An "aside" is a label or a comment, which says nothing of dice."""

    kind: Kind
    text: str
    start: int
    end: int


# One character for one, so that a mistake points at what was typed.
_PASTED = str.maketrans(
    dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("×✕✖·⋅∗", "*")
    | dict.fromkeys("÷∕⁄", "/")
    | dict.fromkeys("\u200b\u2060\ufeff\r\t`", " ")
    | {"⩾": "≥", "⩽": "≤", "≧": "≥", "≦": "≤", "’": "'"}
)
_SHAPES: dict[Kind, re.Pattern[str]] = {
    "space": re.compile(r"[^\S\n]+"),
    "number": re.compile(r"[0-9]*\.?[0-9]+"),
    "word": re.compile(r"[^\W\d]\w*"),
    "sign": re.compile(r"!!|[<>!=:]=|=[<>]|<>|\|\||&&|\*\*|//|\.\.\.?|.", re.S),
}
_COMMENT = re.compile(r"/\*(?s:.*?)\*/|(?:#|//).*")
_LABEL = re.compile(r"\[[^\[\]\n]*\]")
_DICE_NEXT = re.compile(r" *(?:\(|[0-9]*d[0-9%{f])", re.I)
_WORD_NEXT = re.compile(r" *([^\W\d]{2,})")
_VALUE_NEXT = re.compile(rf" *(?!(?:{'|'.join(JOINING)})\b)[\w(\[{{]", re.I)
_NAMING_NEXT = re.compile(r" *(?::|=(?![=<>]))")

# Notation runs its letters together, as in nd6khk. The parser knows which of them are codes.
_RUNS = re.compile(r"[0-9]+|[^0-9]+")
_CODES = re.compile(
    r"(?:[a-z]?d[a-z]?)?(?:(?:[kdp][hl]|r[roa]|c[sf]|min?|max?|[kdrxepsuf])[a-z]?)*"
)
_LETTERED_DIE = re.compile(r"[a-ce-z]?d(?P<sides>[abe-z])?(?P<codes>(?:[kdrc][a-z]*)?)")
_LETTERED_CODE = re.compile(r"(?:[kd][hl]){0,2}(?:k[hl]?|d[hl]|r[ro]?|c[sf])[a-z]?")
_NO_DICE = ("do", "ado", "ads", "ids", "ode", "dc")
_USUAL_SIDES = "nsmxyf"
_LONGEST_CODES = 12


def plain(typed: str) -> str:
    """Full-width letters and odd spaces become ordinary ones. A raised ² is no 2, so it stays."""

    def ordinary(letter: str) -> str:
        usual = normalize("NFKC", letter)
        return usual if len(usual) == 1 and letter.isdigit() == letter.isdecimal() else letter

    return "".join(map(ordinary, typed)).translate(_PASTED)


def tokens(typed: str, letters: Iterable[str] = ()) -> list[Token]:
    """`letters` are known to stand for numbers."""
    return _Cutter(plain(typed), letters).cut()


class _Cutter:
    def __init__(self, text: str, letters: Iterable[str]) -> None:
        self.text, self.names = text, set(letters)
        self.meant: list[Token] = []  # All but the spaces and asides.
        self.listing = False  # Inside a list of faces, where any word is whole.

    def cut(self) -> list[Token]:
        found: list[Token] = []
        while (at := found[-1].end if found else 0) < len(self.text):
            for token in self._next(at):
                found.append(token)
                if token.text in ("{", "}"):
                    self.listing = token.text == "{" and self._opens_faces()
                if token.kind not in ("space", "aside"):
                    self.meant.append(token)
        return found

    def _next(self, at: int) -> Iterator[Token]:
        if aside := self._aside(at):
            yield Token("aside", aside[0], at, aside.end())
            return
        kind, match = next((k, m) for k, s in _SHAPES.items() if (m := s.match(self.text, at)))
        token = Token(kind, match[0].lower(), at, match.end())
        if kind != "word":
            yield token
        elif self._is_whole(token):
            yield token._replace(kind="letter") if _is_letter(token.text) else token
        else:
            yield from self._split(token)

    def _before(self, back: int = 1) -> Token:
        return self.meant[-back] if back <= len(self.meant) else Token("sign", "\n", -1, -1)

    def _after_value(self) -> bool:
        last = self._before()
        if last.kind == "sign":
            return last.text in (")", "]", "}", "!", "!!", "%")
        chat = self._before(2).text in ("/", "!") and self._before(3).text == "\n"
        return not chat and last.text not in (*JOINING, "output")

    def _aside(self, at: int) -> re.Match[str] | None:
        if label := _LABEL.match(self.text, at):
            # Where a value belongs, square brackets are brackets: d20 + [d4].
            alone = self._before().text in "\n;" and not re.search("[0-9]", label[0])
            alone = alone and label[0][1:-1].strip().lower() not in self.names
            leads = _VALUE_NEXT.match(self.text, label.end())
            heading = label[0][1].isalpha() and (alone or leads)
            inline = self.text[at - 1 : at] == "[" and self.text.startswith("]", label.end())
            return label if not inline and (self._after_value() or heading) else None
        comment = _COMMENT.match(self.text, at)
        if comment and comment[0][0] == "#":  # 3#d20 rolls three times.
            repeats = self._before().kind == "number" and self._before(2).text in (
                "\n",
                "r",
                "roll",
            )
            return None if repeats and _DICE_NEXT.match(self.text, at + 1) else comment
        if comment and comment[0][1] == "/" and self._after_value():  # d6 // 2 divides.
            word = _WORD_NEXT.match(self.text, at + 2)
            return comment if word and word[1].lower() not in self.names else None
        return comment

    def _opens_faces(self) -> bool:
        dealing = any(token.text in ("deal", "draw") for token in self.meant)
        bag = dealing and self._before().text in (",", "from")
        return bag or self._before().text in ("d", "in")

    def _is_whole(self, word: Token) -> bool:
        text = word.text
        opens = self._before().text in ("\n", ";", "vs", "versus")
        if self.listing or (opens and _NAMING_NEXT.match(self.text, word.end)):
            sides = _USUAL_SIDES if text[0] != "d" else "f"
            lettered = re.fullmatch("[a-z]?d([a-z])", text)
            dice = re.match("[a-z]?d[0-9]", text) or (
                lettered and (lettered[1] in sides or lettered[1] in self.names)
            )
            if self.listing or not dice:
                self.names.add(text)
        glued = self._before().end == word.start and self._after_value()
        if text in KNOWN or len(text) == 1 or not text.isascii():
            return True
        if text in self.names and not (glued and self._before().kind == "number"):
            return True
        if not text.isalpha() or glued:
            first = _RUNS.findall(text)[0]
            return not (glued or first in KNOWN or _is_codes(first))
        return not self._spells_dice(text)

    def _spells_dice(self, word: str) -> bool:
        """Whether letters that stand alone are notation, as nds is and dark is not."""
        die = _LETTERED_DIE.fullmatch(word)
        if die and _is_codes(word):
            usual = not die["sides"] or die["sides"] in _USUAL_SIDES
            if die["sides"] in self.names or (usual and die["sides"] and word not in _NO_DICE):
                return True
            if not die["codes"] and word not in _NO_DICE:
                return True
        return self._after_value() and bool(_LETTERED_CODE.fullmatch(word))

    def _split(self, word: Token) -> Iterator[Token]:
        for run in _RUNS.finditer(word.text):
            start, end = word.start + run.start(), word.start + run.end()
            if run[0].isdigit():
                yield Token("number", run[0], start, end)
            elif _is_letter(run[0]) or (run[0] not in KNOWN and _is_codes(run[0])):
                for at, letter in enumerate(run[0], start):
                    yield Token("letter", letter, at, at + 1)
            else:
                yield Token("word", run[0], start, end)


def _is_letter(text: str) -> bool:
    return len(text) == 1 and "a" <= text <= "z"


def _is_codes(run: str) -> bool:
    return len(run) <= _LONGEST_CODES and bool(_CODES.fullmatch(run))
