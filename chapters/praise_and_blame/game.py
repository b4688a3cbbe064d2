"""Be the instructor: have a word with each pilot who stands out, and watch the next flight."""

from dataclasses import dataclass
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, plural
from dicebook.parts import props

from . import airfield
from .rules import BAD, GOOD, Pilot, picked

_SAID = {"praised": "Beautifully flown!", "scolded": "Call that flying?"}
RUN = 20


@dataclass(frozen=True)
class Field:
    """A pilot who is waiting for a word, or else the pilots of the last press and their words."""

    waiting: Pilot | None = None
    coached: tuple[tuple[Pilot, str], ...] = ()


def step(field: Field, action: str, roller: kit.Roller) -> Field:
    if field.waiting and action in _SAID:
        return Field(coached=((field.waiting.fly(roller), action),))
    if action == "run":
        pilots = [picked(roller, scores).fly(roller) for scores in (BAD, GOOD) * (RUN // 2)]
        return Field(coached=tuple((pilot, _deserved(pilot)) for pilot in pilots))
    return Field(picked(roller, [*BAD, *GOOD]))


def outcome(field: Field) -> list[kit.Outcome] | None:
    return [
        kit.Outcome(pilot.change, f"{'Good' if pilot.scores[0] in GOOD else 'Bad'} flight, {word}")
        for pilot, word in field.coached
    ] or None


def pooled(field: Field) -> list[kit.Outcome]:
    """The class praises only good flights, and scolds only bad ones."""
    return [kit.Outcome(p.change, word) for p, word in field.coached if word == _deserved(p)]


def won(field: Field) -> bool | None:
    change = field.coached[0][0].change
    return change > 0 if change and len(field.coached) == 1 else None


def view(field: Field) -> kit.View:
    pilot, word = field.coached[-1] if field.coached else (field.waiting, "")
    mood: props.Mood = "glad" if word == "praised" else "cross" if word else "calm"
    shapes: list[kit.Shape] = [airfield.FIELD, airfield.instructor(mood), airfield.TOWER]
    shapes += airfield.flights(pilot) if pilot else [airfield.PARKED]
    if len(field.coached) > 1:
        lines = "\n".join(f"{word.capitalize()}: {_mean(field, word)}" for word in _SAID)
        shapes.append(kit.Group([props.sign(0, 0, lines, size=16)], 200, 40, fleeting=True))
    elif word:
        shapes.append(airfield.shout(_SAID[word]))
        if (better := won(field)) is not None:
            verdict = "Better" if better else "Worse"
            shapes.append(props.banner(80, 28, verdict, won=better, wait=0.8))
    moves = [kit.Button("Send up a pilot", "next", primary=True), kit.Button(f"Coach {RUN}", "run")]
    if field.waiting:
        due, words = _deserved(field.waiting), {"Praise": "praised", "Scold": "scolded"}
        moves = [kit.Button(label, word, primary=word == due) for label, word in words.items()]
    return [kit.Place(_news(field), props.WIDTH, airfield.HEIGHT, shapes), kit.Buttons(moves)]


def _news(field: Field) -> str:
    if field.waiting:
        score = field.waiting.scores[0]
        return f"A {'superb' if score in GOOD else 'dreadful'} flight: {score}. What do you say?"
    if not field.coached:
        return "Only the best and the worst flights are sent to you."
    if len(field.coached) > 1:
        praised, scolded = (_mean(field, word) for word in _SAID)
        return f"On average, the praised change by {praised}, and the scolded by {scolded}."
    ((pilot, _),) = field.coached
    points = plural(abs(pilot.change), "point")
    result = f"{points} {'better' if pilot.change > 0 else 'worse'}" if pilot.change else "the same"
    return f"The next flight scores {pilot.scores[1]}: {result}."


def _mean(field: Field, word: str) -> str:
    changes = [pilot.change for pilot, said in field.coached if said == word]
    return "+" * (sum(changes) > 0) + decimal(Fraction(sum(changes), len(changes)), 1)


def _deserved(pilot: Pilot) -> str:
    return "praised" if pilot.scores[0] in GOOD else "scolded"


GAME = kit.Game(
    "praise-and-blame-game",
    "The flying school",
    Field(),
    step,
    view,
    outcome,
    unit="points gained",
    pooled=pooled,
    won=won,
)
