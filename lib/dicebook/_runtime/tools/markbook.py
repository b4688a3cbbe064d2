"""The words that a markbook puts to the codes in its lines. It is never told a student's name."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.activities.questions import Flaw, Guess, Reveal
from dicebook._kit.paper.maker import makers
from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook._runtime.bank import maker_named
from dicebook._runtime.catalogue import chapter, lesson, slug_of, taught
from dicebook._runtime.homework import turn_key, version
from dicebook._work import Work


@dataclass(frozen=True)
class Markbook(Part):
    """A request names a `chapter`, or a homework's `makers` and some `seeds` for each of them."""

    def spec(self) -> Json:
        return {
            "titles": {slug: lesson(slug).title for slug in taught()},
            "makers": {maker.id: slug for slug in taught() for maker in makers(slug)},
        }

    def reply(self, request: Json) -> Work[Json]:
        if "chapter" in request:
            return {"worded": list(_chapter(request["chapter"])) if request["chapter"] else []}
        homework = [maker_named(name) for name in request["makers"] if name]
        worded: list[Json | None] = []
        for name, seeds in zip(request["makers"], request["seeds"], strict=True):
            at, versions = len(list(filter(None, worded))), []
            for seed in seeds if name else ():
                versions.append(version(homework, at, seed).spec())
                yield len(worded) / len(request["makers"])
            worded.append(_question(versions) if versions else None)
        return {"worded": worded}


MARKBOOK = Markbook("markbook")


def _question(versions: list[Json]) -> Json:
    """The first version stands for them all. A turn comes with the first that has it."""
    first = versions[0]
    parts: list[dict[str, Json]] = [{} for _ in range(max(len(v["parts"]) for v in versions))]
    for question in versions:
        for turns, part in zip(parts, question["parts"], strict=False):
            for turn in part["key"]["turns"]:
                why = turn["why"]["text"]
                shown = {"question": question, "answer": turn["answer"]["text"]}
                turns.setdefault(turn_key(why), _turn(turn_key(why), why, turn["flaw"]) | shown)
    return {
        "id": first["maker"],
        "chapter": first["chapter"],
        "text": first["title"],
        "question": first,
        "parts": [list(turns.values()) for turns in parts],
    }


def _chapter(slug: str) -> Iterator[Json]:
    parts, seen = [entry.part for entry in chapter(slug).values()], Counter[str]()
    for part in parts:
        if not isinstance(part, Guess | Flaw | FillIn | Exercise):
            continue
        kind = "Diagram" if isinstance(part, FillIn) else type(part).__name__
        seen[kind] += 1
        yield {
            "id": part.id,
            "chapter": slug,
            "label": f"{kind} {seen[kind]}",
            "text": part.title if isinstance(part, Flaw) else part.question,
            "parts": [list(_turns(part, parts))],
        }


def _turns(part: Guess | Flaw | FillIn | Exercise, parts: list[Part]) -> Iterator[Json]:
    """Each `key` is what web/teach/work/items.js makes a code of."""
    if isinstance(part, Guess):
        reveals = (each for each in parts if isinstance(each, Reveal) and each.guess.id == part.id)
        for answer in (answer for reveal in reveals for answer in reveal.answers):
            yield _turn(answer.label, answer.label, part.id)
    elif isinstance(part, Flaw):
        for at, step in enumerate(part.steps):
            yield _turn(str(at), f"Blamed step {at + 1}, which is sound: “{step.claim}”", part.id)
    else:
        for exercise in part.exercises if isinstance(part, FillIn) else [part]:
            for value, why in exercise.traps:
                working = f"{exercise.answer_text}. {exercise.solution}"
                yield _turn(why, why, "") | {"answer": exercise.written(value), "working": working}


def _turn(key: str, why: str, voted_on: str) -> Json:
    """Every guess and flaw has a slide in its lesson's deck of votes."""
    slide = voted_on and f"{slug_of(voted_on)}-votes.html#{voted_on}-vote"
    return {"key": key, "why": why, "slide": slide}
