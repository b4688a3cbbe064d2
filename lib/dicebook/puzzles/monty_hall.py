"""Monty Hall: a die is under one of the `cups`, and you point at one. Stick, or switch?

First the host lifts some of the others. A host who `knows` lifts only empty cups. One who does not
may show the die, and then the game is void. `knows` may also be the share of games in which he
knows, such as "1/2". To switch is to take one of the other closed cups at random.

Limits: 3 to 1,000,000 `cups`, with at least two left closed.
"""

from fractions import Fraction
from itertools import combinations

from dicebook.puzzles._checks import flag, whole
from dicebook.puzzles._fractions import Exact, exact_chance

__all__ = [
    "even_chance",
    "favourite_switch_chance",
    "lift_chances",
    "stick_chance",
    "switch_chance",
    "unmoved_chance",
]


def _plain_switch_chance(*, cups: int = 3, lifted: int = 1, knows: bool = True) -> Fraction:
    """Point at cup 0, and go through every place for the die and every choice of the host's."""
    (cups, lifted), knows = _cups(cups, lifted, most=12), flag("knows", knows)
    counted = won = Fraction(0)
    for die in range(cups):
        may_lift = [cup for cup in range(1, cups) if cup != die or not knows]
        choices = list(combinations(may_lift, lifted))
        for choice in (choice for choice in choices if die not in choice):
            closed = [cup for cup in range(1, cups) if cup not in choice]
            counted += Fraction(1, len(choices))
            won += Fraction(closed.count(die), len(choices) * len(closed))
    return won / counted


def switch_chance(*, cups: int = 3, lifted: int = 1, knows: Exact = True) -> Fraction:
    """The chance that switching wins, given that the lifted cups were empty.

    >>> switch_chance(), switch_chance(knows=False)
    (Fraction(2, 3), Fraction(1, 2))
    """
    cups, lifted = _cups(cups, lifted)
    return (1 - stick_chance(cups=cups, lifted=lifted, knows=knows)) / (cups - 1 - lifted)


def stick_chance(*, cups: int = 3, lifted: int = 1, knows: Exact = True) -> Fraction:
    """The chance that sticking wins. A game in which you were right is never void."""
    cups, lifted = _cups(cups, lifted)
    return Fraction(1, cups) / (1 - _void_chance(cups=cups, lifted=lifted, knows=knows))


def _void_chance(*, cups: int = 3, lifted: int = 1, knows: Exact = True) -> Fraction:
    """The chance that the host shows the die."""
    cups, lifted = _cups(cups, lifted)
    return (1 - _share(knows)) * Fraction(lifted, cups)


def lift_chances(*, knows: Exact = True, favour: Exact = "1/2") -> dict[tuple[str, str], Fraction]:
    """The leaves of the tree, by (the die's cup, the lifted cup), when you point at X of three.

    Whenever the host is free to choose, he lifts Y with the chance `favour`.

    >>> [int(36 * chance) for chance in lift_chances().values()]
    [6, 6, 0, 12, 12, 0]
    """
    knowing, free = _share(knows), exact_chance("favour", favour)
    guessed = (1 - knowing) * free
    lifts_y = {"X": free, "Y": guessed, "Z": knowing + guessed}
    return {
        (die, cup): (chance if cup == "Y" else 1 - chance) / 3
        for die, chance in lifts_y.items()
        for cup in "YZ"
    }


def favourite_switch_chance(seen: str = "Y", *, favour: Exact = 1) -> Fraction:
    """The chance that switching wins, once a knowing host with a `favour` for Y lifts `seen`.

    >>> favourite_switch_chance("Y"), favourite_switch_chance("Z")
    (Fraction(1, 2), Fraction(1, 1))
    """
    if not isinstance(seen, str) or seen not in ("Y", "Z"):
        raise ValueError('seen must be "Y" or "Z", as you point at X')
    leaves = lift_chances(favour=favour)
    return 1 - leaves["X", seen] / sum(leaves[die, seen] for die in "XYZ")


def even_chance(*, cups: int = 3, lifted: int = 1) -> Fraction:
    """Wrong turn: the closed cups are all alike. That is true only if the host guesses."""
    cups, lifted = _cups(cups, lifted)
    return Fraction(1, cups - lifted)


def unmoved_chance(*, cups: int = 3, lifted: int = 1) -> Fraction:
    """Wrong turn: no host can change your cup's chance, so a switch has its share of the rest."""
    cups, lifted = _cups(cups, lifted)
    return (1 - Fraction(1, cups)) / (cups - 1 - lifted)


def _cups(cups: int, lifted: int, most: int = 10**6) -> tuple[int, int]:
    cups = whole("cups", cups, 3, most)
    return cups, whole("lifted", lifted, 0, cups - 2)


def _share(knows: Exact) -> Fraction:
    if isinstance(knows, Exact) and not isinstance(knows, bool):
        return exact_chance("knows", knows)
    return Fraction(flag("knows", knows))
