"""Questions with fresh numbers, for practice and quizzes."""

from dicebook import parts as kit
from dicebook.formats import decimal, listed
from dicebook.puzzles.sticky_dice import choices, expected_score

from .policies import best_choice

_SIDES = (6, 8, 10, 12)
_FACES = range(1, max(_SIDES) + 1)


def _best_choice(name: str, roll: tuple[int, ...], sides: int) -> kit.Exercise | None:
    if roll[0] > sides or list(roll) != sorted(roll, reverse=True):
        return None
    options, best = choices(roll, sides=sides), best_choice(roll, sides)
    pair = f"Two loose dice are worth {decimal(expected_score(2, sides=sides))} with best play. "
    return kit.Exercise(
        name,
        "Warm-up" if len(roll) == 2 else "Practice",
        f"You roll {len(roll)} dice, each numbered 1 to {sides}, and get {listed(roll)}. After "
        "every roll you must freeze at least one die, and roll any others again. Your score is "
        f"their total once all are frozen. {pair if len(roll) > 2 else ''}"
        "If you choose well, how many points do you expect in all?",
        best.value,
        hint="Each choice is worth its frozen dice, plus the average to come from the loose ones.",
        solution=f"One loose die is worth {decimal(expected_score(1, sides=sides), 1)}. From "
        "freezing only the highest die to freezing every one, the choices are worth "
        f"{listed(decimal(option.value) for option in options)}. Freeze the {listed(best.frozen)}.",
        traps=[
            (option.value, f"That freezes the {listed(option.frozen)}. Another choice is better.")
            for option in options
            if not option.best
        ],
        asks="number",
        places=2,
    )


def two_dice(name: str, sides: int, high: int, low: int) -> kit.Exercise | None:
    return _best_choice(name, (high, low), sides)


def three_dice(name: str, sides: int, high: int, middle: int, low: int) -> kit.Exercise | None:
    # Only a middle die that beats the average is a temptation.
    return _best_choice(name, (high, middle, low), sides) if 2 * middle > sides else None


_ROLL = {"sides": _SIDES, "high": _FACES, "low": _FACES}
TWO_DICE = kit.Maker(
    "sticky-dice-choose-of-two", two_dice, _ROLL, called="What to freeze, of two dice"
)
THREE_DICE = kit.Maker(
    "sticky-dice-choose-of-three",
    three_dice,
    _ROLL | {"middle": _FACES},
    called="What to freeze, of three dice",
)
