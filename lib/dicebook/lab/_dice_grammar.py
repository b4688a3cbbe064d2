"""Parse dice, such as 4d6r1kh3.

dice      = [amount] "d" (amount | "%" | "F" | faces)
faces     = "{" (word | number [".." number]) [":" amount], ... "}"
roll      = (dice | name | group) {reroll | explosion | bound | cut | edge} {score}
reroll    = ("r" | "rr" | "ro" | "reroll") [test] ["once"]
explosion = ("!" | "!!" | "x" | "e" | "explode") [test]
bound     = ("min" | "max") amount
cut       = ("kh" | "k" | "kl" | "dh" | "dl" | "d" | "drop lowest" | ...) [amount]
edge      = ["with"] ("advantage" | "disadvantage")
score     = ("cs" | "cf") [test] | test "f" test | "s"
test      = [sign] amount {"or" amount} | "in" faces
amount    = a whole number | a letter | a bracket
"""

from collections.abc import Iterable

from dicebook.lab import _vocabulary as words
from dicebook.lab._cursor import Cursor
from dicebook.lab._syntax import Node

_CUTS = {"kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl", "ph": "dh", "pl": "dl", "k": "k"}
_BOUNDS = {"min": "min", "max": "max", "mi": "min", "ma": "max"}
_LONG_CODES = ("kh", "kl", "dh", "dl", "rr", "ro", "cs", "cf", "min", "max")
_AFTER_A_LIST = (
    *("", "\n", ";", ",", ")", "]", "}", "?", ".", "|", "||", "&", "&&", "once", "with", "keep"),
    *("drop", "and", "or", "then", "else", "given", "vs", "versus"),
)
_NOT_READ = {
    "ra": "The lab cannot reroll one die and add it. With !, every such die earns another.",
    "uo": "The lab can reroll matching dice until none match, with u, but not just once.",
    "xo": "The lab's dice explode as often as they can, and not just once.",
    "p": "The lab drops dice by rank, as in 4d6dl1, and not by the number that they show.",
}


