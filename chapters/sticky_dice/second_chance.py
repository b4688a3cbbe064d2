"""A warm-up: one die, which may be rolled again just once."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, listed
from dicebook.puzzles.sticky_dice import expected_score

_FACES = range(1, 7)


def second_chance(lowest: int) -> kit.View:
    again = expected_score(1)
    worths = {face: Fraction(face) if face >= lowest else again for face in _FACES}
    shapes: list[kit.Shape] = []
    for face, worth in worths.items():
        x, kept = 64 * face - 24, face >= lowest
        shapes += [
            kit.DieAt(x, 26, kit.Die(face, "you" if kept else "faint"), 48),
            kit.Label(x, 64, "keep" if kept else "again", "you" if kept else "faint", size=14),
            kit.Label(x, 86, decimal(worth, 0 if kept else 1), size=17, bold=True),
        ]
    summary = (
        f"You keep a {listed(_FACES[lowest - 1 :], 'or')}. Under each face is the score that it "
        "leads to, on average."
    )
    mean = sum(worths.values(), Fraction(0)) / len(worths)
    return [
        kit.Stats([kit.Stat.number("Your average score", mean, "you")]),
        kit.Diagram(summary, 400, 98, shapes),
    ]


SECOND_CHANCE = kit.Explorable(
    "sticky-dice-second-chance",
    "One die, and one second chance",
    [kit.Slider("lowest", "Lowest face to keep", 6, 1, 6)],
    second_chance,
    "Where should you draw the line?",
)
