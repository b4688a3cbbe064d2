"""Respell typed maths in ASCII, so that the answer reader meets one form of each sign."""

import re
import unicodedata

_SIGNS = {
    **dict.fromkeys("−‐‑‒–—―﹣", "-"),
    **dict.fromkeys("×✕✖∗", "*"),
    **dict.fromkeys("⋅∙•", "·"),
    **dict.fromkeys("÷⁄∕⌟┘", "/"),
    **dict.fromkeys("’′", "'"),
    "ˆ": "^",
    "ᴇ": "e",
}
_WORDS = {" (over|divided by)": "/", " times": "*", " plus": "+", r"\b(minus|negative)": "-"}
_SUPERSCRIPT = "[⁰¹²³⁴⁵⁶⁷⁸⁹]+"
_SMALL_FRACTION = re.compile(f"[¼-¾⅐-⅞↉]|{_SUPERSCRIPT}[⁄/][₀-₉]+")
_SMALL_POWER = re.compile(f"[⁺⁻]?{_SUPERSCRIPT}")
_SMALL_CHOICE = re.compile(f"(?:{_SUPERSCRIPT}|[₀-₉]+)?[CP][₀-₉]+")
_STANDARD_FORM = re.compile(r"^([-+]?[\d.,]+) ?[*xX] ?10 ?(?:\^|\*\*) ?(\()?([-+]?\d+)(?(2)\))$")


def spellings(text: str) -> list[str]:
    """`text` with a raised dot as a times sign, and as a decimal point: the likelier first."""
    text = respelled(text)
    point = re.sub(r"(?<=\d)·(?=\d)", ".", text)
    if re.search(r"(?<![\d.,])0·\d", text):
        ways = [point]
    else:
        ways = [point, text] if re.fullmatch(r"-?\d+·\d+ ?%?", text) else [text, point]
    return [_STANDARD_FORM.sub(r"\1e\3", way.replace("·", "*")) for way in dict.fromkeys(ways)]


def respelled(text: str) -> str:
    """Respell what keyboards and word processors produce, in ASCII with single spaces."""
    # Normalising the whole text would turn 2³ into 23, and 1½ into 11/2.
    text = _SMALL_CHOICE.sub(lambda choice: _full_size(choice[0]), text)
    text = _SMALL_FRACTION.sub(_spell_fraction, text)
    text = _SMALL_POWER.sub(lambda power: f"^({_full_size(power[0])})", text)
    text = " ".join("".join(map(_plain_character, text)).split())
    for words, sign in _WORDS.items():
        text = re.sub(rf"(?i){words} (?=[\d(.])", sign, text)
    text = re.sub(r"^[=≈~ ]*([-+]?) ?[$£€]? ?", r"\1", text)
    text = re.sub(r"(?i) ?per ?cent\b", "%", text)
    text = re.sub(r"(?<=\d)(?:…|\.{3})(?= ?%?$)", "", text)
    # Nobody who types 200/3% means to divide by 3%.
    return re.sub(r"^(-?\d+ ?/ ?\d+) ?%$", r"(\1)%", text)


def _full_size(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _spell_fraction(match: re.Match[str]) -> str:
    follows_whole = match.string[: match.start()].rstrip()[-1:].isdecimal()
    return f" {_full_size(match[0])} " if follows_whole else f"({_full_size(match[0])})"


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(int(character))
    if "！" <= character <= "～":
        return _full_size(character)
    if unicodedata.category(character) == "Cf":
        return ""
    return _SIGNS.get(character, character)
