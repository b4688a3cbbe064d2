"""Either, or: roll a red die and a blue, and see which cards of your `hand` come true.

A card is "double", or a thing and a test. The things are "red", "blue", "total" and "difference".
The tests are like "6", "10 or more", "4 or less", "even" and "odd". A roll is (red, blue).

Limits: a `hand` of 1 to 8 cards, and dice with 2 to 20 `sides`.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from math import prod

from dicebook.puzzles._checks import first_of, shown, whole

__all__ = [
    "all_chance",
    "any_chance",
    "card_rolls",
    "exclusive",
    "given_chance",
    "independent",
    "multiplied_all_chance",
    "multiplied_any_chance",
    "regions",
]

_Roll = tuple[int, int]
_HAND = ("double", "total 7")
_LETTERS = "ABCDEFGH"
_CARD = re.compile(r"(red|blue|total|difference) (?:(even|odd)|(\d{1,2})(?: or (more|less))?)")


def card_rolls(card: str = "double", *, sides: int = 6) -> set[_Roll]:
    """The rolls that make a card come true.

    >>> sorted(card_rolls("total 11 or more"))
    [(5, 6), (6, 5), (6, 6)]
    """
    return _true_on("card", card, sides)


def any_chance(hand: Sequence[str] = _HAND, *, sides: int = 6) -> Fraction:
    """The chance that at least one card comes true: P(A ∪ B).

    >>> any_chance(["double", "red 6"])
    Fraction(11, 36)
    """
    return _chance(set.union(*_cards(hand, sides)), sides)


def all_chance(hand: Sequence[str] = _HAND, *, sides: int = 6) -> Fraction:
    """The chance that every card comes true: P(A ∩ B)."""
    return _chance(set.intersection(*_cards(hand, sides)), sides)


def given_chance(card: str = "double", given: str = "red 6", *, sides: int = 6) -> Fraction:
    """The share of the rolls of `given` on which `card` comes true as well: P(A | B)."""
    wanted, known = _true_on("card", card, sides), _true_on("given", given, sides)
    if not known:
        raise ValueError(f"given must be a card that can come true, not {shown(given)}")
    return Fraction(len(wanted & known), len(known))


def regions(hand: Sequence[str] = _HAND, *, sides: int = 6) -> dict[str, list[_Roll]]:
    """The rolls in each region of a Venn diagram. The cards are A, B, C..., and "" is outside.

    >>> {region: len(rolls) for region, rolls in regions(["double", "red 6"]).items()}
    {'': 25, 'A': 5, 'B': 5, 'AB': 1}
    """
    cards = dict(zip(_LETTERS, _cards(hand, sides), strict=False))
    sorted_rolls: dict[str, list[_Roll]] = {
        "".join(letters): []
        for size in range(len(cards) + 1)
        for letters in combinations(cards, size)
    }
    for roll in _rolls(sides):
        sorted_rolls["".join(letter for letter in cards if roll in cards[letter])].append(roll)
    return sorted_rolls


def exclusive(hand: Sequence[str] = _HAND, *, sides: int = 6) -> bool:
    """Whether no two of the cards can come true together."""
    return not any(one & other for one, other in combinations(_cards(hand, sides), 2))


def independent(hand: Sequence[str] = _HAND, *, sides: int = 6) -> bool:
    """Whether multiplying is right for every two of the cards, every three, and so on."""
    cards = _cards(hand, sides)
    return all(
        _chance(set.intersection(*some), sides) == prod(_chance(card, sides) for card in some)
        for size in range(2, len(cards) + 1)
        for some in combinations(cards, size)
    )


def multiplied_any_chance(hand: Sequence[str] = _HAND, *, sides: int = 6) -> Fraction:
    """Wrong turn: multiply the chances that the cards miss, as if they were independent."""
    return 1 - Fraction(prod(1 - _chance(card, sides) for card in _cards(hand, sides)))


def multiplied_all_chance(hand: Sequence[str] = _HAND, *, sides: int = 6) -> Fraction:
    """Wrong turn: "and" means multiply, whatever the cards."""
    return Fraction(prod(_chance(card, sides) for card in _cards(hand, sides)))


def _rolls(sides: int) -> list[_Roll]:
    faces = range(1, whole("sides", sides, 2, 20) + 1)
    return list(product(faces, faces))


def _chance(rolls: set[_Roll], sides: int) -> Fraction:
    return Fraction(len(rolls), int(sides) ** 2)


def _cards(hand: Sequence[str], sides: int) -> list[set[_Roll]]:
    cards = first_of("hand", hand, len(_LETTERS) + 1, "cards", ordered=True)
    if not 1 <= len(cards) <= len(_LETTERS):
        raise ValueError(f"hand must hold from 1 to {len(_LETTERS)} cards")
    return [_true_on("each of hand", card, sides) for card in cards]


def _true_on(name: str, card: object, sides: int) -> set[_Roll]:
    wanted = f'{name} must be like "double", "red 6", "blue even" or "total 10 or more"'
    if not isinstance(card, str):
        raise TypeError(f"{wanted}, not {shown(card)}")
    words = " ".join(card.lower().split())
    read = _CARD.fullmatch("difference 0" if words == "double" else words)
    if not read:
        raise ValueError(f"{wanted}, not {shown(card)}")
    thing, parity, number, beyond = read.groups()

    def comes_true(red: int, blue: int) -> bool:
        seen = {"red": red, "blue": blue, "total": red + blue, "difference": abs(red - blue)}[thing]
        if parity:
            return bool(seen % 2 == (parity == "odd"))
        return seen == int(number) or beyond == ("more" if seen > int(number) else "less")

    return {roll for roll in _rolls(sides) if comes_true(*roll)}
