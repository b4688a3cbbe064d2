"""Read the answer that someone typed, exactly, without ever running it as code.

Limits: 20 levels of brackets or powers, about 3,000 digits above or below
the line at any step of the working, and a result no larger than 10^308 (so it fits a float).
"""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from dicebook._kit.marking.arithmetic import (
    TOO_LARGE,
    Unreadable,
    choose,
    divide,
    factorial,
    power,
    sized,
)
from dicebook._kit.marking.spelling import spellings

__all__ = ["Answer", "Unreadable", "readings"]

_MOST_DEPTH = 20
_LARGEST = 10**308


@dataclass(frozen=True)
class Answer:
    """What was typed, as an exact number.

    `step` is the size of the last digit of a lone decimal, whole number or percentage, and None
    for a fraction or an expression. One that holds a decimal anywhere may have been `rounded`.
    """

    value: Fraction
    step: Fraction | None = None
    percent: bool = field(default=False, repr=False, compare=False)
    rounded: bool = field(default=False, repr=False, compare=False)


def readings(text: str, *, whole: bool = False) -> list[Answer]:
    """What a number or a piece of arithmetic may mean, likeliest first. Raises `Unreadable`.

    "1,296" reads two ways, unless a `whole` number is wanted. So does "2·3".

    >>> readings("1 - (7/8)^3")
    [Answer(value=Fraction(169, 512), step=None)]
    >>> [str(answer.value) for answer in readings("1,500")]
    ['1500', '3/2']
    """
    found: list[Answer] = []
    refusals = []
    for spelling in spellings(text):
        lone = _LONE_NUMBER.fullmatch(spelling)
        # Which marks stand between thousands. In a lone number, a point does so only in a count.
        marks = (",", ",.") if whole else (",", "") if lone else (",", "", ".")
        for thousands in marks:
            parser = _Parser(spelling, thousands)
            try:
                value = parser.answer()
                step = parser.step if lone else None
                found.append(Answer(value, step, "%" in spelling, parser.rounded))
            except Unreadable as refusal:
                refusals.append(refusal)
    if not found:
        raise refusals[0]
    return list(dict.fromkeys(found))


_EXPONENT = r"(?:[eE](?P<exponent>[-+]?\d+))?"
_NUMBER = re.compile(rf"(?P<digits>[.,]?\d(?:[\d.,']| (?=\d{{3}}(?!\d)))*){_EXPONENT}")
_NUMBER_IN_LIST = re.compile(rf"(?P<digits>\.?\d[\d.]*){_EXPONENT}")
_LONE_NUMBER = re.compile(rf"[-+]?{_NUMBER.pattern} ?%?")
_MIXED = re.compile(r"(\d+) (\d+) ?/ ?(\d+)(?![\d.,']| \d)")
_UNGROUPED = re.compile(r"(?P<whole>\d*)(?:[.,](?P<places>\d*))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[., '])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?:(?!(?P=mark))[.,](?P<places>\d*))?"
)
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}(?P<mark>[.,])\d{3}")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


