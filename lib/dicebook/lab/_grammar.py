"""Parse a text into statements, by recursive descent. Nothing in it is ever run as Python.

text       = statement {(";" | "vs" | a new line) statement}
statement  = name "=" choice | [opening] question | "P(" question ")"
question   = choice ["given" choice]
choice     = "if" choice "then" choice "else" choice | either
either     = both {"or" both}
both       = denial {"and" denial}
denial     = "not" denial | comparison
comparison = sum {check} | [sign] number [face] "on" sum
check      = sign sum {"or" value} | "in" faces | "between" sum "and" sum | "is even" | ...
sum        = product {("+" | "-") product}
product    = signed {("*" | "/" | "//" | "mod") signed}
signed     = "-" signed | roll ["^" signed]
atom       = dice | number | name | function "(" ... ")" | "best" [amount] "of" signed
           | "(" choice ")" | "[" choice "]" | "{" choice, ... "}"
"""

import re
from collections.abc import Callable, Iterable

from dicebook.lab import _vocabulary as words
from dicebook.lab._dice_grammar import DiceGrammar
from dicebook.lab._limits import MOST_OPERATIONS, MOST_QUESTIONS
from dicebook.lab._syntax import Node

_BREAKS = (";", "\n")
_CHAT = ("/ roll", "/ r", "/ gmroll", "/ gr", "! roll", "! r")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ON = ("on", "with", "in", "from")


