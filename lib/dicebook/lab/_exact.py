"""The exact ways for a question to come out.

Parts that share no roll are worked out apart. The rest go into one table of joint results, from
which a column is dropped as soon as nothing more needs it.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from dicebook.lab._deals import Ways, dealt, mixed
from dicebook.lab._limits import Budget
from dicebook.lab._operations import COMPARISONS, check_size, operation
from dicebook.lab._pools import Roll
from dicebook.lab._question import Dice, Fixed, Group, Named, Operation, Question, Reading, Value
from dicebook.lab._tallies import read_sorted, window

TOLERANCE = Fraction(1, 1_000_000)


def exact(question: Question, budget: Budget) -> tuple[Ways, Fraction]:
    """The ways for each outcome, and the most chance that explosions cut short can have moved."""
    tolerance = TOLERANCE
    while True:
        counting = _Counting(question, budget, tolerance)
        rows = counting.joint(counting.roots)
        if any(row[1:] == (None,) or (row[0] is None and all(row[1:])) for row in rows):
            raise ValueError("That can divide by zero. Rule the zero out with “given” or “if”.")
        ways = {row[0]: count for row, count in rows.items() if all(row[1:])}
        if not ways:
            unless = ", unless dice explode past one chance in a million" if counting.left else ""
            raise ValueError(f"What follows “given” cannot happen{unless}.")
        share = Fraction(sum(ways.values()), sum(rows.values()))
        if counting.left < TOLERANCE * share:
            return ways, counting.left / share
        tolerance = TOLERANCE * share / 2  # A rare condition magnifies what was left.


def order_ways(first: Ways, second: Ways) -> tuple[int, int, int]:
    """The ways for the first to be lower than the second, equal, and higher."""
    outcomes = sorted(second)
    below = [0, *accumulate(second[outcome] for outcome in outcomes)]
    higher = sum(ways * below[bisect_left(outcomes, at)] for at, ways in first.items())
    not_lower = sum(ways * below[bisect_right(outcomes, at)] for at, ways in first.items())
    return sum(first.values()) * below[-1] - not_lower, not_lower - higher, higher


class _Table:
    """The ways for each row of results, with a column for each value that is still needed."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.columns: list[Value] = []
        self.rows: Ways = {(): 1}

    def add(self, columns: Sequence[Value], rows: Ways) -> None:
        """Bring in results that are independent of those here."""
        if self.columns:
            self.budget.spend(len(self.rows) * len(rows), _bits(self.rows) + _bits(rows))
            rows = {a + b: m * n for a, m in self.rows.items() for b, n in rows.items()}
        self.columns, self.rows = [*self.columns, *columns], rows

    def derive(self, column: Value, operands: Sequence[Value], spent: Sequence[Value]) -> None:
        taken = [self.columns.index(operand) for operand in operands]
        kept = [at for at, each in enumerate(self.columns) if each not in spent]
        slow = isinstance(column, Reading) or any(Fraction in map(type, r) for r in self.rows)
        slow = slow or (isinstance(column, Operation) and column.sign in ("/", "round", "^"))
        self.budget.spend(len(self.rows) * ((15 if slow else 1.5) + len(self.columns) / 4))
        results = list(zip(*self.rows, strict=True))
        made = list(map(_work(column), *(results[at] for at in taken)))
        for outcome in set(made):
            check_size(outcome)
        rows: Ways = defaultdict(int)
        merged = zip(*(results[at] for at in kept), made, strict=True)
        for row, ways in zip(merged, self.rows.values(), strict=True):
            rows[row] += ways
        self.columns, self.rows = [*(self.columns[at] for at in kept), column], rows


