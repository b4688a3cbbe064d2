"""Mixed practice, which belongs to no one chapter."""

from dataclasses import dataclass
from itertools import count

from dicebook._arguments import shown
from dicebook._kit.bank.asked import Asked
from dicebook._kit.paper.lesson import Lesson
from dicebook._kit.paper.maker import LEVELS, makers
from dicebook._kit.paper.mixing import practice_question
from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook._runtime.bank import dealt, maker_named, named
from dicebook._runtime.catalogue import lesson, slugs, taught
from dicebook._runtime.homework import chosen, practised, turn_key, version
from dicebook._work import Work

MOST_QUESTIONS = 20
_MOST_SET = 9999
_MOST_SEED = 999_999_999


@dataclass(frozen=True)
class Practice(Part):
    """One question after another, or a homework. A request's `do` says what it wants."""

    def spec(self) -> Json:
        offer = _offer()
        chapters = offer["defaults"]["chapters"]
        starts = ((seed, practised(chapters.split(","), "Support", seed, 0)) for seed in count(1))
        seed, asked = next(start for start in starts if len(start[1].parts) == 1)
        hand = {"chapters": chapters, "seed": seed, "turn": 0, "name": asked.name}
        return offer | {"first": hand, "question": asked.spec()}

    def reply(self, request: Json) -> Work[Json]:
        match request["do"]:
            case "show":
                return {"question": named(request["name"]).spec()}
            case "mark":
                return _marked(named(request["name"]), request["part"], request["texts"])
            case "set":
                return {"questions": (yield from _homework(request))}
        turn = _count("The turn", request["turn"], 0, 100_000)
        chapters, seed = _choice(request)
        kept = "words" in request and _released(chapters, seed, turn, request["words"])
        asked = kept or practised(chapters, _level(request), seed, turn)
        return {"question": asked.spec(), "kept": bool(kept)}


PRACTICE = Practice("practice")


def offered() -> dict[str, Lesson]:
    """The chapters that have makers."""
    return {slug: lesson(slug) for slug in taught() if makers(slug)}


def _marked(asked: Asked, part: int, texts: list[str]) -> Json:
    marking = asked.mark(part, texts)
    if marking["turn"] is None:
        return marking
    turn = asked.spec()["parts"][part]["key"]["turns"][marking["turn"]]
    return marking | {"key": turn_key(turn["why"]["text"])}


def _homework(request: Json) -> Work[list[Json]]:
    number = _count("The link’s set", request.get("set", 0), 0, _MOST_SET)
    names = [name for name in request.get("makers", "").split(",") if name]
    wanted = len(names) if "makers" in request else request["questions"]
    length = _count("The link’s number of questions", wanted, 1, MOST_QUESTIONS)
    if request.get("questions", length) != length:
        raise ValueError(
            f"The link asks for {shown(request['questions'])} questions, but names {length}. "
            "It may have been cut short, so ask for it again."
        )
    homework = list(map(maker_named, names)) or chosen(
        _choice(request)[0], _level(request), number, length
    )
    questions = []
    for at in range(length):
        questions.append(version(homework, at, request["seed"]).spec())
        yield at / length
    return questions


def _released(chapters: list[str], seed: int, turn: int, words: str) -> Asked | None:
    """Version 0.2 kept the words of the question in hand, and not its name."""
    maker = maker_named(practice_question(chapters, seed, turn).exercise.id)
    return next((each for each in dealt(maker, f"{seed} 0") if each.parts[0].text == words), None)


def _level(request: Json) -> str:
    level: str = request.get("level", "")
    if level and level.title() not in LEVELS:
        raise ValueError(f"The link’s level must be support, core or stretch, not {shown(level)}.")
    return level.title()


def _offer() -> Json:
    lessons = offered()
    first_steps = [slug for slug, each in lessons.items() if each.level == "First steps"]
    return {
        "titles": {slug: each.title for slug, each in lessons.items()},
        "defaults": {"chapters": ",".join(first_steps)},
    }


def _choice(request: Json) -> tuple[list[str], int]:
    chapters = [slug for slug in request["chapters"].split(",") if slug]
    if not chapters:
        raise ValueError("Choose at least one chapter.")
    for slug in chapters:
        if slug not in slugs() or not makers(slug):
            raise ValueError(f"There are no questions for a chapter called {shown(slug)}.")
    return chapters, _count("The link’s seed", request["seed"], 0, _MOST_SEED)


def _count(name: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"{name} must be a whole number from {low:,} to {high:,}.")
    return value
