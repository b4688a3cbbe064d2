"""The checking pass: give parsed statements their meaning, and refuse those that have none."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from dicebook.formats import listed
from dicebook.lab._dice_meaning import DiceMeaning, size_of
from dicebook.lab._limits import MOST_OPERATIONS, MOST_POWER, Budget
from dicebook.lab._operations import COMPARISONS, check_size, operation, tidy
from dicebook.lab._question import (
    Cut,
    Dice,
    Fixed,
    Group,
    Kind,
    Named,
    Operation,
    Outcome,
    Pool,
    Question,
    Reading,
    Sheet,
    Test,
    Value,
    has_words,
)
from dicebook.lab._syntax import Mistake, Node
from dicebook.lab._vocabulary import ALIASES, COUNTINGS, ROUNDINGS

Term = Value | Pool

_MOST_MIXED = 30


class Meaning(DiceMeaning):
    """A node that is a key of `same` stands for the very roll that its value does."""

    def __init__(
        self, typed: str, settings: Mapping[str, int], budget: Budget, same: Mapping[Node, Node]
    ) -> None:
        super().__init__(typed, settings, budget)
        self._same = same
        self._terms: dict[Node, Term] = {}
        self._known: dict[Value, Outcome] = {}  # The values that depend on no roll.
        self._used: set[str] = set()
        self._ruled_out = False  # In a branch that cannot be taken.
        self._percentile = False

    def sheet(self, statements: Sequence[Node]) -> Sheet:
        questions: list[Question] = []
        sides = (n.kids[1] for each in statements for n in each.walk() if n.form == "dice")
        self._percentile = any(each.text == "100" for each in sides)
        for statement in statements:
            if statement.form == "ask":
                questions.append(self._question(statement))
            elif statement.form == "letter":
                self.letter(statement, int(statement.kids[0].text), stated=statement.kids[0])
            else:
                self._define(statement)
        if not questions and self.names:
            self._used.add(last := [*self.names][-1])
            questions.append(Question(last, _value(self.names[last]), None))
        if not questions:
            end = len(self.typed)
            raise Mistake("Type some dice, such as 3d6.", self.typed, end, end)
        self._used.update(n.text for each in statements for n in each.walk() if n.form == "word")
        if idle := [name for name in (*self.letters, *self.names) if name not in self._used]:
            self.note(f"The question makes no use of {listed(idle, 'or')}.")
        self._target(statements, questions)
        named = [" ".join(self.said(each).split()) for each in statements if each.form == "define"]
        return Sheet(self.names, named, questions, self.letters, self.notes, self.others)

    def _target(self, statements: Sequence[Node], questions: Sequence[Question]) -> None:
        if len(questions) == 2 and statements[-1].tight and questions[1].asked in self._known:
            why = "The number after vs may be a target to reach."
            self.other_by(why, (statements[-2].end, statements[-1].start, " >= "))

    def _define(self, node: Node) -> None:
        name, term = node.text, self._term(node.kids[0])
        if name in self.letters:
            raise self.mistake(f"“{name}” cannot be made from itself.", node)
        if isinstance(term, Pool):
            self.names[name] = replace(term, name=name, named_cuts=len(term.cuts))
        else:
            self.names[name] = named = Named(name, term, term.kind)
            if term in self._known:
                self._known[named] = self._known[term]

    def _question(self, node: Node) -> Question:
        first, given = node.kids[0], None
        asked = _value(self._term(first))
        if node.text == "chance" and asked.kind == "number":
            advice = "A chance is of something true or false, such as 2d6 = 7."
            raise self.mistake(advice, node, self.said(first))
        for extra in node.kids[1:]:
            if extra.form == "given":
                given = self._event(extra.kids[0])
            else:
                times, said = int(Fraction(extra.text)), self.said(first)
                self.note(f"{extra.text}# rolls it that many times. This is for each one of them.")
                if 1 < times <= 10:
                    self.other("You may want their total.", node, " + ".join([f"({said})"] * times))
        if first.text == "/" and asked not in self._known:
            why = "The lab keeps the fraction. Many games and rollers round down."
            self.other(why, first, f"floor({self.said(first)})")
        return Question(" ".join(self.said(node).split()), asked, given)

    def fixed(self, node: Node) -> Outcome:
        term = self._term(node)
        if isinstance(term, Pool) or term not in self._known:
            raise self.mistake("This must be a fixed number. It cannot depend on a roll.", node)
        return self._known[term]

    def _term(self, node: Node) -> Term:
        node = self._same.get(node, node)
        if node not in self._terms:
            self._terms[node] = self._new_term(node)
        return self._terms[node]

    def _new_term(self, node: Node) -> Term:
        match node.form:
            case "number":
                return self._constant(tidy(Fraction(node.text)))
            case "percent" if self._percentile:
                self.note(f"{node.text}% is read as {node.text}, to set against a d100.")
                return self._constant(tidy(Fraction(node.text)))
            case "percent":
                raise self.mistake("A percentage of what? Use d100, or multiply.", node, node.text)
            case "word" if node.text in self.names:
                return self.names[node.text]
            case "word":
                return self._constant(self.face_names.get(node.text) or self.letter(node, 3))
            case "bracket":
                return self._term(node.kids[0])
            case "dice" | "deal":
                return Pool(self.dice(node))
            case "roll":
                return self.changed(self._pool(node.kids[0], "This"), node)
            case "score":
                return self._score(node)
            case "group":
                return self._group(node)
            case "call":
                return self._call(node)
        return self._operation(node)

    def _operation(self, node: Node) -> Term:
        sign, kids = node.text, node.kids
        if sign == "if":
            test = self._event(kids[0])
            yes, no = (_value(self._guarded(kids[at], test, at == 1)) for at in (1, 2))
            if (yes.kind == "word") != (no.kind == "word"):
                raise self.mistake("One of these is a number, and the other a word.", node)
            return self._made("if", (test, yes, no), yes.kind if yes.kind == no.kind else "number")
        if sign in ("and", "or", "not"):
            first = self._event(kids[0])
            self._guarded(kids[-1], first, sign == "and")
            return self._made(sign, (first, *map(self._event, kids[1:])), "event")
        if sign in COMPARISONS or sign == "in":
            return self._comparison(node)
        if sign == "-" and (dropped := self._less_an_end(node)):
            return dropped
        if sign == "^":
            return self._power(*kids)
        numbers = tuple(self._factor(kid) if sign == "*" else self._number(kid) for kid in kids)
        if sign == "//":
            return self._made("floor", (self._made("/", numbers),))
        return self._made(sign, numbers)

    def _guarded(self, node: Node, test: Value, needs: bool) -> Term:
        before = self._ruled_out
        self._ruled_out |= self._known.get(test, needs) != needs
        term, self._ruled_out = self._term(node), before
        return term

    def _factor(self, node: Node) -> Value:
        if node.form == "percent":
            return self._constant(tidy(Fraction(node.text) / 100))
        return self._number(node)

    def _power(self, base: Node, exponent: Node) -> Value:
        number, power = self._number(base), self.amount(exponent, 2)
        if power > MOST_POWER:
            raise self.mistake(f"The limit is a power of {MOST_POWER}.", exponent)
        return self._made("^", (number, self._constant(power)))

    def _less_an_end(self, node: Node) -> Pool | None:
        """In 4d6-L, L is the lowest die, unless it has been given a value."""
        dice, end = node.kids
        if not (self.is_letter(end) and end.text in ("l", "h")):
            return None
        pool = self._term(dice)
        if not isinstance(pool, Pool) or has_words(pool) or size_of(pool) in (0, 1):
            return None
        which = "highest" if end.text == "h" else "lowest"
        if end.text in self.letters or end.text in self.settings:
            why = f"Here {self.said(end)} stands for a number, but it may be the {which} die."
            self.other(why, node, f"{self.said(dice)} drop {which}")
            return None
        return replace(pool, cuts=(*pool.cuts, Cut(False, end.text == "h", 1)))

    def _comparison(self, node: Node) -> Value:
        sign, (subject, target) = node.text, node.kids
        left = self._single(subject, node)
        if sign == "in":
            values = self.values(target)
            self.suited(Test("in", frozenset(values)), left.kind == "word", node)
            if len(values) > MOST_OPERATIONS:
                raise self.mistake(f"The limit is {MOST_OPERATIONS} values. Use >= and <=.", node)
            return self._made("in", (left, *map(self._constant, values)), "event")
        right = self._single(target, node)
        sample = "" if right.kind == "word" else 0
        self.suited(Test(sign, frozenset([sample])), left.kind == "word", node)
        if isinstance(number := self._known.get(right), int):
            self._may_count(node, number)
            size = number + (sign == ">") if sign[0] == ">" else 0
            if isinstance(left, Reading) and left.what == "set" and size > 1:
                return Reading("sets", left.pool, "event", sizes=(size,))  # Far less to count.
        return self._made(sign, (left, right), "event")

    def _single(self, node: Node, comparison: Node) -> Value:
        term = self._term(node)
        if isinstance(term, Pool) and has_words(term) and size_of(term) != 1:
            advice = "That is several faces. Count them, as in count(3d{hit,miss} = hit)."
            offers = (f"{name}({self.said(comparison)})" for name in COUNTINGS)
            raise self.mistake(advice, comparison, *offers)
        return _value(term)

    def _may_count(self, node: Node, number: int) -> None:
        """Where the lab tests a total, other rollers count the dice that pass."""
        sign, (subject, target), pool = node.text, node.kids, self._term(node.kids[0])
        if not isinstance(pool, Pool) or pool.name or subject.form == "bracket":
            return
        roll, dice = pool.roll, self.said(subject)
        if isinstance(roll, Dice) and number not in roll.faces and not roll.compound:
            return
        if isinstance(roll, Dice) and node.tight and self.said(node).startswith(f"{dice}!="):
            why = f"Some rollers read !={number} as exploding on {number}."
            self.other(why, node, f"{dice}!{number}")
            return
        size = size_of(pool)
        size = roll.count if size is None and isinstance(roll, Dice) else size or 0
        too_easy = sign[0] == ">" and size > 2 and number <= 2 * size
        if size > 1 and (node.tight or too_easy):
            why = "This tests the total, but you may want to count the dice that pass."
            self.other(why, node, f"count({dice} {sign} {self.said(target)})")
            if sign in ("<", ">"):
                why = f"Roll20 counts the dice that pass, and takes in {number} too."
                self.other(why, node, f"count({dice} {sign}= {self.said(target)})")

    def _score(self, node: Node) -> Term:
        """Foundry's cs counts dice. Roll20's only colours them, as its cf does."""
        roll, *scores = node.kids
        pool, counts = self._pool(roll, "This"), list[Node]()
        added_to = self.typed[node.end :].lstrip()[:1] in ("+", "-", "−")
        colours = any(each.form == "cf" for each in scores) or (size_of(pool) == 1 and added_to)
        for score in scores:
            if score.form == "sort":
                self.note(f"Passed over “{self.said(score)}”: sorting changes no chance.")
            elif score.form == "cf" or (score.form == "cs" and (colours or not score.kids)):
                self.note(f"Passed over “{self.said(score)}”: in Roll20 it only colours the roll.")
                if score.kids and len(scores) == 1:
                    instead = f"count({self.said(roll)} {self._spelt_out(score.kids[0])})"
                    self.other("In Foundry it counts the dice that pass.", node, instead)
            else:
                counts.append(score)
        if not counts:
            return pool
        if [each.form == "fail" for each in counts] not in ([False], [False, True]):
            advice = "Give one test for a success, and then any for a failure, as in 5d10>=8f1."
            raise self.mistake(advice, node)
        if counts[0].form == "cs" and len(counts) == 1:
            self.other("In Roll20, cs only colours the roll.", counts[0], "")
        tests = (self.test(each.kids[0], has_words(pool)) for each in counts)
        passed, *failed = (Reading("count", pool, test=test) for test in tests)
        return self._made("-", (passed, *failed)) if failed else passed

    def _spelt_out(self, test: Node) -> str:
        return f"{test.text} {self.said(test.kids[0])}"

    def _group(self, node: Node) -> Pool:
        if len(node.kids) > 1:
            return Pool(Group(tuple(map(self._number, node.kids))))
        if isinstance(only := self._term(node.kids[0]), Pool):
            return only
        # In {2d6 + d8}, every die is one of the pool.
        members: list[Value] = []
        for term in map(self._term, _added(node.kids[0])):
            dice = term.roll if isinstance(term, Pool) and not (term.cuts or term.name) else None
            if not isinstance(dice, Dice) or dice.dealt or size_of(Pool(dice)) is None:
                advice = "List results, as in {d6 + 1, d8}kh1, or add dice, as in {2d6 + d8}kh2."
                raise self.mistake(advice, node)
            if len(members) + dice.count > _MOST_MIXED:
                raise self.mistake(f"The limit is {_MOST_MIXED} dice in a mixed pool.", node)
            members += [Reading("total", Pool(replace(dice, count=1))) for _ in range(dice.count)]
        return Pool(Group(tuple(members)))

    def _call(self, node: Node) -> Term:
        name, (first, *rest) = ALIASES.get(node.text, node.text), node.kids
        if name in ("max", "min") and rest:
            return self._extreme(name, node)
        if name in ("wins", "pow"):
            if len(rest) != 1:
                raise self.mistake(f"{name}( ) takes two things, with a comma between.", node)
            return self._power(first, *rest) if name == "pow" else self._wins(node)
        if rest and name != "set":
            pooled = ", ".join(map(self.said, node.kids))
            offers = [f"{node.text}({{{pooled}}})", f"{node.text}({pooled.replace(',', ' =', 1)})"]
            advice = f"{node.text}( ) takes only one thing."
            raise self.mistake(advice, node, offers[name in COUNTINGS])
        if name in COUNTINGS:
            return self._counting(name, node)
        if name in ROUNDINGS:
            return self._made(name, (self._number(first),))
        if name == "total":
            return self._number(first)
        pool = self._pool(first, f"{node.text}( )")
        if name == "set":
            sizes = tuple(sorted((self.amount(size, 3) for size in rest), reverse=True))
            return Reading("sets", pool, "event", sizes=sizes) if sizes else Reading("set", pool)
        if has_words(pool):
            raise self.mistake("Named faces have no order. Count them.", node)
        if name == "run":
            return Reading("run", pool)
        self._has_enough(name, pool, node)
        return _ranked(pool, name == "second", highest=name != "min")

    def _has_enough(self, name: str, pool: Pool, node: Node) -> None:
        size = size_of(pool)
        if self._ruled_out:
            return
        if name == "second" and size in (0, 1):
            advice = "There is no second highest of fewer than two dice."
            raise self.mistake(f"{advice} To pair dice off as Risk does, use wins(a, b).", node)
        if size == 0:
            self.note(f"There are no dice in {self.said(node)}, so it counts as 0.")
        lone = isinstance(pool.roll, Dice) and pool.roll.count < 2
        if name == "second" and lone:
            self.note(f"{self.said(node)} counts as 0 when there is no second die.")

    def _extreme(self, name: str, node: Node) -> Term:
        """max(3, 4d6) compares two totals, but highest(3, 4d6) keeps three dice."""
        terms = list(map(self._term, node.kids))
        for at in (0, 1) if len(terms) == 2 else ():
            pool, count = terms[at], terms[1 - at]
            kept = None if isinstance(count, Pool) else self._known.get(count)
            if not isinstance(pool, Pool) or not isinstance(kept, int) or has_words(pool):
                continue
            if 0 < kept < (size_of(pool) or 0) and node.text != name:
                compared = name + self.said(node)[len(node.text) :]
                self.other(
                    "This keeps so many dice, but you may be comparing totals.", node, compared
                )
                return replace(pool, cuts=(*pool.cuts, Cut(True, name == "max", kept)))
        first, *rest = map(self._number, node.kids)
        for other in rest:
            first = self._made(name, (first, other))
        return first

    def _wins(self, node: Node) -> Value:
        """Pair two pools off, highest with highest, and count the pairs that the first wins."""
        pools = [self._pool(kid, "wins( )") for kid in node.kids]
        sizes = [size for pool in pools if (size := size_of(pool)) and not has_words(pool)]
        if len(sizes) < 2 or min(sizes) > _MOST_MIXED:
            advice = f"wins( ) pairs off 1 to {_MOST_MIXED} numbered dice, with no extra ones."
            raise self.mistake(advice, node)
        total: Value | None = None
        for place in range(min(sizes)):
            won = self._made(">", tuple(_ranked(pool, place) for pool in pools), "event")
            total = self._made("+", (total, won)) if total else won
        assert total
        if min(sizes) > 1:
            return total
        return self._made("if", (total, self._constant(1), self._constant(0)))

    def _counting(self, name: str, node: Node) -> Reading:
        (inside,) = node.kids
        if inside.text == "not" and inside.kids[0].text in ("in", "="):
            sign, (subject, target) = f"not {inside.kids[0].text}", inside.kids[0].kids
        elif inside.form == "operation" and (inside.text in COMPARISONS or inside.text == "in"):
            sign, (subject, target) = inside.text, inside.kids
        else:
            sign, subject, target = self._test_of_explosion(name, node)
        pool = self._pool(subject, f"{name}( )")
        values = self.values(target) if sign.endswith("in") else [self.fixed(target)]
        test = Test(sign.replace("not =", "!="), frozenset(values))
        self.suited(test, has_words(pool), inside)
        if name == "count":
            return Reading("count", pool, test=test)
        return Reading("any" if name == "any" else "all", pool, "event", test)

    def _test_of_explosion(self, name: str, node: Node) -> tuple[str, Node, Node]:
        """In count(5d10!>=8) the only test must be the one that counts."""
        (roll,) = node.kids
        last = roll.kids[-1] if roll.form == "roll" else roll
        if not (last.form == "explode" and last.kids and last.kids[0].tight):
            advice = f"Say which dice count, in one test, as in {name}(4d6 >= 5)."
            raise self.mistake(advice, node)
        (test,) = last.kids
        why = "Only the highest face explodes here, but you may mean every face that counts."
        self.other_by(why, (test.end, test.end, f" {self._spelt_out(test)}"))
        dice = replace(roll, kids=[*roll.kids[:-1], replace(last, kids=[])])
        return test.text, dice, test.kids[0]

    def _pool(self, node: Node, who: str) -> Pool:
        if not isinstance(term := self._term(node), Pool):
            inner = node.kids[0] if node.form == "bracket" else node
            advice = f"{who} needs dice, such as 4d6 or {{d6, d8}}, and not a result."
            raise self.mistake(advice, node, f"{{{self.said(inner)}}}")
        return term

    def _number(self, node: Node) -> Value:
        if (value := _value(self._term(node))).kind == "word":
            advice = "Named faces are not numbers. Count them, as in count(3d{hit,miss} = hit)."
            raise self.mistake(advice, node)
        return value

    def _event(self, node: Node) -> Value:
        if (value := _value(self._term(node))).kind != "event":
            advice = "This must be true or false, such as 2d6 >= 7, or 2d6 in {7, 11}."
            raise self.mistake(advice, node)
        return value

    def _constant(self, value: Outcome) -> Fixed:
        check_size(value)
        self._known[fixed := Fixed(value, "word" if isinstance(value, str) else "number")] = value
        return fixed

    def _made(self, sign: str, operands: tuple[Value, ...], kind: Kind = "number") -> Operation:
        made = Operation(sign, operands, kind)
        if all(operand in self._known for operand in operands):
            value = operation(sign)(*(self._known[operand] for operand in operands))
            check_size(value)
            if value is not None:
                self._known[made] = value
        return made


def _value(term: Term) -> Value:
    if not isinstance(term, Pool):
        return term
    return Reading("faces", term, "word") if has_words(term) else Reading("total", term)


def _ranked(pool: Pool, above: int, *, highest: bool = True) -> Reading:
    """The one die that has so many `above` it."""
    cuts = [Cut(False, True, int(above))] * bool(above) + [Cut(True, highest, 1)]
    return Reading("total", replace(pool, cuts=(*pool.cuts, *cuts)))


def _added(node: Node) -> list[Node]:
    adds = (node.form, node.text) == ("operation", "+")
    return [*_added(node.kids[0]), node.kids[1]] if adds else [node]
