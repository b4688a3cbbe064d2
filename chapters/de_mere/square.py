"""Pull the winners out of every outcome of two rolls, and the losers are left as a square."""

from collections.abc import Iterator
from itertools import product

from dicebook import parts as kit
from dicebook.formats import out_of
from dicebook.puzzles.de_mere import added_chance, win_chance

_FACES = range(1, 7)
_OUTCOMES = len(_FACES) ** 2


def square() -> Iterator[kit.Stage]:
    wins, added = win_chance(2), added_chance(2)
    grid = "The first roll picks the row, and the second the column."
    yield kit.Stage(_picture(0, f"{grid} Which of the {_OUTCOMES} outcomes win?", []))
    first = kit.Label(6, 282, f"Six first: {len(_FACES)} ways", "exact", "start", 14)
    yield kit.Stage(
        _picture(1, f"The bottom row wins on the first roll: {len(_FACES)} outcomes.", [first]),
        "Pull out the first-roll sixes",
    )
    marks: list[kit.Shape] = [
        first,
        kit.Label(398, 12, f"Six second: {len(_FACES)} ways", "exact", "end", 14),
        kit.Box(336, 232, 62, 36, "wrong", 7),
        kit.Label(398, 282, "Counted twice", "wrong", "end", 14, bold=True),
    ]
    twice = f"Adding says {out_of(added, _OUTCOMES)}, but the corner has been pulled out twice."
    yield kit.Stage(_picture(2, twice, marks), "Now the second-roll sixes")
    losers = (1 - wins) * _OUTCOMES
    marks += [
        kit.Box(2, 26, 322, 192, "plain", 10),
        kit.Label(6, 12, f"No six: 5 × 5 = {losers} ways", anchor="start", size=15, bold=True),
    ]
    verdict = (
        f"The {losers} losers make a perfect square. So the chance of a six is "
        f"{out_of(wins, _OUTCOMES)}, not {out_of(added, _OUTCOMES)}."
    )
    yield kit.Stage(_picture(2, verdict, marks), "Count what is left")


def _picture(pulled: int, summary: str, marks: list[kit.Shape]) -> kit.View:
    """The grid over its `marks`, with the sixes of the first `pulled` rolls drawn apart."""
    shapes = list(marks)
    for roll in product(_FACES, repeat=2):
        down, across = (face == 6 and place < pulled for place, face in enumerate(roll))
        x, y = 63 * roll[1] - 26 + 15 * across, 37 * roll[0] + 11 + 17 * down
        tone: kit.Tone = "exact" if down or across else "plain"
        shapes += kit.roll_at(x, y, roll, 26, tone, key=f"{roll}")
    return [kit.Diagram(summary, 400, 294, shapes)]


TWO_ROLLS = kit.Stages("de-mere-two-rolls", "Every way that two rolls can go", square)
