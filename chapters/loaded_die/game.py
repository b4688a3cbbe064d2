"""Judge a die that may be loaded, with a tempting statistic to hand."""

from dataclasses import dataclass, replace
from operator import add

from dicebook import parts as kit
from dicebook.formats import percent
from dicebook.parts import props
from dicebook.puzzles.loaded_die import named_face_chance

from . import court
from .rules import SHEET_ROLLS, SHEET_TOP, Counts, counted, hand_over, throw, top_face

_MORE, _MOST_ROLLS = 12, 1200
_FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")


@dataclass(frozen=True)
class Trial:
    heavy: int | None = None
    counts: Counts = (0,) * 6
    first_counts: Counts = ()
    last: tuple[int, ...] = ()
    accused: bool | None = None


def step(trial: Trial, action: str, roller: kit.Roller) -> Trial:
    if action == "new":
        heavy = hand_over(roller)
        rolled = throw(roller, SHEET_ROLLS, heavy)
        return Trial(heavy, counted(rolled), counted(rolled), rolled[-_MORE:])
    if action == "roll":
        rolled = throw(roller, _MORE, trial.heavy)
        return replace(trial, counts=tuple(map(add, trial.counts, counted(rolled))), last=rolled)
    return replace(trial, accused=action == "accuse")


def outcome(trial: Trial) -> kit.Outcome | None:
    if trial.accused is None:
        return None
    return kit.Outcome(
        trial.accused == bool(trial.heavy), "Loaded dice" if trial.heavy else "Fair dice"
    )


def view(trial: Trial) -> kit.View:
    rolls, ended = sum(trial.counts), outcome(trial)
    sitting = rolls > 0 and not ended
    shapes: list[kit.Shape] = [
        court.ROOM,
        *court.dock(on_trial=sitting, accused=trial.accused, loaded=bool(ended and trial.heavy)),
        court.gavel(struck=bool(ended)),
        *court.board(trial.counts),
        *court.exhibits(trial.last, thrown=sitting),
    ]
    if not rolls:
        shapes.append(kit.DieAt(200, 210, kit.Die(3), 46))
    if ended:
        words = "A just verdict" if ended.score else "A wrong verdict"
        shapes.append(props.banner(200, 228, words, won=bool(ended.score), wait=0.4))
    first = kit.Button("Roll a new die", "new", primary=True)
    if sitting:
        more = "roll" if rolls < _MOST_ROLLS else ""
        first = kit.Button(f"Roll {_MORE} more", more, primary=True)
    verdicts = [kit.Button(word, word.lower() if sitting else "") for word in ("Accuse", "Acquit")]
    place = kit.Place(_news(trial), props.WIDTH, court.HEIGHT, shapes, first.action)
    return [place, kit.Buttons([first, *verdicts])]


def _news(trial: Trial) -> str:
    rolls, top = sum(trial.counts), max(trial.counts)
    if not rolls:
        return "Two dice in three are fair. The rest give one face a double share."
    if trial.accused is None:
        chance, leaders = named_face_chance(rolls, top), _FACES[top_face(trial.counts) - 1]
        return (
            f"{top} {leaders} in {rolls:,} rolls. "
            f"A fair die gives that many or more {percent(chance, 1)} of the time."
        )
    if trial.heavy:
        fate = "you caught it" if trial.accused else "it got away"
        return f"It was loaded towards {trial.heavy}, and {fate}."
    if trial.accused:
        return "It was fair. You have convicted an innocent die."
    return "It was fair, and you let it go."


def standing(trials: int, right: int) -> str:
    return f"Right verdicts: {right} of {trials}. Below, a win is a right verdict."


def pooled(trial: Trial) -> list[kit.Outcome]:
    """A fair die's first rolls make one sheet of the class experiment, with the six named."""
    if trial.heavy:
        return []
    sheet = trial.first_counts
    return [
        kit.Outcome(sheet[-1] >= SHEET_TOP, "named"),
        kit.Outcome(max(sheet) >= SHEET_TOP, "any"),
    ]


GAME = kit.Game(
    "loaded-die-game", "You be the judge", Trial(), step, view, outcome, "", standing, pooled
)
