"""Questions with fresh numbers, for practice and quizzes."""

from dicebook import parts as kit
from dicebook.formats import power
from dicebook.puzzles.six_six import appear_chances, expected_rolls, mean_gap

from .rules import named

_GAP = "That is the gap between sightings, which may overlap. A fresh start takes longer."
_SHAPES = ((1, 1), (1, 2, 1), (1, 1, 1), (1, 2, 2, 1), (1, 2, 1, 2))


def double_in_three(name: str, sides: int, face: int) -> kit.Exercise:
    pair, faces = (face, face), range(1, sides + 1)
    return kit.Exercise(
        name,
        "Warm-up",
        f"You roll a fair die with {sides} sides, numbered from 1, three times. "
        f"What is the chance of two {face}s in a row?",
        appear_chances(pair, 3, faces=faces)[-1],
        hint="The pair can come first or last. Is any run on both lists?",
        solution=f"Of {sides**3} runs, {sides} begin with the pair and {sides} end with it. "
        f"Three {face}s does both, so take one off.",
        traps=[(2 / mean_gap(pair, faces=faces), f"That counts three {face}s twice.")],
        places=4,
    )


def wait(name: str, sides: int, shape: int) -> kit.Exercise:
    pattern, faces = _SHAPES[shape], range(1, sides + 1)
    lengths = [k for k in range(len(pattern), 0, -1) if pattern[:k] == pattern[-k:]]
    return kit.Exercise(
        name,
        "Practice",
        f"You roll a fair die with {sides} sides, numbered from 1, until you see {named(pattern)} "
        "on consecutive rolls. How many rolls does that take, on average?",
        expected_rolls(pattern, faces=faces),
        hint="Which starts of the pattern are also its end?",
        solution="Add a power for each start that is also the end, the whole pattern included: "
        f"{' + '.join(power(sides, k) for k in lengths)}.",
        traps=[(mean_gap(pattern, faces=faces), _GAP)],
        asks="count",
    )


DOUBLE = kit.Maker(
    "six-six-double",
    double_in_three,
    {"sides": (4, 5, 6, 8, 10), "face": range(1, 5)},
    called="Two in a row, in three rolls",
)
WAIT = kit.Maker(
    "six-six-waiting",
    wait,
    {"sides": (4, 6, 8, 10), "shape": range(len(_SHAPES))},
    called="The mean wait for a pattern",
)
