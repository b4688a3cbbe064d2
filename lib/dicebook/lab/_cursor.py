"""A place among the tokens of a text."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from dicebook.lab._limits import MOST_NESTING
from dicebook.lab._syntax import Mistake, Node, reworded
from dicebook.lab._tokens import Token, plain, tokens

# A line that starts with one of these goes on from the last.
_GOING_ON = ("then", "else", "given", "vs", "versus", ")", "]", "}", "\n")


class Stuck(Mistake):
    """The grammar has no place for the token that this points at."""


class Cursor:
    """`names` are the words and letters to which the text has given a meaning so far."""

    def __init__(self, typed: str, letters: Iterable[str]) -> None:
        self.typed, self.plain, self.at, self._depth = typed, plain(typed), 0, 0
        self.given_letters = set(letters)
        self.names: set[str] = set()
        every = tokens(typed, self.given_letters)
        self.asides = [token for token in every if token.kind == "aside"]
        meant = [token for token in every if token.kind not in ("space", "aside")]
        meant.append(Token("end", "", len(typed), len(typed)))
        self.tokens = [
            token
            for token, after in zip(meant, [*meant[1:], meant[-1]], strict=True)
            if token.text != "\n" or after.text not in _GOING_ON
        ]

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[min(self.at + ahead, len(self.tokens) - 1)]

    def step(self) -> Token:
        self.at += 1
        return self.tokens[self.at - 1]

    def touches(self, ahead: int = 0) -> bool:
        """Whether a token has no space before it."""
        return self.at + ahead > 0 and self.peek(ahead - 1).end == self.peek(ahead).start

    def sees(self, *phrases: str, ahead: int = 0) -> str:
        """The first of `phrases` whose tokens come next."""
        first = self.peek(ahead).text
        for phrase in phrases:
            if first and phrase.startswith(first):
                words = enumerate(phrase.split(" "), ahead)
                if all(self.peek(at).text == word for at, word in words):
                    return phrase
        return ""

    def take(self, *phrases: str) -> str:
        if found := self.sees(*phrases):
            self.at += found.count(" ") + 1
        return found

    def take_unless_named(self, *phrases: str) -> str:
        return "" if self.is_named() else self.take(*phrases)

    def is_named(self, ahead: int = 0) -> bool:
        text = self.peek(ahead).text
        return text in self.names or text in self.given_letters

    def sees_code(self, *codes: str) -> str:
        """The first of `codes`, such as kh, whose letters come next with no space between."""
        first = self.peek()
        if first.kind == "word":
            return first.text if first.text in codes else ""
        for code in codes:
            if first.text == code[0] and all(
                self.peek(at).text == code[at] and self.touches(at) for at in range(1, len(code))
            ):
                return code
        return ""

    def take_code(self, *codes: str) -> str:
        if found := self.sees_code(*codes):
            self.at += 1 if self.peek().kind == "word" else len(found)
        return found

    def need(self, sign: str, advice: str) -> None:
        if not self.take(sign):
            raise self.stuck(advice)

    def node(self, form: str, start: int, text: str = "", *kids: Node, tight: bool = False) -> Node:
        """A node for all that has been taken since `start`."""
        return Node(form, start, max(start, self.peek(-1).end), text, list(kids), tight)

    def stuck(self, advice: str) -> Stuck:
        return Stuck(advice, self.typed, self.peek().start, self.peek().end)

    def mistake(self, advice: str, start: int, *instead: str) -> Mistake:
        """Points at all that has been taken since `start`, and offers words to put there."""
        end = max(start, self.peek(-1).end)
        offers = [reworded(self.typed, (start, end, words)) for words in instead]
        return Mistake(advice, self.typed, start, end, offers)

    @contextmanager
    def nested(self) -> Iterator[None]:
        if self._depth > MOST_NESTING:
            advice = f"That is nested too deeply: the limit is {MOST_NESTING} levels."
            raise Mistake(advice, self.typed, self.peek().start, self.peek().end)
        self._depth += 1
        yield
        self._depth -= 1
