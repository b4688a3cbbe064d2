"""Roll a question's own dice. This checks the exact answer, so it borrows nothing from it."""

import operator
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from typing import Any

from dicebook._roller import Roller
from dicebook._work import Work
from dicebook.lab._limits import MOST_THROWS
from dicebook.lab._question import (
    Dice,
    Fixed,
    Group,
    Named,
    Operation,
    Question,
    Reading,
    Test,
    Value,
)

_SIGNS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "mod": operator.mod,
    "^": operator.pow,
    "negative": operator.neg,
    "abs": abs,
    "floor": floor,
    "ceil": ceil,
    "round": lambda number: (2 * number + 1) // 2,
    "max": max,
    "min": min,
    "not": operator.not_,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda outcome, *listed: outcome in listed,
}


class _OutOfThrows(Exception):
    pass


@dataclass
class Thrown:
    """A die on the table. Its `fate` is "rerolled", "dropped", or nothing if it counted."""

    face: Any
    fate: str = "dropped"
    exploded: bool = False


class Trial:
    """One go at a question. Each roll is made once, however often it is used."""

    def __init__(self, roller: Roller) -> None:
        self.roller = roller
        self.table: dict[Dice, list[Thrown]] = {}
        self._named: dict[Value, Any] = {}
        self._members: dict[Group, list[Thrown]] = {}

    def result(self, value: Value) -> Any:
        match value:
            case Fixed():
                return value.value
            case Reading():
                return _read(value, self._kept(value))
            case Named():
                if value not in self._named:
                    self._named[value] = self.result(value.value)
                return self._named[value]
            case Operation(sign="and", operands=(first, second)):
                return self.result(first) and self.result(second)
            case Operation(sign="or", operands=(first, second)):
                return self.result(first) or self.result(second)
            case Operation(sign="if", operands=(test, yes, no)):
                return self.result(yes if self.result(test) else no)
        return _SIGNS[value.sign](*map(self.result, value.operands))

    def _kept(self, reading: Reading) -> list[Any]:
        roll = reading.pool.roll
        if isinstance(roll, Group):
            if roll not in self._members:
                self._members[roll] = [Thrown(self.result(each)) for each in roll.members]
            hand = self._members[roll]
        else:
            if roll not in self.table:
                self.table[roll] = self._roll(roll)
            hand = [die for die in self.table[roll] if die.fate != "rerolled"]
        for keep, highest, count in reading.pool.cuts:
            hand = sorted(hand, key=lambda die: die.face, reverse=highest)
            hand = hand[:count] if keep else hand[count:]
        for die in hand:
            die.fate = ""
        return [die.face for die in hand]

    def _roll(self, dice: Dice) -> list[Thrown]:
        if dice.dealt:
            return self._deal(dice)
        table: list[Thrown] = []
        for _ in range(dice.count):
            face = self._throw(dice, table)
            table.append(die := Thrown(face))
            while face in dice.exploding:
                die.exploded, face = True, self._throw(dice, table)
                if dice.compound:
                    die.face += face
                else:
                    table.append(die := Thrown(face))
        return table

    def _deal(self, dice: Dice) -> list[Thrown]:
        """Each thing taken leaves a gap in the bag, which the last one there fills."""
        hand: list[Thrown] = []
        moved: dict[int, Any] = {}
        for left in range(len(dice.faces), len(dice.faces) - dice.count, -1):
            at = self.roller.die(left) - 1
            hand.append(Thrown(moved.get(at, dice.faces[at])))
            moved[at] = moved.get(left - 1, dice.faces[left - 1])
        if self.roller.thrown > MOST_THROWS:
            raise _OutOfThrows
        return hand

    def _throw(self, dice: Dice, table: list[Thrown]) -> Any:
        face: Any = self.roller.face(dice.faces)
        while face in dice.rerolled and self.roller.thrown <= MOST_THROWS:
            table.append(Thrown(face, "rerolled"))
            face = self.roller.face(dice.faces)
            if dice.once:
                break
        if self.roller.thrown > MOST_THROWS:
            raise _OutOfThrows
        if dice.least is not None and face < dice.least:
            return dice.least
        return dice.most if dice.most is not None and face > dice.most else face


class Run:
    """The rolls of one question so far. Those that fail its `given` are `discarded`."""

    def __init__(self, question: Question, seed: str) -> None:
        self.question, self.roller = question, Roller(seed)
        self.seen = Counter[Any]()
        self.rolls = self.discarded = 0
        self.spent = False
        self.last: tuple[Trial, Any] | None = None

    def roll_until(self, rolls: int) -> Work[None]:
        asked, given = self.question.asked, self.question.given
        while self.rolls < rolls and not self.spent:
            trial = Trial(self.roller)
            try:
                if given is None or trial.result(given):
                    result = trial.result(asked)
                    self.seen[result] += 1
                    self.rolls, self.last = self.rolls + 1, (trial, result)
                else:
                    self.discarded += 1
            except _OutOfThrows:
                self.spent = True
            except ZeroDivisionError:  # Only past where the exact answer stops exploding.
                raise ValueError("One of the rolls divided by zero.") from None
            yield max(self.rolls / rolls, self.roller.thrown / MOST_THROWS)


def _read(reading: Reading, faces: list[Any]) -> Any:
    if reading.what == "total":
        return sum(faces)
    if reading.test:
        passed = [_passes(reading.test, face) for face in faces]
        return {"count": sum(passed), "any": any(passed), "all": all(passed)}[reading.what]
    alike = Counter(faces)
    sets = sorted(alike.values(), reverse=True) + [0] * (len(reading.sizes) + 1)
    match reading.what:
        case "set":
            return sets[0]
        case "sets":
            return all(sets[place] >= size for place, size in enumerate(reading.sizes))
        case "run":
            ending: dict[Any, int] = {}
            for face in sorted(alike):
                ending[face] = ending.get(face - 1, 0) + 1
            return max(ending.values(), default=0)
    if len(faces) == 1:
        return faces[0]
    return ", ".join(f"{alike[face]} {face}" for face in sorted(alike)) or "nothing"


def _passes(test: Test, face: Any) -> bool:
    if test.sign.endswith("in"):
        return (face in test.values) == (test.sign == "in")
    return bool(_SIGNS[test.sign](face, *test.values))
