"""The two parts that belong to no one chapter: mixed practice, and the teacher's quiz."""

from dataclasses import dataclass
from itertools import islice
from zlib import crc32

from dicebook._arguments import shown
from dicebook._kit.paper.lesson import Lesson
from dicebook._kit.paper.maker import makers
from dicebook._kit.paper.mixing import Asked, papers, practice_question
from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook._runtime.catalogue import lesson, slugs, taught
from dicebook._work import Work

MOST_QUESTIONS = 20
MOST_VERSIONS = 200
_MOST_SEED = 999_999_999


@dataclass(frozen=True)
class Practice(Part):
    """One question after another. A request names the `chapters`, a `seed` and the `turn`."""

    def spec(self) -> Json:
        offer = _offer()
        starts = ({**offer["defaults"], "seed": seed, "turn": 0} for seed in range(1, 100))
        hands = (start | self.reply(start) for start in starts)
        return offer | {"first": next(h for h in hands if h["asked"]["level"] == "Warm-up")}

    def reply(self, request: Json) -> Json:
        turn = _count("The turn", request["turn"], 0, 100_000)
        slug, exercise = practice_question(*_choice(request), turn)
        if "text" not in request:
            return {"asked": exercise.spec() | {"chapter": slug}}
        if request["question"] != exercise.question:
            raise ValueError("The book has changed since this was asked. Try the next question.")
        return exercise.reply(request)


@dataclass(frozen=True)
class Quiz(Part):
    """So many `versions` of so many `questions`, with their keys."""

    def spec(self) -> Json:
        offer = _offer()
        offer["defaults"] |= {"questions": "5", "versions": "2"}
        return offer | {"most": {"questions": MOST_QUESTIONS, "versions": MOST_VERSIONS}}

    def reply(self, request: Json) -> Work[Json]:
        length = _count("The number of questions", request["questions"], 1, MOST_QUESTIONS)
        versions = _count("The number of versions", request["versions"], 1, MOST_VERSIONS)
        written = []
        for paper in islice(papers(*_choice(request), length), versions):
            # Printed on a paper and on its key, since the seed would let a student find the key.
            code = crc32(" ".join(asked.exercise.question for asked in paper).encode()) % 100_000
            written.append({"code": f"{code:05}", "questions": list(map(_with_key, paper))})
            yield len(written) / versions
        return {"papers": written}


PRACTICE = Practice("practice")


def offered() -> dict[str, Lesson]:
    """The chapters that have makers."""
    return {slug: lesson(slug) for slug in taught() if makers(slug)}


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


def _with_key(asked: Asked) -> Json:
    slug, exercise = asked
    traps = [[exercise.written(value), turn] for value, turn in exercise.traps]
    return exercise.spec() | {"chapter": slug, "traps": traps}
