"""The teacher's composer, as the page asks for it. docs/paper.md describes a request's fields."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import islice
from zlib import crc32

from dicebook._arguments import shown, whole
from dicebook._kit.bank.asked import Asked
from dicebook._kit.paper.maker import LEVELS, Maker, makers
from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook._runtime.bank import dealt, maker_named, named
from dicebook._runtime.catalogue import lesson, slugs, taught
from dicebook._runtime.composing import released
from dicebook._runtime.composing.dealing import quizzes, versions
from dicebook._runtime.composing.sheets import levels, sheet
from dicebook._work import Work

MOST = {"questions": 20, "versions": 200, "examples": 3, "marks": 10}
_MOST_SEED = 999_999_999

#: One from the bank, or a teacher's own: its `text`, `answer` and `marks`.
Item = Asked | Json


@dataclass(frozen=True)
class Quiz(Part):
    """A paper in so many versions, with their keys."""

    def spec(self) -> Json:
        lessons = {slug: lesson(slug) for slug in taught() if makers(slug)}
        easy = [slug for slug, each in lessons.items() if each.level == "First steps"]
        return {
            "titles": {slug: each.title for slug, each in lessons.items()},
            "kinds": [_kind(maker) for slug in lessons for maker in makers(slug)],
            "defaults": {"chapters": ",".join(easy), "questions": "5", "versions": "2"},
            "most": MOST,
        }

    def reply(self, request: Json) -> Work[Json]:
        wanted = _count("The number of versions", request["versions"], 1, MOST["versions"])
        start = request.get("start")
        if start and _is_released(start):
            deals: Iterator[Sequence[Item]] = released.papers(*_choice(start))
            reply: Json = {"released": True, "examples": [], "notes": []}
        else:
            reply, deals = _composed(request)
        reply["papers"] = []
        for paper in islice(deals, wanted):
            questions = list(map(_spec, paper))
            reply["papers"].append({"code": _code(_words(questions)), "questions": questions})
            yield len(reply["papers"]) / wanted
        codes = [paper["code"] for paper in reply["papers"]]
        return reply | {"code": codes[0] if "released" in reply else _code(codes)}


def _kind(maker: Maker) -> Json:
    """What the list to tick says of a maker."""
    first = next(dealt(maker, 0))
    sample = " ".join(filter(None, [first.text, *(part.text for part in first.parts)]))
    about = {"id": maker.id, "chapter": first.chapter, "title": maker.title, "level": maker.level}
    return about | {"marks": first.marks, "sample": sample}


def _is_released(start: Json) -> bool:
    if "seed" not in start or start.get("lesson") or start.get("level"):
        return False
    return set(_choice(start)[0]) <= set(released.MAKERS)


def _composed(request: Json) -> tuple[Json, Iterator[Sequence[Item]]]:
    examples, items = request.get("examples", []), request.get("items", [])
    if start := request.get("start"):
        examples, names = _started(start, request["luck"])
        items = [*names, *items]
    _count("The number of questions", len(items), 0, MOST["questions"])
    _count("The number of worked examples", len(examples), 0, MOST["examples"])
    finder = _Finder([*examples, *items], request.get("avoid", []), request.get("luck", 0))
    worked = list(filter(None, map(finder.find, examples)))
    first = [_own(item) if isinstance(item, dict) else finder.find(item) for item in items]
    reply = {"examples": [asked.spec() for asked in worked], "notes": finder.notes}
    return reply, _with_own(list(filter(None, first)), {asked.name for asked in worked})


def _started(start: Json, luck: int) -> tuple[list[str], list[str]]:
    """The names of the worked examples and of the questions that a paper starts with."""
    level = start.get("level", "").capitalize()
    if level and level not in LEVELS:
        raise ValueError(f"The level must be Support, Core or Stretch, not {shown(level)}.")
    if slug := start.get("lesson"):
        level = level or "Core"
        if level not in (offered := levels(_chapter(slug))):
            raise ValueError(f"This lesson has no {level} sheet. Choose {' or '.join(offered)}.")
        example, questions = sheet(slug, level)
        return [example.name], [asked.name for asked in questions]
    chapters, seed, length = _choice({"seed": luck} | start)
    piles = {slug: [m for m in makers(slug) if level in ("", m.level)] for slug in chapters}
    if bare := [lesson(slug).title for slug, pile in piles.items() if not pile]:
        raise ValueError(f"There are no {level} questions for {', '.join(bare)}.")
    return [], [asked.name for asked in next(quizzes(piles, seed, length))]


class _Finder:
    """A name gives its question, and a bare maker's id gives one that the paper lacks."""

    def __init__(self, items: Sequence[str | Json], avoid: Collection[str], luck: int) -> None:
        self._taken = {item for item in items if isinstance(item, str)}
        self._avoid, self._luck = avoid, luck
        self.notes: list[str] = []

    def find(self, name: str) -> Asked | None:
        try:
            return named(name) if "." in name else self._fresh(maker_named(name))
        except ValueError as refusal:
            self.notes.append(f"{refusal} It was left out.")
            return None

    def _fresh(self, maker: Maker) -> Asked:
        for avoid in (self._avoid, ()):
            for asked in dealt(maker, self._luck):
                if asked.name not in self._taken and asked.name not in avoid:
                    self._taken.add(asked.name)
                    return asked
        raise ValueError(f"The paper has every question of the kind “{maker.title}” already.")