class Grammar(DiceGrammar):
    def __init__(self, typed: str, letters: Iterable[str]) -> None:
        super().__init__(typed, letters)
        self._operations = 0
        self._bar_is_given = False
        self._rolled: set[str] = set()  # The names whose values depend on a roll.

    def statements(self) -> list[Node]:
        """One that follows "vs" is `tight`."""
        found: list[Node] = []
        rival = False
        while True:
            while self.take(*_BREAKS):
                pass
            if self.peek().kind == "end":
                if rival:
                    raise self.stuck("Another question must follow vs.")
                return found
            self.take(*_CHAT)
            found.append(statement := self._definition() or self._question())
            statement.tight = rival
            if sum(each.form == "ask" for each in found) > MOST_QUESTIONS:
                advice = f"The limit is {MOST_QUESTIONS} questions at once."
                raise self.mistake(advice, statement.start)
            self.take("?", ".")
            if rival := bool(self.take("vs", "versus")):
                self.take(".")
            elif not self.sees(*_BREAKS) and self.peek().kind != "end":
                raise self.stuck("Something is missing before this, such as +, >= or vs.")

    def _definition(self) -> Node | None:
        name = self.peek()
        naming = name.kind in ("word", "letter") and self.sees("=", ":", ":=", ahead=1)
        if not naming or name.text in self.names:
            return None
        self.step()
        if name.text in words.RESERVED:
            advice = f"“{name.text}” is part of the notation. Choose another name."
            raise self.mistake(advice, name.start)
        self.step()
        value = self._choice()
        self.names.add(name.text)
        if self._is_rolled(value):
            self._rolled.add(name.text)
        whole = value.form == "number" and value.text.isdecimal() and len(value.text) < 10
        form = "letter" if whole and len(name.text) == 1 else "define"
        return self.node(form, name.start, name.text, value)

    def _question(self) -> Node:
        """Its text is "chance" if it asks for one in so many words."""
        start, extras = self.peek().start, []
        if self.sees("#", ahead=1) and (times := self.number()):
            self.step()
            extras.append(self.node("repeat", start, times.text))
        wanted, bracketed = self._opening()
        self._bar_is_given = bracketed
        kids = [self._choice()]
        if self.take(", given", "given") or (bracketed and self.take("|")):
            self.take("that")
            kids.append(self.node("given", self.peek().start, "", self._choice()))
        self._bar_is_given = False
        if bracketed:
            self.need(")", "A bracket is still open. Close it with ).")
        return self.node("ask", start, wanted, *kids, *extras)

    def _opening(self) -> tuple[str, bool]:
        """Words such as "the chance of" or "P(": what they want, and whether a bracket opened."""
        wanted = ""
        while True:
            if self.take_unless_named(*words.OPENINGS):
                continue
            noun = self.sees(*words.CHANCES, *words.MEANS)
            link = noun and self.sees("(", "of", "that", ahead=noun.count(" ") + 1)
            if wanted or not link:
                return wanted, False
            self.take(f"{noun} {link}")
            wanted = "chance" if noun in words.CHANCES else "mean"
            if link == "(":
                return wanted, True

    def _operation(self, sign: str, start: int, *kids: Node, tight: bool = False) -> Node:
        self._operations += 1
        if self._operations > MOST_OPERATIONS:
            raise self.mistake(f"The limit is {MOST_OPERATIONS} operations.", self.peek(-1).start)
        return self.node("operation", start, sign, *kids, tight=tight)

    def _choice(self) -> Node:
        with self.nested():
            self.take("\n")
            start = self.peek().start
            if not self.take("if"):
                return self._either()
            test = self._choice()
            self.take(",")
            self.need("then", "Write it as: if … then … else …")
            yes = self._choice()
            if not self.take("else", "otherwise"):
                said = self.typed[start : yes.end]
                raise self.mistake(
                    "Say what happens otherwise, with else.", start, f"{said} else 0"
                )
            return self._operation("if", start, test, yes, self._choice())

    def _either(self) -> Node:
        signs = ("or", "||") if self._bar_is_given else ("or", "||", "|")
        return self._chain(
            "or", signs, lambda: self._chain("and", ("and", "&&", "&"), self._denial)
        )

    def _chain(self, sign: str, spellings: Iterable[str], operand: Callable[[], Node]) -> Node:
        left = operand()
        while self.take(*spellings):
            left = self._operation(sign, left.start, left, operand())
        return left

    def _denial(self) -> Node:
        self.take("\n")
        start = self.peek().start
        if not self.take("not"):
            return self._wanted_first() or self._comparison()
        with self.nested():
            return self._operation("not", start, self._denial())

    def _comparison(self) -> Node:
        subject = self._sum()
        if not (checked := self._check(subject)):
            return subject
        way = words.SIGNS.get(self.peek().text, " ")[0]  # 4 < 2d6 < 9
        if way in "<>" and way == checked.text[0] and (second := self._check(checked.kids[1])):
            checked = self._operation("and", subject.start, checked, second)
        while joiner := self.sees("or", "and"):  # 2d6 < 4 or > 10
            back = self.at
            self.step()
            again = not self.is_named() and not self._wanted_first() and self._check(subject)
            if not again:
                self.at = back
                break
            if checked.text in ("or", "and") and checked.text != joiner:
                raise self.mistake("Use brackets to say which goes with which.", subject.start)
            checked = self._operation(joiner, subject.start, checked, again)
        if self.peek().text in words.SIGNS:
            self.step()
            advice = "Make one comparison at a time, as in x = 2d6; x > 4 and x < 9."
            raise self.mistake(advice, self.peek(-1).start)
        return checked

    def _check(self, subject: Node) -> Node | None:
        """What is asked of `subject`, if anything is."""
        start, back, tight = subject.start, self.at, self.touches()
        verb = self.take("is", "are", "shows")
        if self.sees("not in") or (verb and self.sees("not")):
            self.step()
            denied = self._plain_check(subject, bool(verb), False)
            checked = denied and self._operation("not", start, denied)
        else:
            checked = self._plain_check(subject, bool(verb), tight and not verb)
        if not checked:
            self.at = back
        return checked

    def _plain_check(self, subject: Node, verb: bool, tight: bool) -> Node | None:
        start = subject.start
        if self.take("in"):
            return self._operation("in", start, subject, self.faces())
        if self.take("between"):
            low = self._operation(">=", start, subject, self._sum())
            self.need("and", "Write it as: between 6 and 8.")
            return self._operation(
                "and", start, low, self._operation("<=", start, subject, self._sum())
            )
        if verb and (parity := self.take_unless_named("even", "odd")):
            two, rest = (self.node("number", start, n) for n in ("2", "01"[parity == "odd"]))
            return self._operation("=", start, self._operation("mod", start, subject, two), rest)
        if not (sign := self._sign() or ("=" if verb else "")):
            return None
        value = self._sum(subject)
        if sign == "=" and (beyond := self._or_beyond()):
            sign = beyond
        elif sign in ("=", "!=") and (more := self.more_values("or")):
            listed = self.node("list", value.start, "", value, *more)
            among = self._operation("in", start, subject, listed)
            return among if sign == "=" else self._operation("not", start, among)
        return self._operation(sign, start, subject, value, tight=tight)

    def _sign(self) -> str:
        target = self.sees(*words.TARGETS)
        if target and self.peek(target.count(" ") + 1).kind == "number":
            self.take(target)
            return ">="
        found = self.take(*words.SIGNS, *words.SIGNS_IN_WORDS)
        return words.SIGNS.get(found) or words.SIGNS_IN_WORDS.get(found, "")

    def _or_beyond(self) -> str:
        return "" if self.is_named(1) else words.OR_BEYOND.get(self.take(*words.OR_BEYOND), "")

    def _wanted_first(self) -> Node | None:
        """As in "at least 8 on 2d6" and "two sixes in 4d6"."""
        back, start = self.at, self.peek().start
        sign = words.SIGNS_IN_WORDS.get(self.take_unless_named(*words.SIGNS_IN_WORDS), "")
        self.take_unless_named("a", "an")
        if number := self.number():
            sign = sign or self._or_beyond() or "="
            if face := self.number(words.NUMBERS | words.PLURALS):
                self.plural()
            if self.take(*_ON) and not self.sees("{", *words.EDGES):
                dice = self._sum()
                if face:
                    dice = self.node(
                        "call", start, "count", self._operation("=", start, dice, face)
                    )
                return self._operation(sign, start, dice, number, tight=not face)
        self.at = back
        return None

    def _sum(self, compared: Node | None = None) -> Node:
        left = self._product()
        while sign := self.take(*words.SUMS):
            left = self._operation(words.SUMS[sign], left.start, left, self._product())
        if edge := self.edge():  # d20 + 5 with advantage
            both = [*left.walk(), *(compared.walk() if compared else [])]
            rolls = [each for each in both if each.form == "roll" and each.kids[0].form == "dice"]
            twenties = [each for each in rolls if each.kids[0].kids[1].text == "20"]
            if len(twenties or rolls) != 1:
                raise self.mistake("Put this straight after the die that has it.", edge.start)
            (twenties or rolls)[0].kids.append(edge)
        return left

    def _product(self) -> Node:
        left = self._signed()
        while sign := self.take(*words.PRODUCTS):
            left = self._operation(words.PRODUCTS[sign], left.start, left, self._signed())
        return left

    def _signed(self) -> Node:
        self.take("\n")
        self.take("+")
        start = self.peek().start
        if self.take("-"):
            with self.nested():
                return self._operation("negative", start, self._signed())
        base = self._atom()
        if self.sees("d") and self._counts_dice(base):
            base = self.dice(base)
        elif base.form in ("number", "word") and self.take("dice", "die"):
            base = self.node("dice", base.start, "", base, Node("number", start, start, "6"))
        if base.form not in ("number", "percent"):
            base = self.roll(base)
        if self.take("^", "**"):
            with self.nested():
                return self._operation("^", start, base, self._signed())
        return base

    def _counts_dice(self, base: Node) -> bool:
        """In (2+2)d6 the bracket is a number of dice. In (4d6) d1 and {d6, d8}d1, d drops."""
        if not self._is_rolled(base):
            return base.form != "group"
        return (
            base.form in ("bracket", "call", "word")
            and self.touches()
            and not self.sees_code("dh", "dl")
        )

    def _is_rolled(self, node: Node) -> bool:
        return any(
            each.form in ("dice", "deal") or (each.form == "word" and each.text in self._rolled)
            for each in node.walk()
        )

    def _atom(self) -> Node:
        token, start = self.peek(), self.peek().start
        if token.text in words.FUNCTIONS and self.sees("(", ahead=1):
            return self._call()
        if token.text in self.names:
            return self.word()
        if token.text in (*words.CHANCES, *words.MEANS) and self.sees("(", ahead=1):
            advice = f"{self.plain[start : self.step().end]}( ) goes round a whole question."
            raise self.mistake(f"{advice} To combine events, use and, or, not.", start)
        if token.text == "d":
            return self.dice(None)
        if token.text in ("a", "an", "the") and not self.is_named() and self._is_article():
            self.step()
            if self.take("die", "dice"):
                one, six = (self.node("number", start, n) for n in "16")
                return self.node("dice", start, "", one, six)
            with self.nested():
                return self._signed()
        if token.kind == "letter":
            return self.word()
        if number := self.number():
            operand = self.peek(1).kind in ("number", "letter") or self.sees("(", "[", ahead=1)
            if self.sees("%") and self.touches() and not operand and not self.is_named(1):
                self.step()
                return self.node("percent", start, number.text)
            return number
        if found := self.bracket() or self._group() or self._in_words():
            return found
        raise self.stuck("Dice or a number should come here, such as d6 or 2.")

    def _is_article(self) -> bool:
        after = self.peek(1)
        word = after.text in ("die", "dice", *words.NUMBERS, *words.FUNCTIONS)
        return not self.touches(1) and (after.kind == "number" or after.text == "d" or word)

    def bracket(self) -> Node | None:
        start = self.peek().start
        if not (opener := self.take("(", "[")):
            return None
        members = self._members(opener)
        form = "group" if len(members) > 1 else "bracket"
        return self.node(form, start, "", *members)

    def _group(self) -> Node | None:
        start = self.peek().start
        return self.node("group", start, "", *self._members("{")) if self.take("{") else None

    def _members(self, opener: str) -> list[Node]:
        outside, self._bar_is_given = self._bar_is_given, False
        members, closer = [self._choice()], _CLOSERS[opener]
        while self.take(","):
            if self.touches() and re.fullmatch("0[0-9]{2}", self.peek().text):
                raise self.mistake("Write numbers with no commas.", self.peek(-1).start, "")
            members.append(self._choice())
        self.need(closer, f"A bracket is still open. Close it with {closer}.")
        self._bar_is_given = outside
        return members

    def _call(self) -> Node:
        name = self.step()
        self.step()
        if words.ALIASES.get(name.text, name.text) != "deal":
            return self.node("call", name.start, name.text, *self._members("("))
        advice = "Say how many to deal, and from what, as in deal(2, {red:3, blue:2})."
        count = None if self.sees("{") else self._sum()
        if not (count and self.take(",", "from") and self.sees("{")):
            raise self.stuck(advice)
        bag = self.faces()
        self.need(")", "A bracket is still open. Close it with ).")
        return self.node("deal", name.start, "", count, bag)

    def _in_words(self) -> Node | None:
        """As in "best 3 of 4d6", "sum of 2d6", "advantage" and AnyDice's [explode d6]."""
        start, back = self.peek().start, self.at
        if edge := self.edge():
            one, twenty = (self.node("number", start, n) for n in ("1", "20"))
            die = self.node("dice", start, "", one, twenty)
            return self.node("roll", start, "", die, edge)
        with self.nested():
            if self.take(*words.EXPLODING) and (self.sees("d") or self.peek().kind == "number"):
                dice = self._signed()
                burst = self.node("explode", start, "explode")
                kids = dice.kids if dice.form == "roll" else [dice]
                return self.node("roll", start, "", kids[0], burst, *kids[1:])
            self.at = back
            end = self.take(*words.HIGH, *words.LOW, "max", "min", "sum", "total")
            picks = end not in ("", "sum", "total")
            count = (self.number() or self.amount()) if picks else None
            if not (end and self.take("of")):
                self.at = back
                return None
            kids = [self._signed()]
            while self.sees("and") and (self.sees("d", ahead=1) or self.sees("d", ahead=2)):
                self.step()
                kids.append(self._signed())
        dice = self.node("group", start, "", *kids) if kids[1:] else kids[0]
        if end in ("sum", "total"):
            return self.node("call", start, "total", dice)
        code = "kh" if end in (*words.HIGH, "max") else "kl"
        cut = self.node("cut", start, code, *filter(None, [count]))
        return self.node("roll", start, "", dice, cut)
