"""Advice for a text that the grammar cannot read, and texts near it that may work."""

import re
from difflib import get_close_matches

from dicebook.lab._cursor import Stuck
from dicebook.lab._syntax import Mistake, reworded
from dicebook.lab._tokens import plain, tokens
from dicebook.lab._vocabulary import FUNCTIONS, KNOWN

_GAMES = {
    "yahtzee": "set(5d6) = 5",
    "yatzy": "set(5d6) = 5",
    "full house": "set(5d6, 3, 2)",
    "large straight": "run(5d6) = 5",
    "small straight": "run(5d6) >= 4",
    "three of a kind": "set(5d6) >= 3",
    "four of a kind": "set(5d6) >= 4",
    "snake eyes": "2d6 = 2",
    "double six": "2d6 = 12",
    "double": "set(2d6) = 2",
    "craps": "2d6 in {7, 11}",
    "catan": "2d6 = 6 or 8",
    "risk": "attack = 3d6; defence = 2d6; wins(attack, defence)",
    "birthday": "n = 23; set(nd365) >= 2",
    "coin": "n = 3; count(nd{heads,tails} = heads)",
    "lottery": "count(deal(6, {1..49}) <= 6)",
    "card": "count(deal(5, {ace:4, other:48}) = ace)",
    "bag": "deal(2, {red:3, blue:2})",
    "crit": "roll = d20; if roll = 20 then 4d6 + 3 else if roll + 5 >= 15 then 2d6 + 3 else 0",
}
_INEXACT = ("sqrt", "sin", "cos", "tan", "exp", "log", "sign")
_SIGNS = {
    ",": ("Put vs between questions, and write numbers with no commas.", ["", " vs "]),
    ")": ("This bracket was never opened.", [""]),
    "]": ("This bracket was never opened.", [""]),
    "x": ("Write * to multiply, or # to roll so many times.", ["*", "#"]),
    "given": ("“given” goes at the end of a whole question, outside any bracket.", []),
}


def advised(stuck: Stuck) -> Mistake:
    """Its offers are guesses, nearest first, and have yet to be tried."""
    text, start, end = stuck.text, stuck.start, stuck.end
    piece, advice = plain(text[start:end]).lower(), stuck.advice
    words = [each for each in tokens(text) if each.kind == "word"]
    earlier = {each.text for each in words if each.end <= start}
    wants_value = advice.startswith("Dice or")
    instead: list[str] = []
    if piece in _SIGNS and not wants_value:
        advice, instead = _SIGNS[piece]
        if piece == "," and not re.match(r"[0-9]{3}\b", text[end:]):
            instead = instead[1:]
    elif piece in _INEXACT:
        advice = f"The lab has no {piece}( ). It has floor, ceil, round, abs, max and min."
    elif piece in FUNCTIONS and wants_value:
        advice = f"Put the dice in brackets after it, as in {piece}(4d6)."
        return Mistake(advice, text, start, end, [f"{text[:end]}({text[end:].strip()})"])
    elif any(each.start == start for each in words) and piece not in KNOWN | earlier:
        # With the first letter the same, a slip is never mended into its opposite.
        near = sorted(word for word in KNOWN | earlier if word[0] == piece[0])
        instead = get_close_matches(piece, near, 2, 0.75)
        advice = f"The lab does not know “{text[start:end]}”."
        if instead:
            advice += f" Did you mean “{instead[0]}”?"
        elif wants_value and text[:start].rstrip()[-1:] in ("+", "-", "*", "/", "=", "<", ">"):
            advice += " Put a number there, or one letter for a slider."
            instead = ["n"]
    elif piece in KNOWN and advice.startswith("Something"):
        advice = f"The lab cannot read “{piece}” here."
    elif piece and not wants_value:
        signs = ("*",) if piece == "(" else ("+", ">=")
        gap = " " * (text[start - 1 : start] != " ")
        instead = [f"{gap}{sign} {text[start:end]}" for sign in signs]
    offers = [reworded(text, (start, end, words)) for words in instead]
    lower = plain(text).lower()
    offers += [question for game, question in _GAMES.items() if re.search(rf"\b{game}", lower)][:1]
    return Mistake(advice, text, start, end, [*offers, *_shortened(text, start, end)])


def _shortened(text: str, start: int, end: int) -> list[str]:
    """Close what is open, or keep the start. Leaving out the middle could lose a "not"."""
    opened = [sign for sign in "([{" for _ in range(text.count(sign))]
    for closer, opener in zip(")]}", "([{", strict=True):
        for _ in range(min(text.count(closer), opened.count(opener))):
            opened.remove(opener)
    closed = text + "".join(")]}"["([{".index(sign)] for sign in reversed(opened))
    dice = re.search(r"\b[0-9]*d[0-9]+", text, re.I)
    head = text[:start].rstrip(" +-*/<>=,;\n").removesuffix("vs").strip()
    if not dice:
        return [closed]
    return [closed, *[head] * (dice.end() <= start), dice[0]]