def _with_own(first: Sequence[Item], examples: Collection[str]) -> Iterator[list[Item]]:
    """A teacher's own questions keep their places in every version."""
    for paper in versions([item for item in first if isinstance(item, Asked)], examples):
        yield [paper.pop(0) if isinstance(item, Asked) else item for item in first]


def _own(item: Json) -> Json:
    marks = _count("A question’s marks", item["marks"], 1, MOST["marks"])
    text, answer, nothing = (
        {"text": words, "html": escape(words)} for words in (item["text"], item["answer"], "")
    )
    key: Json = {"answer": answer, "working": nothing, "figure": None, "turns": []}
    part = {"kind": "number", "label": "", "text": text, "marks": marks, "room": marks + 1}
    part |= {"figure": None, "options": [], "key": key}
    return {"own": item, "marks": marks, "text": nothing, "figure": None, "parts": [part]}


def _spec(item: Item) -> Json:
    return item.spec() if isinstance(item, Asked) else item


def _words(questions: Sequence[Json]) -> Iterator[str]:
    """All that tells one version from another."""
    for question in questions:
        for piece in (question, *question["parts"]):
            yield piece["text"]["text"]
            yield from (option["text"] for option in piece.get("options", ()))
            yield (piece["figure"] or {}).get("reading", "")


def _code(words: Iterator[str] | Sequence[str]) -> str:
    """Printed on a paper and on its key, since its link would let a student find the key."""
    return f"{crc32(' '.join(filter(None, words)).encode(errors='replace')) % 100_000:05}"


def _choice(start: Json) -> tuple[list[str], int, int]:
    chapters = [_chapter(slug) for slug in start["chapters"].split(",") if slug]
    if not chapters:
        raise ValueError("Choose at least one chapter.")
    seed = _count("The link’s seed", start["seed"], 0, _MOST_SEED)
    length = _count("The number of questions", start["questions"], 1, MOST["questions"])
    return chapters, seed, length


def _chapter(slug: str) -> str:
    if slug not in slugs() or not makers(slug):
        raise ValueError(f"There are no questions for a chapter called {shown(slug)}.")
    return slug


def _count(name: str, given: int | str, low: int, high: int) -> int:
    """A number as a link or a box holds it."""
    digits = isinstance(given, str) and given.isdecimal() and len(given) < 20
    try:
        return whole(name, int(given) if digits else given, low, high)
    except (TypeError, ValueError) as refusal:
        raise ValueError(f"{refusal}.") from None
