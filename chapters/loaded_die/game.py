"""Judge a die that may be loaded, with a tempting statistic to hand."""

from dataclasses import dataclass, replace
from operator import add

from dicebook import parts as kit
from dicebook.formats import percent
from dicebook.puzzles.loaded_die import named_face_chance

from .pictures import tally
from .rules import SHEET_ROLLS, SHEET_TOP, Counts, hand_over, roll, top_face

_MORE, _MOST_ROLLS = 12, 1200
_FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")


@dataclass(frozen=True)
class Trial:
    heavy: int | None = None
    counts: Counts = (0,) * 6
    first_counts: Counts = ()
    accused: bool | None = None


def step(trial: Trial, action: str, roller: kit.Roller) -> Trial:
    if action == "new":
        heavy = hand_over(roller)
        counts = roll(roller, SHEET_ROLLS, heavy)
        return Trial(heavy, counts, counts)
    if action == "roll":
        more = roll(roller, _MORE, trial.heavy)
        return replace(trial, counts=tuple(map(add, trial.counts, more)))
    return replace(trial, accused=action == "accuse")


def outcome(trial: Trial) -> kit.Outcome | None:
    if trial.accused is None:
        return None
    return kit.Outcome(
        trial.accused == bool(trial.heavy), "Loaded dice" if trial.heavy else "Fair dice"
    )


def view(trial: Trial) -> kit.View:
    rolls, top = sum(trial.counts), max(trial.counts)
    leaders = _FACES[top_face(trial.counts) - 1]
    sitting = rolls > 0 and trial.accused is None
    summary = "The die has not been rolled yet."
    if rolls:
        summary = f"After {rolls:,} rolls, the top count is {top}, for the {leaders}."
    news = kit.Text("Two dice in three are fair. The rest give one face a double share.")
    if sitting:
        chance = percent(named_face_chance(rolls, top), 1)
        news = kit.Text(f"A fair die gives {top} or more {leaders} {chance} of the time.")
    elif rolls:
        news = _truth(trial)
    first = kit.Button("Roll a new die", "new", primary=True)
    if sitting:
        first = kit.Button(
            f"Roll {_MORE} more", "roll" if rolls < _MOST_ROLLS else "", primary=True
        )
    verdicts = [kit.Button(word, word.lower() if sitting else "") for word in ("Accuse", "Acquit")]
    return [tally(summary, trial.counts, "you"), news, kit.Buttons([first, *verdicts])]


def _truth(trial: Trial) -> kit.Text:
    if trial.heavy:
        fate = "you caught it" if trial.accused else "it got away"
        return kit.Text(f"It was loaded towards {trial.heavy}, and {fate}.")
    if trial.accused:
        return kit.Text("It was fair. You have convicted an innocent die.", "wrong")
    return kit.Text("It was fair, and you let it go.")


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
