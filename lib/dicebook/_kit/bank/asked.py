"""Any maker's question in one form: its name, its parts, their keys, and their marking."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any, NamedTuple

from dicebook._arguments import shown
from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.bank.maths import typeset
from dicebook._kit.bank.tasks import BadLine, Choose, Problem, Turn
from dicebook._kit.paper.maker import LEVELS, Maker
from dicebook._kit.views.figure import Figure, number_of, text_of
from dicebook._kit.wire import Json, plain

Marker = Exercise | FillIn | Choose | BadLine


class Piece(NamedTuple):
    """One part of a question."""

    text: str
    marks: int
    marker: Marker


@dataclass(frozen=True)
class Asked:
    """Its `name` is its maker's id and its numbers, so a bigger bank never changes it."""

    name: str
    chapter: str
    maker: Maker
    text: str
    figure: Figure | None
    hint: str
    parts: Sequence[Piece]

    @classmethod
    def of(
        cls, chapter: str, maker: Maker, numbers: Mapping[str, Any], written: Exercise | Problem
    ) -> "Asked":
        name = ".".join([maker.id, *map(spelt, numbers.values())])
        if isinstance(written, Exercise):
            whole = Piece(written.question, 2 + LEVELS.index(maker.level), written)
            return cls(name, chapter, maker, "", None, written.hint, [whole])
        pairs = zip(written.parts, written.markers, strict=True)
        parts = [Piece(part.text, part.marks, marker) for part, marker in pairs]
        return cls(name, chapter, maker, written.text, written.figure, written.hint, parts)

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    def spec(self) -> Json:
        return {
            "name": self.name,
            "maker": self.maker.id,
            "chapter": self.chapter,
            "title": self.maker.title,
            "level": self.maker.level,
            "marks": self.marks,
            "text": _rich(self.text),
            "figure": plain(self.figure),
            "parts": [self._part(at) for at in range(len(self.parts))],
        }

    def mark(self, part: int, texts: Sequence[str]) -> Json:
        """`texts` has a number, a number for each gap, or the index of an option."""
        if type(part) is not int or not 0 <= part < len(self.parts):
            raise ValueError(f"This question has no part {shown(part)}.")
        _, marks, marker = self.parts[part]
        wanted = len(marker.exercises) if isinstance(marker, FillIn) else 1
        if len(texts) != wanted or not all(isinstance(text, str) for text in texts):
            raise ValueError(f"This part takes {wanted} typed answers, not {shown(texts)}.")
        verdicts, lines, whys = _judged(marker, texts)
        listed = [why for _, why in _turns(marker)]
        turn = next((listed.index(why) for why in whys), None)
        return {
            "verdict": _overall(verdicts),
            "marks": marks * verdicts.count("right") // wanted,
            "verdicts": verdicts,
            "lines": lines,
            "turn": turn,
            "flaw": "" if turn is None else _flaw(listed[turn]),
        }

    def _part(self, at: int) -> Json:
        text, marks, marker = self.parts[at]
        key: Json = {
            "answer": _rich(answer_of(marker)),
            "working": _rich(working_of(marker)),
            "figure": None,
            "turns": [
                {"answer": _rich(answer), "why": _rich(why), "flaw": _flaw(why)}
                for answer, why in _turns(marker)
            ],
        }
        part = {
            "label": ascii_lowercase[at] if len(self.parts) > 1 else "",
            "text": _rich(text),
            "marks": marks,
            "hint": _rich(self.hint),
            **{"room": 0, "precision": "", "figure": None, "gaps": [], "options": [], "key": key},
        }
        if isinstance(marker, Exercise):
            return part | {"kind": "number", "room": marks, "precision": marker.precision}
        if isinstance(marker, FillIn):
            key["figure"] = plain(marker.figure.filled())
            blank = {"figure": plain(replace(marker.figure, gaps=())), "gaps": marker.gaps}
            return part | {"kind": "figure", "precision": marker.precision} | blank
        kind = "line" if isinstance(marker, BadLine) else "choice"
        return part | {"kind": kind, "room": marks, "options": list(map(_rich, marker.options))}


def spelt(number: object) -> str:
    """One of a maker's numbers, as it stands in a name: (1, 2) is 1_2."""
    return re.sub(r"[^a-z0-9-]+", "_", str(number).lower()).strip("_")


def answer_of(marker: Marker) -> str:
    if isinstance(marker, FillIn):
        return ", ".join(text_of(gap.blank) for gap in marker.figure.gaps)
    return marker.answer_text


def working_of(marker: Marker) -> str:
    return marker.solution if isinstance(marker, Exercise | FillIn) else marker.working


def _turns(marker: Marker) -> list[tuple[str, str]]:
    """Each wrong turn once, with an answer that it leads to."""
    first: dict[str, str] = {}
    for answer, why in _every_turn(marker):
        first.setdefault(why, answer)
    return [(answer, why) for why, answer in first.items()]


def _every_turn(marker: Marker) -> Iterator[tuple[str, str]]:
    if isinstance(marker, Exercise):
        yield from ((marker.written(value), why) for value, why in marker.traps)
    elif isinstance(marker, FillIn):
        for gap in marker.figure.gaps:
            for value, why in gap.blank.traps:
                if number_of(value) != number_of(gap.blank):
                    yield f"{text_of(value)} for “{gap.name}”", why
    else:
        yield from marker.turns.values()


def _judged(marker: Marker, texts: Sequence[str]) -> tuple[list[str], list[str], list[str]]:
    """The verdicts, what to say, and the wrong turns that were taken."""
    if isinstance(marker, Choose | BadLine):
        if texts[0] not in map(str, range(len(marker.options))):
            return ["unread"], ["Choose one first."], []
        option = int(texts[0])
        whys = [marker.turns[option][1]] if option in marker.turns else []
        verdict = "right" if option == marker.right else "wrong-turn" if whys else "wrong"
        return [verdict], [marker.reply(option)], whys
    if isinstance(marker, FillIn):
        verdicts, lines = marker.mark(texts)
        boxes = zip(marker.exercises, texts, verdicts, strict=True)
        taken = (_judged(box, [text])[2] for box, text, said in boxes if said == "wrong-turn")
        return verdicts, lines, [why for whys in taken for why in whys]
    try:
        verdict, message = marker.mark(texts[0])
    except ValueError as refusal:
        return ["unread"], [str(refusal)], []
    whys = [why for _, why in marker.traps if verdict == "wrong-turn" and message.endswith(why)]
    return [verdict], [message], whys


def _overall(verdicts: Sequence[str]) -> str:
    said = set(verdicts)
    if said <= {"", "unread"}:
        return "unread"
    if said == {"right"}:
        return "right"
    return next((worst for worst in ("wrong-turn", "wrong") if worst in said), "close")


def _flaw(why: str) -> str:
    return why.flaw if isinstance(why, Turn) else ""


def _rich(text: str) -> Json:
    return {"text": str(text), "html": typeset(text).html}
