"""Change the die, and the faces that a kept run may hold."""

from dicebook import parts as kit
from dicebook.formats import percent
from dicebook.puzzles import all_even

_MOST_SIDES = 12
_LONGEST = 8
_LENGTH = kit.Axis(
    "Rolls in the run", (0.4, _LONGEST + 0.6), [(n, str(n)) for n in range(1, _LONGEST + 1)]
)


def allowed_faces(sides: int, count: int) -> list[int]:
    """So many faces below the top one, or all that there are. Evens come first."""
    return [*range(2, sides, 2), *range(1, sides, 2)][:count]


def any_die(sides: int, allowed: int) -> kit.View:
    faces = allowed_faces(sides, allowed)
    mean = all_even.expected_rolls(sides=sides, allowed=faces)
    smaller = all_even.smaller_die_rolls(sides=sides, allowed=faces)
    kept = all_even.kept_chance(sides=sides, allowed=faces)
    stats = [
        kit.Stat.number("Mean kept run", mean, "exact"),
        kit.Stat.number("The smaller die says", smaller, "wrong"),
        kit.Stat.chance("Runs kept", kept),
    ]
    if allowed > len(faces):
        summary = f"This die can allow only {len(faces)} of its faces."
    else:
        summary = f"A run is settled by {sides - len(faces)} of the {sides} faces."
    charts = kit.Row([[_all_runs(sides, faces)], [_kept_runs(sides, faces)]])
    return [kit.Stats(stats), kit.Text(summary), charts]


def _all_runs(sides: int, faces: list[int]) -> kit.Chart:
    rows = all_even.lengths(_LONGEST, sides=sides, allowed=faces)
    return kit.Chart(
        f"Of the runs of one roll, all are kept. Of those of two, {percent(rows[1].survives, 0)}, "
        f"and of three, {percent(rows[2].survives, 0)}.",
        _LENGTH,
        kit.Axis("Share of all runs", percent=True),
        [
            kit.Bars([(row.rolls, row.chance) for row in rows], "faint", "Thrown away"),
            kit.Bars([(row.rolls, row.chance * row.survives) for row in rows], "exact", "Kept"),
        ],
        height=210,
    )


def _kept_runs(sides: int, faces: list[int]) -> kit.Chart:
    rows = all_even.lengths(_LONGEST, sides=sides, allowed=faces)
    smaller = all_even.smaller_die_chances(_LONGEST, sides=sides, allowed=faces)
    return kit.Chart(
        f"A single roll makes up {percent(rows[0].given_kept, 0)} of the kept runs. "
        f"The smaller die says {percent(smaller[1], 0)}.",
        _LENGTH,
        kit.Axis("Share of kept runs", (0, 1), percent=True),
        [
            kit.Bars([(row.rolls, row.given_kept) for row in rows], "exact", "Kept"),
            kit.Line(list(smaller.items()), "wrong", "Smaller die", dots=True),
        ],
        height=210,
    )


ANY_DIE = kit.Explorable(
    "all-even-any-die",
    "Roll until the top face",
    [
        kit.Slider("sides", "Sides", 6, 2, _MOST_SIDES),
        kit.Slider("allowed", "Faces allowed on the way", 2, 0, _MOST_SIDES - 1),
    ],
    any_die,
    "For any die, there are two settings at which the smaller die gets the answer right. Which "
    "are they, and why? And with two faces allowed, do more sides lengthen or shorten kept runs?",
)
