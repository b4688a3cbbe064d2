"""The lab as a part of a page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from dicebook._arguments import whole
from dicebook._kit.controls import Choice, Slider
from dicebook._kit.lab.chart import MEASURES, Asked
from dicebook._kit.lab.report import hunch_prompt, read_hunch, report
from dicebook._kit.lab.tables import as_csv
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import View
from dicebook._kit.wire import Json, plain
from dicebook._work import Work, finish
from dicebook.lab._answer import Answer, answer
from dicebook.lab._limits import MOST_LETTERS, MOST_ROLLS, Budget
from dicebook.lab._notation import read
from dicebook.lab._question import Sheet
from dicebook.lab._rolling import Run
from dicebook.lab._scanner import Mistake
from dicebook.lab._words import in_words, names_in_words

MEASURE = Choice("chart", "Chance of", "exactly", MEASURES)


@dataclass
class Findings:
    """As far as the lab got with a request. `fault` is what stopped it."""

    words: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    sliders: list[Slider] = field(default_factory=list)
    stated: list[str] = field(default_factory=list)
    ordered: bool = False
    prompt: str = ""
    view: View | None = None
    fault: ValueError | None = None


@dataclass(frozen=True)
class Lab(Part):
    """A request has the `question`, and may have `letters`, a `chart`, a `seed` and `rolls`.

    A `veiled` one gets no answer unless it brings a `hunch`.
    """

    question: str = "4d6 drop lowest"
    letters: Mapping[str, int] = field(default_factory=dict)

    def starting(self, settings: Mapping[str, Any]) -> "Lab":
        question = str(settings.get("question", self.question))
        letters = {n: whole(n, v, 0, 10**9) for n, v in settings.items() if n != "question"}
        for name in letters.keys() - read(question, letters).letters.keys():
            raise ValueError(f"The question has no letter {name}.")
        return Lab(self.id, question, letters)

    def look(self, request: Json) -> Work[Findings]:
        found = Findings()
        try:
            text, letters = _question(request)
            sheet = _sheet(text, letters)
            found.words, found.notes = _words(sheet), sheet.notes
            found.sliders = _sliders(sheet, text)
            found.stated = [name for name, letter in sheet.letters.items() if letter.stated]
            found.ordered = any(each.asked.kind == "number" for each in sheet.questions)
            asked = yield from _asked(request)
            found.prompt = hunch_prompt(asked[0])
            hunch = read_hunch(asked[0], request["hunch"]) if request.get("hunch") else None
            if hunch is not None or not request.get("veiled"):
                found.view = report(asked, MEASURE.read(request.get("chart", "exactly")), hunch)
        except ValueError as fault:
            found.fault = fault
        return found

    def spec(self) -> Json:
        return {
            "defaults": {"question": self.question},
            "measure": plain(MEASURE),
            "most": {"letters": MOST_LETTERS, "rolls": MOST_ROLLS},
        } | finish(self.reply({"question": self.question, "letters": self.letters}))

    def reply(self, request: Json) -> Work[Json]:
        if request.get("csv"):
            return {"csv": as_csv((yield from _asked(request | {"rolls": 0})))}
        found = yield from self.look(request)
        reply = {name: plain(value) for name, value in vars(found).items() if name != "fault"}
        if isinstance(fault := found.fault, Mistake):
            pieces = fault.text[: fault.start], fault.text[fault.start : fault.end]
            return reply | {"fault": fault.advice, "at": [*pieces, fault.text[fault.end :]]}
        return reply | {"fault": str(fault or "")}


LAB = Lab("lab")

_Letters = tuple[tuple[str, int], ...]


def _question(request: Json) -> tuple[str, _Letters]:
    letters = sorted((name, int(value)) for name, value in request.get("letters", {}).items())
    return request["question"], tuple(letters)


@lru_cache(maxsize=1)
def _sheet(text: str, letters: _Letters) -> Sheet:
    return read(text, dict(letters))


@lru_cache(maxsize=1)
def _answers(text: str, letters: _Letters) -> list[Answer]:
    questions, budget = _sheet(text, letters).questions, Budget()
    if len({question.asked.kind == "word" for question in questions}) > 1:
        raise ValueError("Named faces and numbers cannot share a chart. Count the faces.")
    return [answer(question, in_words(question), budget) for question in questions]


@lru_cache(maxsize=1)
def _runs(text: str, letters: _Letters, seed: int) -> list[Run]:
    """The latest runs are kept, so that more rolls carry on from there."""
    return [Run(each, f"{seed}/{at}") for at, each in enumerate(_sheet(text, letters).questions)]


def _asked(request: Json) -> Work[list[Asked]]:
    question, seed = _question(request), int(request.get("seed", 1))
    answers, rolls = _answers(*question), min(int(request.get("rolls", 0)), MOST_ROLLS)
    if any(run.rolls > rolls or (run.discarded and not rolls) for run in _runs(*question, seed)):
        _runs.cache_clear()
    runs = _runs(*question, seed)
    for done, run in enumerate(runs):
        for progress in run.roll_until(rolls):
            yield (done + progress) / len(runs)
    return list(map(Asked, "ABCD" if runs[1:] else [""], answers, runs))


def _words(sheet: Sheet) -> list[str]:
    said = [in_words(question) for question in sheet.questions]
    if len(said) > 1:
        said = [f"{name}: {words}" for name, words in zip("ABCD", said, strict=False)]
    names = " ".join(names_in_words(sheet))
    return [names, *said] if names else said


def _sliders(sheet: Sheet, text: str) -> list[Slider]:
    """A slider reaches twice its start, and the biggest number in the question."""
    biggest = max(map(int, re.findall("[0-9]{1,4}", text)), default=0)
    return [
        Slider(name, name, value, min(low, value), max(20, 2 * start, biggest, value))
        for name, (value, start, low, _) in sheet.letters.items()
    ]
