"""A question once it has been read: all that the exact answer and the simulation share.

Nodes compare by identity. A roll that is used twice is one node, reached by two paths.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

Face = int | str
Outcome = int | Fraction | str
Kind = Literal["number", "event", "word"]


@dataclass(frozen=True, eq=False)
class Dice:
    """So many dice alike. A face in `rerolled` is thrown again, `once` or until it has gone.

    A face in `exploding` earns another throw: a die of its own, or added on if `compound`.
    A die that shows less than `least` or more than `most` counts as that.
    If they are `dealt`, the faces are the things in a bag, and none is put back.
    """

    count: int
    faces: tuple[Face, ...]
    rerolled: frozenset[Face] = frozenset()
    once: bool = False
    exploding: frozenset[Face] = frozenset()
    compound: bool = False
    least: int | None = None
    most: int | None = None
    dealt: bool = False


@dataclass(frozen=True, eq=False)
class Group:
    """Several results, each treated as one die."""

    members: tuple["Value", ...]


class Cut(NamedTuple):
    """Keep or drop so many of the highest or lowest dice."""

    keep: bool
    highest: bool
    dice: int


@dataclass(frozen=True, eq=False)
class Pool:
    """What `cuts` leave of a roll. `name` stands for the roll and its first `named_cuts`."""

    roll: Dice | Group
    cuts: tuple[Cut, ...] = ()
    name: str = ""
    named_cuts: int = 0


class Test(NamedTuple):
    """A comparison with one fixed value, or "in" with several."""

    sign: str
    values: frozenset[Outcome]


@dataclass(frozen=True, eq=False)
class Reading:
    """One thing about a pool. "count", "any" and "all" have a `test`, and "sets" has `sizes`."""

    what: Literal["total", "faces", "count", "any", "all", "set", "sets", "run"]
    pool: Pool
    kind: Kind = "number"
    test: Test | None = None
    sizes: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Fixed:
    """A number, or the name of a face."""

    value: Outcome
    kind: Kind = "number"


@dataclass(frozen=True, eq=False)
class Operation:
    """A sign or a word, such as "+", "max", "if" or "in", and what it works on."""

    sign: str
    operands: tuple["Value", ...]
    kind: Kind = "number"


@dataclass(frozen=True, eq=False)
class Named:
    """A result that has a name."""

    name: str
    value: "Value"
    kind: Kind


Value = Reading | Fixed | Operation | Named


class Question(NamedTuple):
    """What is `asked`, perhaps `given` an event, and the `text` that asked it."""

    text: str
    asked: Value
    given: Value | None


class Letter(NamedTuple):
    """A letter in place of a number: its `value` now, and the one that the text gave it."""

    value: int
    start: int
    low: int
    stated: tuple[int, int] | None  # Where the text gives it.


class Other(NamedTuple):
    """Another thing that a text may mean: `why`, and the `text` that says so."""

    why: str
    text: str


class Sheet(NamedTuple):
    """All that a text says. `notes` tell what was passed over, or does nothing."""

    names: dict[str, Value | Pool]
    definitions: list[str]  # The text that gave each name.
    questions: list[Question]
    letters: dict[str, Letter]
    notes: list[str]
    others: list[Other]


def has_words(pool: Pool) -> bool:
    return isinstance(pool.roll, Dice) and isinstance(pool.roll.faces[0], str)


def rolls_in(*values: Value) -> set[Dice]:
    """The dice on which any of `values` depends."""
    waiting, seen, found = list(values), set(), set()
    while waiting:
        if (value := waiting.pop()) in seen:
            continue
        seen.add(value)
        match value:
            case Named():
                waiting.append(value.value)
            case Operation():
                waiting += value.operands
            case Reading(pool=Pool(roll=Group() as group)):
                waiting += group.members
            case Reading(pool=Pool(roll=Dice() as dice)):
                found.add(dice)
    return found