class _Counting:
    def __init__(self, question: Question, budget: Budget, tolerance: Fraction) -> None:
        self.budget, self.left = budget, Fraction(0)
        self.roots = [_bare(root) for root in (question.asked, question.given) if root]
        self.uses = Counter[Value]()
        self.readings: dict[Dice, list[Reading]] = defaultdict(list)
        self.grouped: dict[Dice | Group, list[Reading]] = defaultdict(list)
        for root in self.roots:
            self._survey(root)
        self.shared = {value for value, uses in self.uses.items() if uses > 1}
        self.shared.update(*(each for each in self.readings.values() if len(each) > 1))
        self.all_uses = self.uses.copy()
        self.tolerance = tolerance / max(1, sum(bool(dice.exploding) for dice in self.readings))

    def joint(self, values: Sequence[Value]) -> Ways:
        table = _Table(self.budget)
        for value in values:
            self._place(value, table)
        places = [table.columns.index(value) for value in values]
        return {tuple(row[at] for at in places): ways for row, ways in table.rows.items()}

    def _survey(self, value: Value) -> None:
        self.uses[value] += 1
        if self.uses[value] == 1:
            if isinstance(value, Reading) and isinstance(value.pool.roll, Dice):
                self.readings[value.pool.roll].append(value)
            elif isinstance(value, Reading):
                self.grouped[value.pool.roll].append(value)
            for operand in _operands(value):
                self._survey(operand)

    def _stands_alone(self, value: Value) -> bool:
        return all(
            each not in self.shared and self._stands_alone(each) for each in _operands(value)
        )

    def _place(self, value: Value, table: _Table) -> None:
        if value in table.columns:
            return
        operands = _operands(value)
        if isinstance(value, Fixed):
            table.add([value], {(value.value,): 1})
        elif isinstance(value, Reading) and isinstance(dice := value.pool.roll, Dice):
            table.add(self.readings[dice], self._rolled(dice))
        elif isinstance(value, Reading) and self._is_own_roll(value):
            table.add(self.grouped[value.pool.roll], self._mixed(value))
        elif table.columns and self._stands_alone(value):
            table.add([value], self.joint([value]))
        elif _is_comparison(value) and self._stands_alone(value):
            table.add([value], self._compared(value))
        else:
            for operand in operands:
                self._place(operand, table)
            self.uses.subtract(operands)
            table.derive(value, operands, [each for each in operands if not self.uses[each]])

    def _rolled(self, dice: Dice) -> Ways:
        if dice.dealt:
            return dealt(dice, self.readings[dice], self.budget)
        roll = Roll(dice, self.budget, self.tolerance)
        ways = roll.ways(self.readings[dice])
        self.left += roll.left
        return ways

    def _is_own_roll(self, reading: Reading) -> bool:
        """Whether the members of its group are used nowhere else, and cannot divide by zero."""
        readings = len(self.grouped[reading.pool.roll])
        return all(
            self.all_uses[member] == readings
            and not any(member in each for each in self.readings.values() if len(each) > 1)
            and self._stands_alone(member)
            and not _divides(member)
            for member in _operands(reading)
        ) and len({*_operands(reading)}) == len(_operands(reading))

    def _mixed(self, reading: Reading) -> Ways:
        rows = (self.joint([member]) for member in _operands(reading))
        members = [{row[0]: ways for row, ways in each.items()} for each in rows]
        ways = mixed(members, self.grouped[reading.pool.roll], self.budget)
        for row in ways:
            for outcome in row:
                check_size(outcome)
        return ways

    def _compared(self, value: Value) -> Ways:
        """Running totals save trying every pair."""
        sides = [self.joint([operand]) for operand in _operands(value)]
        first, second = ({row[0]: n for row, n in side.items() if row != (None,)} for side in sides)
        self.budget.spend(4 * (len(first) + len(second)), _bits(sides[0]) + _bits(sides[1]))
        rows, work = Counter[Any](), _work(value)
        for order, ways in zip((-1, 0, 1), order_ways(first, second), strict=True):
            rows[work(order, 0),] += ways
        rows[None,] = sum(sides[0].values()) * sum(sides[1].values()) - rows.total()
        return +rows


def _bare(value: Value) -> Value:
    return _bare(value.value) if isinstance(value, Named) else value


def _operands(value: Value) -> list[Value]:
    if isinstance(value, Reading) and isinstance(value.pool.roll, Group):
        return [_bare(member) for member in value.pool.roll.members]
    if isinstance(value, Operation) and value.sign == "in":  # Its list needs no columns.
        return [_bare(value.operands[0])]
    return [_bare(operand) for operand in value.operands] if isinstance(value, Operation) else []


def _divides(value: Value) -> bool:
    """Whether it divides by anything that could be 0."""
    operands = _operands(value)
    dividing = isinstance(value, Operation) and value.sign in ("/", "mod")
    unsafe = dividing and not (isinstance(operands[1], Fixed) and operands[1].value)
    return unsafe or any(map(_divides, operands))


def _is_comparison(value: Value) -> bool:
    return isinstance(value, Operation) and value.sign in COMPARISONS


def _work(value: Value) -> Callable[..., Any]:
    if isinstance(value, Operation) and value.sign == "in":
        listed = {each.value for each in value.operands[1:] if isinstance(each, Fixed)}
        return lambda outcome: None if outcome is None else outcome in listed
    if isinstance(value, Operation):
        return operation(value.sign)
    assert isinstance(value, Reading)

    def read_group(*members: Any) -> Any:
        if None in members:
            return None
        return read_sorted(value, sorted(members)[slice(*window(value.pool, len(members)))])

    return read_group


def _bits(rows: Ways) -> int:
    return max(rows.values()).bit_length()
