"""Which runs are thrown away, and what each face does to a run."""

from itertools import product

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules
from .faces import run_dice

_LONGEST = 3
_ACROSS, _DOWN, _PER_ROW = 80, 31, 5


def sieve() -> kit.View:
    shapes: list[kit.Shape] = []
    y = 10
    for length in range(1, _LONGEST + 1):
        runs = [(*lead, rules.SIX) for lead in product(range(1, rules.SIX), repeat=length - 1)]
        kept = [run for run in runs if rules.score(run)]
        shapes.append(
            kit.Label(4, y, f"Runs of {plural(length, 'roll')}", "plain", "start", 14, True)
        )
        shapes.append(
            kit.Label(396, y, f"{len(kept)} of {len(runs)} kept", "exact", "end", 14, True)
        )
        shapes.append(kit.Path([(4, y + 11), (396, y + 11)], "faint", 1))
        for place, run in enumerate(runs):
            left, middle = _ACROSS * (place % _PER_ROW), y + _DOWN * (1 + place // _PER_ROW)
            for roll, die in enumerate(run_dice(run, "exact")):
                shapes.append(kit.DieAt(left + 16 + 23.5 * roll, middle, die, 23))
        y = middle + 38
    summary = "Of all the possible runs of each length, a smaller and smaller share is kept."
    return [kit.Diagram(summary, 400, y - 22, shapes)]


def endings() -> kit.View:
    """The faces of a die, in a line for each thing that a face can do to a run."""
    allowed = [face for face in range(1, rules.SIX) if not rules.spoils(face)]
    lines: list[tuple[str, list[int], kit.Tone]] = [
        ("Roll again", allowed, "faint"),
        ("Settled: keep", [rules.SIX], "exact"),
        ("Settled: throw away", list(filter(rules.spoils, range(1, rules.SIX))), "plain"),
    ]
    shapes: list[kit.Shape] = [kit.Box(1, 42, 398, 76, "faint", 8)]
    for y, (name, faces, tone) in zip((20, 62, 98), lines, strict=True):
        shapes.append(kit.Label(8, y, name, anchor="start"))
        shapes += [kit.DieAt(160 + 34 * n, y, kit.Die(f, tone), 32) for n, f in enumerate(faces)]
    summary = f"{rules.SIX - len(allowed)} of the {rules.SIX} faces settle the fate of a run."
    return [kit.Diagram(summary, 400, 120, shapes)]


SIEVE = kit.Picture("all-even-sieve", sieve)
ENDINGS = kit.Picture("all-even-endings", endings)
