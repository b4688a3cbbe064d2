"""Questions with fresh numbers, for practice and quizzes."""

from dicebook import parts as kit
from dicebook.formats import listed, percent
from dicebook.puzzles.loaded_die import chi_square, named_face_chance, some_face_chance

UNDIVIDED = "That is the sum of the squared gaps. Divide it by the expected count."


def some_face(name: str, sides: int, rolls: int, spare: int) -> kit.Exercise | None:
    count = rolls // 2 + 1 + spare  # Over half, so that two faces cannot both do it.
    named = named_face_chance(rolls, count, sides=sides)
    if named < 0.002:
        return None
    return kit.Exercise(
        name,
        "Practice",
        f"You roll a fair die with {sides} sides {rolls} times. What is the chance that some "
        f"face, no matter which, comes up at least {count} times?",
        some_face_chance(rolls, count, sides=sides),
        hint="Find the chance for one named face. Can two faces both do it?",
        solution=f"One named face does it {percent(named, 3)} of the time. There are too few rolls "
        f"for two faces to do it together, so multiply by {sides}.",
        traps=[(named, "That is for one named face. Any of them will do.")],
    )


def score(name: str, expected: int, high: int, low: int) -> kit.Exercise:
    counts = [expected + gap for gap in (-low, high, low - high + 1, -1)]
    squares = chi_square(counts) * expected
    return kit.Exercise(
        name,
        "Warm-up",
        f"The faces of a four-sided die come up {listed(counts)} times. "
        "What is its chi-square score, as a test of whether it is fair?",
        chi_square(counts),
        hint="Square each gap from the expected count, add them, and divide by the expected count.",
        solution=f"Each face expects {expected}. The squared gaps add up to {squares}, "
        f"so the score is {squares} ÷ {expected}.",
        traps=[(squares, UNDIVIDED)],
        asks="number",
        places=2,
    )


SOME_FACE = kit.Maker(
    "loaded-die-some-face",
    some_face,
    {"sides": (4, 6, 8, 10), "rolls": range(3, 8), "spare": (0, 1)},
    called="Some face comes up often",
)
SCORING = kit.Maker(
    "loaded-die-scoring",
    score,
    {"expected": (10, 20, 25), "high": range(4, 8), "low": (2, 3, 4)},
    called="Work out a chi-square score",
)
