"""Say a question back in plain words, so that a misreading shows."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from dicebook.formats import fraction, listed, plural
from dicebook.lab._question import (
    Dice,
    Face,
    Fixed,
    Group,
    Named,
    Operation,
    Outcome,
    Pool,
    Question,
    Reading,
    Sheet,
    Test,
    Value,
)

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COMPARED = {
    "=": "{}",
    "!=": "not {}",
    "<": "less than {}",
    "<=": "at most {}",
    ">": "more than {}",
    ">=": "at least {}",
}
_OPERATIONS = {
    "+": "{} plus {}",
    "-": "{} minus {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "mod": "the remainder when {} is divided by {}",
    "^": "{} to the power of {}",
    "negative": "minus {}",
    "abs": "the size of {}",
    "floor": "{} rounded down",
    "ceil": "{} rounded up",
    "round": "{} rounded to the nearest whole number",
    "max": "the higher of {} and {}",
    "min": "the lower of {} and {}",
    "and": "{} and {}",
    "or": "{} or {}",
    "not": "it is not so that {}",
    "if": "{1} if {0}, and otherwise {2}",
} | {sign: "{} is " + words for sign, words in _COMPARED.items()}
_PLACES = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def in_words(sheet: Sheet) -> list[str]:
    """A line for all of the names, if there are any, and then one for each question."""
    naming = _Speaker()
    names = " ".join(naming.names(sheet))
    said = [_Speaker(naming.rolls).question(question) for question in sheet.questions]
    if len(said) > 1:
        said = [f"{name}: {words}" for name, words in zip("ABCD", said, strict=False)]
    return [names, *said] if names else said


def written(outcome: Outcome) -> str:
    if isinstance(outcome, bool):
        return "Yes" if outcome else "No"
    if isinstance(outcome, Fraction) and 1000 % outcome.denominator == 0:
        return f"{float(outcome):.15g}".replace("-", "−")
    return outcome if isinstance(outcome, str) else fraction(outcome)


class _Speaker:
    """It remembers the `rolls` that it has spoken of, so as to say "another" or "the same"."""

    def __init__(self, rolls: Collection[Dice] = ()) -> None:
        self.rolls = {dice: plain_dice(dice) for dice in rolls}

    def names(self, sheet: Sheet) -> list[str]:
        said = []
        for name, term in sheet.names.items():
            if isinstance(term, Pool):
                earlier = [each for each in sheet.names.values() if isinstance(each, Pool)]
                first = next(each for each in earlier if each.roll is term.roll)
                whole = replace(term, name="", named_cuts=0)
                part = replace(first, cuts=term.cuts)
                within = first is not term and term.cuts[: len(first.cuts)] == first.cuts
                said.append(f"{name} is {self._pool(part if within else whole)}.")
            elif isinstance(term, Named):
                whether = "whether " if term.kind == "event" else ""
                said.append(f"{name} is {whether}{self._value(term.value)}.")
        return [f"Here {said[0]}", *(f"And {each}" for each in said[1:])] if said else []

    def question(self, question: Question) -> str:
        asked = self._value(question.asked)
        if question.asked.kind == "event":
            asked = f"the chance that {asked}"
        elif not asked.startswith("the "):
            asked = f"the result of {asked}"
        given = f", given that {self._value(question.given)}" if question.given else ""
        return f"T{asked[1:]}{given}."

    def _value(self, value: Value) -> str:
        match value:
            case Fixed():
                return written(value.value)
            case Named():
                return f"{value.name} holds" if value.kind == "event" else value.name
            case Reading():
                return self._reading(value)
        spoken = (1, 0, 2) if value.sign == "if" else range(len(value.operands))
        operands = [words for _, words in sorted((at, self._operand(value, at)) for at in spoken)]
        if value.sign == "negative" and isinstance(value.operands[0], Fixed):
            return f"−{operands[0]}"
        if value.sign == "in":
            return f"{operands[0]} is {listed(operands[1:], 'or')}"
        return _OPERATIONS[value.sign].format(*operands)

    def _operand(self, whole: Operation, at: int) -> str:
        """In brackets, unless it reads the same without them."""
        words = self._value(operand := whole.operands[at])
        wants_event = whole.sign in ("and", "or", "not") or (whole.sign, at) == ("if", 0)
        chosen = (whole.sign, whole.kind) == ("if", "event")
        if operand.kind == "event" and not wants_event and not chosen:
            return f"(1 if {words})"
        if not isinstance(operand, Operation):
            return words
        signs = {operand.sign, whole.sign}
        runs_on = at == 0 and (signs <= {"+", "-"} or signs in ({"*"}, {"and"}, {"or"}))
        compared = whole.sign in _COMPARED and operand.sign in ("+", "-", "*", "/")
        tested = wants_event and operand.sign in _COMPARED
        signed = operand.sign == "negative" and whole.sign != "^"
        return words if runs_on or compared or tested or signed else f"({words})"

    def _reading(self, reading: Reading) -> str:
        pool = reading.pool
        if reading.what == "total" and (ranked := _rank(pool)):
            return f"the {ranked[0]} of {self._pool(ranked[1])}"
        dice, dealt = self._pool(pool), isinstance(pool.roll, Dice) and pool.roll.dealt
        if reading.test:
            test = _test(reading.test)
            if reading.what == "count":
                return f"the number {'' if dealt else 'of dice '}that show {test} among {dice}"
            among = f"die in {dice}" if pool.name and not dealt else f"of {dice}"
            every = "every" if pool.name and not dealt else "each"
            return f"{'at least one' if reading.what == 'any' else every} {among} shows {test}"
        match reading.what:
            case "set":
                return f"the size of the biggest matching set in {dice}"
            case "sets":
                sets = listed(f"at least {size} alike" for size in reading.sizes)
                apart = ", in different sets" if reading.sizes[1:] else ""
                return f"among {dice} there are {sets}{apart}"
            case "run":
                return f"the length of the longest run in {dice}"
        if isinstance(pool.roll, Dice) and pool.roll.count == 1 and not pool.roll.exploding:
            return dice
        return f"the {'faces' if reading.what == 'faces' else 'total'} of {dice}"

    def _pool(self, pool: Pool) -> str:
        roll = pool.roll
        rules = [] if pool.name or isinstance(roll, Group) else _rules(roll)
        for keep, highest, count in pool.cuts[pool.named_cuts :]:
            end = ("highest" if highest else "lowest") + f" {count}" * (count != 1)
            rules.append(f"{'keeping' if keep else 'dropping'} the {end}")
        if pool.name:
            dice = pool.name
        elif isinstance(roll, Group):
            dice = "{" + "; ".join(map(self._value, roll.members)) + "}"
        else:
            dice = self._dice(roll)
        return f"{dice} ({', then '.join(rules)})" if rules else dice

    def _dice(self, dice: Dice) -> str:
        words = self.rolls.get(dice) or plain_dice(dice)
        again = "the same" if dice in self.rolls else "another" * (words in self.rolls.values())
        self.rolls[dice] = words
        if not again:
            return words
        if dice.dealt:
            return f"{again} {words}".replace("from a bag", "from a fresh bag", again == "another")
        return f"{again} {words.removeprefix('one ')}"


def _rank(pool: Pool) -> tuple[str, Pool] | None:
    """If the pool is cut down to one die: which, and of what."""
    cuts = pool.cuts[pool.named_cuts :]
    if not cuts or not cuts[-1].keep or cuts[-1].dice != 1:
        return None
    above = cuts[-2].dice if cuts[1:] and cuts[-2][:2] == (False, True) else 0
    if cuts[-1].highest and 0 < above <= len(_PLACES):
        return f"{_PLACES[above - 1]} highest", replace(pool, cuts=pool.cuts[:-2])
    return "highest" if cuts[-1].highest else "lowest", replace(pool, cuts=pool.cuts[:-1])


def _test(test: Test) -> str:
    few = len(test.values) < 13
    values = listed(map(written, sorted(test.values)), "or") if few else ""
    values = values or f"one of {len(test.values):,} values"
    if test.sign in ("!=", "not in"):
        return f"anything but {values}"
    return _COMPARED.get(test.sign, "{}").format(values)


@lru_cache(maxsize=64)
def plain_dice(dice: Dice) -> str:
    noun, sides = "die" if dice.count == 1 else "dice", len(dice.faces)
    spelt = dice.count < len(_COUNTS)  # In figures, "3 6-sided dice" would look like 36.
    count = _COUNTS[dice.count] if spelt else f"{dice.count:,}"
    if dice.dealt:
        return f"{count} drawn from a bag of {_bag(dice.faces)}" + " (none put back)" * (
            dice.count > 1
        )
    if dice.faces != tuple(range(1, sides + 1)):
        return f"{count} {noun} marked {_faces(dice.faces, 'and')}"
    return f"{count} {sides:,}-sided {noun}" if spelt else f"{count} dice with {sides:,} sides"


def _bag(faces: Collection[Face]) -> str:
    copies = Counter(faces)
    if len(copies) == len(faces):
        return _faces(faces, "and")
    if isinstance(next(iter(copies)), str):
        return listed(f"{number:,} {face}" for face, number in copies.items())
    if len({*copies.values()}) == 1:
        return f"{len(faces) // len(copies):,} each of {_faces(copies, 'and')}"
    return _faces(faces, "and")


def _rules(dice: Dice) -> list[str]:
    rules = []
    if dice.rerolled:
        often = "once" if dice.once else "as often as it comes"
        rules.append(f"rerolling any {_faces(sorted(dice.rerolled), 'or')} {often}")
    if dice.exploding:
        extra = "another throw to that die" if dice.compound else "an extra die"
        rules.append(f"adding {extra} for every {_faces(sorted(dice.exploding), 'or')}")
    if dice.least is not None:
        rules.append(f"counting anything under {dice.least} as {dice.least}")
    if dice.most is not None:
        rules.append(f"counting anything over {dice.most} as {dice.most}")
    return rules


def _faces(faces: Collection[Face], joiner: str) -> str:
    first = next(iter(faces))
    if len(faces) > 3 and isinstance(first, int):
        last = first + len(faces) - 1
        if list(faces) == list(range(first, last + 1)):
            return f"{written(first)} to {written(last)}"
    if len(faces) > 30:
        return f"{', '.join(map(written, list(faces)[:10]))}… ({plural(len(faces), 'face')})"
    return listed(map(written, faces), joiner)