class _Parser:
    """Recursive descent that works the value out as it goes, loosest operators first."""

    def __init__(self, text: str, thousands: str) -> None:
        self.text = text
        self.thousands = thousands
        self.at = 0
        self.depth = 0
        self.in_list = False
        self.step = Fraction(1)
        self.rounded = False

    def answer(self) -> Fraction:
        if not self.text:
            raise Unreadable("The answer is empty.")
        value = self.sum()
        if self.take(r"(?:in|out ?of)(?![a-z])"):
            value = divide(value, self.sum())
        if self.rest():
            raise self.surprise()
        if abs(value) > _LARGEST:
            raise Unreadable(TOO_LARGE)
        return value

    def sum(self) -> Fraction:
        value = self.product()
        while sign := self.take(r"[-+]"):
            term = self.product()
            value = sized(value + term if sign == "+" else value - term)
        return value

    def product(self) -> Fraction:
        value = self.signed()
        sign = ""
        while True:
            if written := self.take(r"[*/]|x(?![a-z])"):
                sign = written
            elif not re.match(r"[(\[{]|[cC] ?\(", self.rest()):
                return value
            elif sign == "/":
                raise Unreadable(
                    "I can't tell whether the bracket after the division belongs on the top or "
                    "the bottom. Add a × sign or more brackets."
                )
            factor = self.signed()
            value = divide(value, factor) if sign == "/" else sized(value * factor)

    def signed(self) -> Fraction:
        # Every bracket and every power comes through here, so one count bounds the recursion.
        if self.depth > _MOST_DEPTH:
            raise Unreadable("That has too many brackets or powers inside one another.")
        self.depth += 1
        minuses = self.take(r"[-+ ]+").count("-")
        value = self.power()
        self.depth -= 1
        return -value if minuses % 2 else value

    def power(self) -> Fraction:
        value = self.atom()
        if key := self.take(r"(?:n[cp]r|choose|[cp])(?= ?\d)"):  # As on a calculator: 7C3.
            value = _selections(key, [value, self.number()])
        if self.take("!"):
            value = factorial(value)
        if self.take("%"):
            value = sized(value / 100)
            self.step /= 100
        return power(value, self.signed()) if self.take(r"\^|\*\*") else value

    def atom(self) -> Fraction:
        if opening := self.take(r"[(\[{]"):
            value = self.sum()
            self.close(opening)
            return value
        if name := self.take(r"(?:n[cp]r|choose|comb|perm|binom|c) ?\("):
            return _selections(name, self.arguments())
        mixed = self.mixed_number()
        return self.number() if mixed is None else mixed

    def arguments(self) -> list[Fraction]:
        outer, self.in_list = self.in_list, True
        terms = [self.sum()]
        while self.take("[,;]"):
            terms.append(self.sum())
        self.close("(")
        self.in_list = outer
        return terms

    def mixed_number(self) -> Fraction | None:
        match = _MIXED.match(self.rest())
        if not match:
            return None
        whole, top, bottom = map(int, match.groups())
        if top >= bottom:
            return None
        self.at += match.end()
        if _GROUPED.fullmatch(f"{match[1]} {match[2]}"):
            raise Unreadable(
                f"“{match[0]}” could mean {whole} + {top}/{bottom} or "
                f"{whole}{match[2]}/{bottom}. Type the one that you mean."
            )
        if self.rest().startswith(("^", "**", "!")):
            raise Unreadable(f"Put brackets round the part of “{match[0]}” that you mean.")
        return whole + Fraction(top, bottom)

    def number(self) -> Fraction:
        match = (_NUMBER_IN_LIST if self.in_list else _NUMBER).match(self.rest())
        if not match:
            raise self.surprise()
        self.at += match.end()
        digits = match["digits"]
        either = _TWO_WAYS.fullmatch(digits)
        thousands = either and either["mark"] in self.thousands
        parts = (not thousands and _UNGROUPED.fullmatch(digits)) or _GROUPED.fullmatch(digits)
        if not parts:
            raise Unreadable(f"I can't read “{digits}” as one number.")
        if parts["places"] is not None and re.match(r"\(\d+\)", self.rest()):
            raise Unreadable("I can't read a repeating decimal.")
        places = parts["places"] or ""
        self.rounded |= bool(places)
        self.step = power(Fraction(10), Fraction(int(match["exponent"] or 0) - len(places)))
        return sized(int(re.sub(r"\D", "", parts["whole"]) + places) * self.step)

    def close(self, opening: str) -> None:
        if self.take(re.escape(_CLOSING[opening])):
            return
        if self.rest():
            raise self.surprise()
        raise Unreadable(f"The bracket “{opening}” is opened but never closed.")

    def rest(self) -> str:
        """Step over any space, and give what is left to read."""
        self.at += self.text.startswith(" ", self.at)
        return self.text[self.at :]

    def take(self, pattern: str) -> str:
        """Read `pattern` if it comes next, and give the text that it matched."""
        match = re.match(pattern, self.rest(), re.IGNORECASE)
        if not match:
            return ""
        self.at += match.end()
        return match[0]

    def surprise(self) -> Unreadable:
        """Say what is wrong with whatever comes next."""
        rest = self.rest()
        before = self.text[: self.at].strip()[-12:]
        if not rest:
            return Unreadable(f"A number is missing after “{before}”.")
        found = rest[0]
        if word := re.match(r"[^\W\d_]+", rest):
            return Unreadable(f"I don't know what “{word[0]}” means here.")
        if found in ")]}" and not before.endswith(tuple("([{+-*/^,")):
            return Unreadable(f"The bracket “{found}” has no opening bracket to match it.")
        if found in ")]}*/^":
            return Unreadable(f"A number is missing before “{found}”.")
        if found.isdecimal():
            return Unreadable(f"A sign such as + or × is missing after “{before}”.")
        if found == ":":
            return Unreadable("“:” could mean odds or division.")
        shown = found if found.isprintable() else ascii(found)[1:-1]
        return Unreadable(f"I can't read the “{shown}” there.")


def _selections(name: str, terms: list[Fraction]) -> Fraction:
    """Combinations, or permutations if `name` has a P in it."""
    if len(terms) != 2 or any(term < 0 or term.denominator != 1 for term in terms):
        raise Unreadable("C and P need two whole numbers that are not negative, as in 5C3.")
    ways = choose(int(terms[0]), int(terms[1]))
    return sized(ways * factorial(terms[1])) if "p" in name.lower() else ways
