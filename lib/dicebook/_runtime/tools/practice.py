"""Mixed practice, which belongs to no one chapter."""

from dataclasses import dataclass

from dicebook._arguments import shown
from dicebook._kit.paper.lesson import Lesson
from dicebook._kit.paper.maker import makers
from dicebook._kit.paper.mixing import practice_question
from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook._runtime.catalogue import lesson, slugs, taught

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
