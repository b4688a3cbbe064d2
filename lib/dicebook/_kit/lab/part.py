"""The lab as a part of a page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from dicebook._arguments import whole
from dicebook._kit.controls import Choice, Slider
from dicebook._kit.lab.chart import MEASURES, Asked
from dicebook._kit.lab.offers import Offer, headlines, offers
from dicebook._kit.lab.report import hunch_prompt, read_hunch, report
from dicebook._kit.lab.tables import as_csv
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import View
from dicebook._kit.wire import Json, plain
from dicebook._work import Work, finish
from dicebook.lab.workbench import (
    MOST_LETTERS,
    MOST_ROLLS,
    Answer,
    Budget,
    Mistake,
    Run,
    Sheet,
    answer,
    in_words,
    read,
    reworded,
)

MEASURE = Choice("chart", "Chance of", "exactly", MEASURES)


@dataclass
class Findings:
    """As far as the lab got with a request. `fault` is what stopped it.

    `text` is the question, with each letter that it states at the value that was used.
    """

    text: str = ""
    words: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    sliders: list[Slider] = field(default_factory=list)
    stated: list[str] = field(default_factory=list)
    headline: str = ""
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
        for name in letters.keys() - read(question, letters, Budget()).letters.keys():
            raise ValueError(f"The question has no letter {name}.")
        return Lab(self.id, question, letters)

    def look(self, request: Json) -> Work[Findings]:
        found = Findings()
        text, letters = _question(request)
        try:
            sheet, _ = _sheet(text, letters)
            found.text, found.words, found.notes = (
                _restated(sheet, text),
                in_words(sheet),
                sheet.notes,
            )
            found.offers = _offers(tuple(sheet.others), letters)
            found.sliders = _sliders(sheet, text)
            found.stated = [name for name, letter in sheet.letters.items() if letter.stated]
            found.ordered = any(each.asked.kind == "number" for each in sheet.questions)
            asked = yield from _asked(request)
            found.prompt = hunch_prompt(asked[0])
            hunch = read_hunch(asked[0], request["hunch"]) if request.get("hunch") else None
            if hunch is not None or not request.get("veiled"):
                found.view = report(asked, MEASURE.read(request.get("chart", "exactly")), hunch)
                found.headline = headlines(_answers(text, letters), sheet) if found.offers else ""
        except ValueError as fault:
            found.fault = fault
            if isinstance(fault, Mistake):
                found.offers = _offers(tuple(("", each) for each in fault.offers), letters)
        if request.get("veiled") and found.view is None:
            found.offers = [replace(offer, headline="") for offer in found.offers]
        return found

    def spec(self) -> Json:
        return {
            "defaults": {"question": self.question},
            # The worker fetches their bundles while Python starts.
            "imports": [__name__, "dicebook.lab.workbench", "icepool.math"],
            "measure": plain(MEASURE),
            "most": {"letters": MOST_LETTERS, "rolls": MOST_ROLLS},
        } | finish(self.reply({"question": self.question, "letters": self.letters}))

    def reply(self, request: Json) -> Work[Json]:
        if request.get("csv"):
            sheet, _ = _sheet(*_question(request))
            letters = [f"{name} = {letter.value}" for name, letter in sheet.letters.items()]
            setting = "".join(f"{each}; " for each in (*letters, *sheet.definitions))
            return {"csv": as_csv((yield from _asked(request | {"rolls": 0})), setting)}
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
def _sheet(text: str, letters: _Letters) -> tuple[Sheet, float]:
    """With the steps that reading it has left for answering it."""
    return read(text, dict(letters), budget := Budget()), budget.steps


@lru_cache(maxsize=1)
def _offers(texts: tuple[tuple[str, str], ...], letters: _Letters) -> list[Offer]:
    return offers(texts, dict(letters))


@lru_cache(maxsize=1)
def _answers(text: str, letters: _Letters) -> list[Answer]:
    sheet, steps = _sheet(text, letters)
    questions, budget = sheet.questions, Budget(steps)
    if len({question.asked.kind == "word" for question in questions}) > 1:
        raise ValueError("Named faces and numbers cannot share a chart. Count the faces.")
    return [answer(question, budget) for question in questions]


@lru_cache(maxsize=1)
def _runs(text: str, letters: _Letters, seed: int) -> list[Run]:
    """The latest runs are kept, so that more rolls carry on from there."""
    sheet, _ = _sheet(text, letters)
    return [Run(each, f"{seed}/{at}") for at, each in enumerate(sheet.questions)]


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


def _restated(sheet: Sheet, text: str) -> str:
    moved = [each for each in sheet.letters.values() if each.value != each.start]
    edits = [(*each.stated, str(each.value)) for each in moved if each.stated]
    return reworded(text, *edits) if edits else text


def _sliders(sheet: Sheet, text: str) -> list[Slider]:
    """A slider reaches twice its start, and the biggest number in the question."""
    biggest = max(map(int, re.findall("[0-9]{1,4}", text)), default=0)
    return [
        Slider(name, name, value, min(low, value), max(20, 2 * start, biggest, value))
        for name, (value, start, low, _) in sheet.letters.items()
    ]