class DiceGrammar(Cursor):
    def __init__(self, typed: str, letters: Iterable[str]) -> None:
        super().__init__(typed, letters)
        self.face_names: set[str] = set()

    def bracket(self) -> Node | None:
        raise NotImplementedError

    def dice(self, count: Node | None) -> Node:
        start = self.step().start
        count = count or Node("number", start, start, "1")
        at = self.peek().start
        if self.sees("{"):
            sides = self.faces()
        elif self.take("%"):
            sides = self.node("number", at, "100")
        elif self.take("f"):
            sides = self.node("fudge", at, (self.touches() and self.take(".1", ".2")) or ".2")
        elif found := self.amount(needed=True):
            sides = found
        else:
            raise self.mistake("Say how many sides the die has, as in d6.", start, "d6")
        return self.node("dice", count.start, "", count, sides)

    def amount(self, *, needed: bool = False, codes: str = "") -> Node | None:
        """A letter that starts a code is left for it, as is any of `codes` that is no name."""
        token = self.peek()
        if token.kind == "number":
            return self.node("number", token.start, self.step().text)
        if token.kind != "letter" or token.text == "d":
            return self.bracket()
        numbered = self.peek(1).kind == "number" and self.touches(1)
        code = self.sees_code(*_LONG_CODES) or numbered or token.text in codes
        if code and not needed and (numbered or not self.is_named()):
            return None
        return self.word()

    def word(self) -> Node:
        token = self.step()
        self.names.add(token.text)
        return self.node("word", token.start, token.text)

    def number(self, spelt: dict[str, int] = words.NUMBERS) -> Node | None:
        """In figures or in words."""
        token = self.peek()
        if token.kind == "number":
            return self.node("number", token.start, self.step().text)
        if token.text in spelt and not self.is_named():
            return self.node("number", token.start, str(spelt[self.step().text]))
        return None

    def faces(self) -> Node:
        start, entries = self.peek().start, list[Node]()
        self.need("{", "List the values in curly brackets, as in {7, 11}.")
        while not entries or self.take(","):
            self.take("\n")
            token = self.peek()
            if token.kind in ("word", "letter"):
                self.face_names.add(self.word().text)
                entry = self.node("face", token.start, self.plain[token.start : token.end])
            else:
                ends = [self._face(), *([self._face()] if self.take("..", "...", "…") else [])]
                entry = self.node("range", token.start, "", ends[0], ends[-1])
            if self.take(":"):
                if not (copies := self.amount(needed=True)):
                    raise self.stuck("Say how many there are, as in {red:3, blue:2}.")
                entry = self.node("copies", token.start, "", entry, copies)
            entries.append(entry)
        self.need("}", "Put commas between the faces, and end them with }.")
        return self.node("faces", start, "", *entries)

    def _face(self) -> Node:
        start, sign = self.peek().start, self.take("-", "+")
        if not (self.peek().text.isdecimal() and self.peek().kind == "number") or (
            len(self.peek().text) > 9
        ):
            raise self.stuck(
                "A face is a whole number of up to 9 digits, or one word, as in d{1,1,2}."
            )
        return self.node("number", start, sign + self.step().text)

    def more_values(self, *joiners: str) -> list[Node]:
        """The rest of a list such as "6, 7 or 8", which must have a joiner and nothing after."""
        values: list[Node] = []
        sure, back = 0, self.at
        while (joiner := self.take(",", *joiners)) and (value := self._lone_value()):
            plural = self.plural()
            if not plural and self.peek().text not in _AFTER_A_LIST:
                break
            values.append(value)
            if joiner != "," or plural:
                sure, back = len(values), self.at
        self.at = back
        return values[:sure]

    def _lone_value(self) -> Node | None:
        start = self.peek().start
        if self.sees("-") and self.peek(1).kind == "number":
            return self.node("number", start, self.step().text + self.step().text)
        if self.peek().text in self.face_names:
            return self.word()
        return self.number(words.NUMBERS | words.PLURALS)

    def plural(self) -> bool:
        """The s of "1s"."""
        return self.touches() and bool(self.take("' s", "s"))

    def roll(self, base: Node) -> Node:
        """`base`, with all that is done to its dice."""
        changes = self._changes()
        roll = self.node("roll", base.start, "", base, *changes)
        scores: list[Node] = []
        while score := self._score():
            scores.append(score)
        if scores and (late := self._changes()):
            first = self.typed[scores[0].start : scores[-1].end]
            dice = self.typed[roll.start : roll.end] + self.typed[late[0].start : late[-1].end]
            instead = f"count({dice} {first})" if scores[-1].form == "pass" else dice + first
            raise self.mistake("Say what the dice do before which count.", base.start, instead)
        if scores:
            return self.node("score", base.start, "", roll, *scores)
        return roll if changes or base.form == "dice" else base

    def _changes(self) -> list[Node]:
        changes: list[Node] = []
        while True:
            back, start = self.at, self.peek().start
            spoken = self.take(", and", ",", "and")
            change = self._spoken_change(start) or (not spoken and self._coded_change(start))
            if not change:
                self.at = back
                return changes
            changes.append(change)

    def edge(self) -> Node | None:
        start, lead = self.peek().start, bool(self.sees("with", "at"))
        if not self.sees(*words.EDGES, ahead=lead):
            return None
        self.at += lead
        return self.node("edge", start, words.EDGES[self.step().text])

    def _spoken_change(self, start: int) -> Node | None:
        if self.peek().kind != "word":
            return None
        if self.is_named() and self.peek(-1).text in (",", "and"):
            return None
        if verb := self.take(*words.KEEPING, *words.DROPPING):
            self.take("the")
            count = self.number() or self.amount()
            end = self.take(*words.HIGH, *words.LOW)
            count = count or self.number() or self.amount()
            if not (count or end):
                advice = "Say which, as in “drop lowest” or “keep highest 3”."
                raise self.mistake(advice, start, f"{verb} lowest", f"{verb} highest")
            self.take("die", "dice")
            keep = verb in words.KEEPING
            code = "dk"[keep] + "lh"[end in words.HIGH if end else keep]
            return self.node("cut", start, code, *filter(None, [count]))
        if self.take(*words.REROLLING):
            once = self.take("once")
            self.take("any", "all", "on")
            test = self._test(spoken=True)
            code = "ro" if self.take("once") or once else "rr"
            return self.node("reroll", start, code, *filter(None, [test]))
        if self.take(*words.EXPLODING):
            named = self.take("on") or self.number_next() or self.touches()
            test = self._test(spoken=True) if named else None
            return self.node("explode", start, "explode", *filter(None, [test]))
        return self.edge()

    def number_next(self) -> bool:
        return self.peek().kind == "number" or self.peek().text in words.PLURALS

    def _coded_change(self, start: int) -> Node | None:
        tight = self.touches()
        if code := self.take_code(*_CUTS):
            compared = self.touches() and self.peek().text in words.SIGNS
            count = self.amount()
            return self.node("cut", start, _CUTS[code], *filter(None, [count]), tight=compared)
        if self.sees("d") and self.peek(1).kind == "number":
            self.step()
            return self.node("cut", start, "d", *filter(None, [self.amount()]), tight=tight)
        if code := self.sees_code(*_BOUNDS):
            back = self.at
            self.take_code(code)
            if not self.sees("(") and (bound := self.amount()):
                return self.node("bound", start, _BOUNDS[code], bound)
            self.at = back
        adds = self.sees_code("ra") and self.peek(2).kind == "number"
        if tight and (code := self.take_code(*(["ra"] if adds else ["uo", "xo", "p"]))):
            self._test()
            raise self.mistake(_NOT_READ[code], start, "")
        if code := self.take_code("rr", "ro", "r"):
            test = self._test()
            self.plural()
            code = "ro" if self.take("once") else code
            return self.node("reroll", start, code, *filter(None, [test]))
        if tight and self.take("u"):
            if self.touches() and self._test():
                raise self.mistake("The lab's u rerolls every match.", start, "u")
            return self.node("unique", start)
        return self._explosion(start)

    def _explosion(self, start: int) -> Node | None:
        if self.sees("x") and (self.peek(1).kind == "number" or self.sees("(", ahead=1)):
            self.step()
            exploding = "!" if self.touches() else "explode on"
            advice = "Write * to multiply, or ! to explode: x could mean either."
            raise self.mistake(advice, start, "*", exploding)
        code = self.take("!!", "!", "x") or (self.touches() and self.take("e"))
        if not code:
            return None
        if self.touches() and not self.is_named() and (kind := self.take("p", "o")):
            which = "take 1 off each extra throw" if kind == "p" else "explode only once"
            raise self.mistake(f"The lab has no dice that {which}.", start, code)
        # After a space, a comparison is about the total.
        test = self._test() if self.touches() else None
        return self.node("explode", start, code, *filter(None, [test]))

    def _score(self) -> Node | None:
        start, tight = self.peek().start, self.touches()
        if code := self.take_code("cs", "cf"):
            return self.node(code, start, "", *filter(None, [self._test()]))
        if tight and self.take_code("sa", "sd", "s"):
            return self.node("sort", start)
        # A test with more notation stuck to it picks dice out: 4d6>4f<3.
        if self.peek().text in words.SIGNS and self.peek(1).kind == "number" and self.touches(2):
            stuck_on = self.peek(2).text
            if stuck_on in ("f", "!", "!!", "k", "r") and (test := self._test()):
                return self.node("pass", start, "", test)
        if tight and self.take("f"):
            if not (test := self._test()):
                raise self.stuck("Say which dice fail, as in 5d10>=8f1.")
            return self.node("fail", start, "", test)
        return None

    def _test(self, *, spoken: bool = False) -> Node | None:
        """Which faces. A test in signs is `tight`."""
        start = self.peek().start
        if self.take("in"):
            return self.node("test", start, "in", self.faces())
        sign = words.SIGNS.get(self.take(*words.SIGNS), "")
        tight = bool(sign)
        if spoken and not sign:
            sign = words.SIGNS_IN_WORDS.get(self.take(*words.SIGNS_IN_WORDS), "")
        lone = spoken or self.peek().text in self.face_names or (sign and self.sees("-"))
        minus = self.sees("-") and not sign
        value = (lone and not minus and self._lone_value()) or self.amount(
            needed=bool(sign), codes="kpo"
        )
        if not value:
            if sign:
                raise self.stuck(f"A number must follow {sign}.")
            return None
        if spoken:
            self.plural()
            if beyond := self.take(*words.OR_BEYOND):
                return self.node("test", start, words.OR_BEYOND[beyond], value)
            if sign in ("", "=") and (more := self.more_values("and", "or")):
                return self.node("test", start, "in", self.node("list", start, "", value, *more))
        return self.node("test", start, sign or "=", value, tight=tight)
