"""Random small questions, each written twice: as notation, and as Python over the rolls."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import floor, prod
from random import Random

import pytest

from dicebook import lab
from dicebook._work import finish
from dicebook.lab.workbench import Budget, Run, read

COMPARE = {"=": operator.eq, "==": operator.eq, "≠": operator.ne, "<": operator.lt}
COMPARE |= {"<=": operator.le, ">": operator.gt, "≥": operator.ge}
ARITHMETIC = {"+": operator.add, "−": operator.sub, "×": operator.mul}
ARITHMETIC |= {"/": Fraction, " mod ": operator.mod}
CUTS = {
    "kh": lambda dice, n: sorted(dice)[::-1][:n],
    "kl": lambda dice, n: sorted(dice)[:n],
    "dh": lambda dice, n: sorted(dice)[::-1][n:],
    " drop lowest ": lambda dice, n: sorted(dice)[n:],
}
DICE = {
    "d2": [1, 2],
    "D3": [1, 2, 3],
    "dF": [-1, 0, 1],
    "d{1,1,4}": [1, 1, 4],
    "d4rr2": [1, 3, 4],
    "d4min2max3": [2, 2, 3, 3],
    "d4 reroll 1s and 3s": [2, 4],
    "d3ro1": [1, 2, 3, 2, 2, 2, 3, 3, 3],
}
BAG = [1, 1, 1, 2, 3, 3, 4, 4]


def longest_run(dice):
    return max(n for n in range(9) for low in range(-9, 30) if {*range(low, low + n)} <= {*dice})


def has_two_sets(dice):
    return any(dice.count(a) >= 2 and any(b != a for b in dice) for a in dice)


READINGS = {
    "total({})": sum,
    "max({})": lambda dice: max(dice, default=0),
    "min({})": lambda dice: min(dice, default=0),
    "best of {} dh1": lambda dice: sum(sorted(dice)[-2:-1]),
    "best 2 of {}": lambda dice: sum(sorted(dice)[-2:]),
    "set({}) >= 2": lambda dice: len(set(dice)) < len(dice),
    "count({} is 1 or 4)": lambda dice: dice.count(1) + dice.count(4),
    "count({} >= 2)": lambda dice: sum(die >= 2 for die in dice),
    "{} cs=1": lambda dice: dice.count(1),
    "any({} in {{0, 3}})": lambda dice: 0 in dice or 3 in dice,
    "all({} > 1)": lambda dice: all(die > 1 for die in dice),
    "set({})": lambda dice: max(map(dice.count, dice), default=0),
    "set({}, 1, 2)": has_two_sets,
    "run({})": longest_run,
}


class Invented:
    """Each method gives some text, and a function from the rolls to what that text means."""

    def __init__(self, seed):
        self.random, self.rolls = Random(seed), []
        self.pick = lambda options: self.random.choice(list(options.items()))
        self.pools, self.numbers = {}, {}
        self.pools["a"] = (first := self.dice(4))[1]
        self.pools["b"] = (second := self.pool())[1]
        self.numbers["c"] = (third := self.number(1))[1]
        asked, self.asked = self.random.choice([self.number, self.number, self.event])(2)
        given, self.given = self.event(1) if seed % 3 == 0 else ("", lambda _: True)
        self.text = f"a = {first[0]}; b = {second[0]}\nc = {third[0]}; {asked}"
        self.text += f" given {given}" * bool(given)

    def dice(self, most):
        (text, faces), count, at = self.pick(DICE), self.random.randint(1, most), len(self.rolls)
        text, hands, form = f"{count}{text}", product(faces, repeat=count), self.random.random()
        if form < 0.2:
            text, hands = f"deal({count}, {{1:3, 2, 3..4:2}})", combinations(BAG, count)
        elif form < 0.35:
            text, hands = "{d2, d4, d3 - 1}", product([1, 2], [1, 2, 3, 4], [0, 1, 2])
        elif form < 0.45:
            text, hands = "{2d2 + d3}", product([1, 2], [1, 2], [1, 2, 3])
        self.rolls.append(Counter(tuple(sorted(hand)) for hand in hands))
        return text, lambda rolls: list(rolls[at])

    def pool(self):
        fresh = self.random.random() < 0.4 and prod(map(len, self.rolls)) < 100
        text, dice = self.dice(3) if fresh else self.pick(self.pools)
        if self.random.random() < 0.6:
            return text, dice
        (code, cut), n = self.pick(CUTS), self.random.randint(1, 3)
        return f"{text} {code}{n}", lambda rolls: cut(dice(rolls), n)

    def number(self, depth):
        form = self.random.randrange(9 if depth else 4)
        if form == 0:
            n = self.random.randint(0, 4)
            return self.pick(self.numbers) if self.numbers and n % 2 else (str(n), lambda _: n)
        if form < 4:
            (text, dice), (shape, reading) = self.pool(), self.pick(READINGS)
            return f"({shape.format(text)})", lambda rolls: reading(dice(rolls))
        (one, f), (two, g) = self.number(depth - 1), self.number(depth - 1)
        if form == 4:
            test, holds = self.event(depth - 1)
            return f"(if {test} then {one} else {two})", lambda r: f(r) if holds(r) else g(r)
        if form == 5:
            return f"floor({{{one}, {two}, 1}}kh2 / 2)", lambda r: floor(
                Fraction(sum(sorted([f(r), g(r), 1])[1:]), 2)
            )
        sign, work = self.pick(ARITHMETIC)
        return f"({one}{sign}{two})", lambda rolls: work(f(rolls), g(rolls))

    def event(self, depth):
        if depth and self.random.random() < 0.4:
            (one, f), (two, g) = self.event(depth - 1), self.event(depth - 1)
            if self.random.random() < 0.5:
                return f"({one} AND not {two})", lambda rolls: f(rolls) and not g(rolls)
            return f"({one} or {two})", lambda rolls: f(rolls) or g(rolls)
        (one, f), (two, g) = self.number(depth), self.number(0)
        sign, work = self.pick(COMPARE)
        return f"{one} {sign} {two}", lambda rolls: work(f(rolls), g(rolls))

    def chances(self):
        ways = Counter()
        for case in product(*(roll.items() for roll in self.rolls)):
            rolls = [dice for dice, _ in case]
            if self.given(rolls):
                ways[self.asked(rolls)] += prod(count for _, count in case)
        return {outcome: Fraction(count, ways.total()) for outcome, count in ways.items()}


def assert_rolls_agree(text, chances, rolls):
    run = Run(read(text, {}, Budget()).questions[0], text)
    finish(run.roll_until(rolls))
    assert run.seen.keys() <= chances.keys(), text
    for outcome, chance in chances.items():
        doubt = 5 * (rolls * chance * (1 - chance)) ** 0.5 + 2
        assert abs(run.seen[outcome] - rolls * chance) <= doubt, text


@pytest.mark.parametrize("batch", range(4))
def test_random_questions_agree_with_a_brute_force(batch):
    answered = 0
    for seed in range(60 * batch, 60 * batch + 60):
        question = Invented(seed)
        try:
            chances, refusal = question.chances(), "cannot happen"
        except ZeroDivisionError:
            chances, refusal = {}, "divide by zero"
        if not chances:
            with pytest.raises(ValueError, match=refusal):
                lab.ask(question.text)
            continue
        answer = lab.ask(question.text)
        if any("taken as the same roll" in note for note in answer.notes):
            continue  # These were made as two rolls, which is the reading that the note offers.
        assert {o: chance for o, chance in answer.chances.items() if chance} == chances, (
            question.text
        )
        assert answer.mean == sum(outcome * chance for outcome, chance in chances.items())
        assert_rolls_agree(question.text, chances, 100)
        answered += 1
    assert answered > 35


def exploded(sides, explosions):
    """Each way that one exploding die can go, as its throws and their chance."""
    for extra, last in product(range(explosions), range(1, sides)):
        yield [sides] * extra + [last], Fraction(1, sides ** (extra + 1))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("2d4!", lambda a, b: sum(a + b)),
        ("2d4!kh2", lambda a, b: sum(sorted(a + b)[-2:])),
        ("2d4!dl1", lambda a, b: sum(sorted(a + b)[1:])),
        ("2d4!!kl1", lambda a, b: min(sum(a), sum(b))),
        ("2d4!cs>=3", lambda a, b: sum(die >= 3 for die in a + b)),
        ("count(2d4!! >= 3)", lambda a, b: (sum(a) >= 3) + (sum(b) >= 3)),
        ("r = 2d4!; r - max(r)", lambda a, b: sum(a + b) - max(a + b)),
        ("x = d4!; x + d4! given x > 16", lambda a, b: sum(a + b) if sum(a) > 16 else None),
    ],
)
def test_exploding_dice_are_right_to_one_in_a_million(text, meaning):
    weights = Counter()
    for (a, first), (b, second) in product(exploded(4, 24), repeat=2):
        weights[meaning(a, b)] += first * second
    del weights[None]
    total = weights.total()
    chances, answer = {outcome: w / total for outcome, w in weights.items()}, lab.ask(text)
    assert 0 < answer.left < Fraction(1, 10**6) and sum(answer.chances.values()) == 1
    errors = [abs(answer.chances.get(o, 0) - chances.get(o, 0)) for o in chances | answer.chances]
    assert max(errors) <= answer.left
    assert_rolls_agree(text, chances, 20 if "given" in text else 1000)
