"""Two ways to be rid of odd rolls: rub them out, or throw their whole runs away."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, plural

from . import rules
from .faces import run_dice

# Made up, so that every face comes up equally often.
_AFTERNOON = (
    (3, 2, 5, 1, 4, 6),
    (6,),
    (2, 5, 3, 3, 4, 1, 2, 5, 4, 1, 4, 6),
    (5, 2, 3, 6),
    (4, 1, 1, 3, 2, 5, 6),
    (5, 4, 3, 1, 2, 6),
)
_SEED = 24  # a typical batch: a quarter of its runs are kept
_RUNS, _STOREY = 20, 19

Numbered = list[tuple[int, int]]


def afternoon() -> Iterator[kit.Stage]:
    places = iter(range(sum(map(len, _AFTERNOON))))
    runs = [[(next(places), face) for face in run] for run in _AFTERNOON]
    rolls = [roll for run in runs for roll in run]
    evens = [[(place, face) for place, face in run if not rules.spoils(face)] for run in runs]
    fair = f"Imagine {len(rolls)} rolls in which every face gets its fair share."
    yield kit.Stage(_rows([rolls[at : at + 12] for at in range(0, len(rolls), 12)], fair))
    yield kit.Stage(_rows(runs, _shared_out(runs, "rolls"), counted=True), "Cut after each six")
    rubbed = _rows(evens, _shared_out(evens, "even rolls"), counted=True)
    yield kit.Stage(rubbed, "Cross out the odd numbers")


def _shared_out(runs: Sequence[Numbered], what: str) -> str:
    rolls = sum(map(len, runs))
    return f"{rolls} {what} make {len(runs)} runs: {Fraction(rolls, len(runs))} rolls a run."


def _rows(rows: Sequence[Numbered], summary: str, *, counted: bool = False) -> kit.View:
    shapes: list[kit.Shape] = []
    left = 48 if counted else 32
    for row, rolls in enumerate(rows):
        y = 104 + 34 * (row - (len(rows) - 1) / 2)
        for column, (place, face) in enumerate(rolls):
            die = kit.Die(face, "you" if face == rules.SIX else "plain")
            shapes.append(kit.DieAt(left + 30.5 * column, y, die, 29, key=f"{place}"))
        if counted:
            shapes.append(kit.Label(24, y, str(len(rolls)), "plain", "end", 16, bold=True))
    return [kit.Diagram(summary, 400, 208, shapes)]


def towers() -> Iterator[kit.Stage]:
    roller = kit.Roller(_SEED)
    runs = [rules.play_run(roller) for _ in range(_RUNS)]
    kept = [run for run in runs if rules.score(run)]
    dice = [run_dice(run, "sim") for run in runs]
    as_rolled = [20.0 * column + 10 for column in range(_RUNS)]
    plain = [[kit.Die(face) for face in run] for run in runs]
    asked = f"{_RUNS} runs, each stacked from the ground up to its six. Which will be kept?"
    yield kit.Stage(_skyline(plain, as_rolled, asked, []))

    key = _key(16, kit.Die(3, "you"), "an odd roll")
    odd = [[kit.Die(f, "you" if rules.spoils(f) else "plain") for f in run] for run in runs]
    yield kit.Stage(
        _skyline(odd, as_rolled, "One odd roll is enough to spoil a whole tower.", key),
        "Find the odd rolls",
    )

    key = _key(16, kit.Die(3), "an odd roll")
    key += [
        *_key(42, kit.Die(2, "faint"), "lost along with it"),
        *_key(68, kit.Die(2, "sim"), "kept"),
    ]
    left = f"Only {len(kept)} of the {_RUNS} runs are left. What do they have in common?"
    yield kit.Stage(_skyline(dice, as_rolled, left, key), "Throw those runs away")

    order = sorted(range(_RUNS), key=lambda n: (runs[n] not in kept, len(runs[n])))
    lined_up = [19.2 * order.index(n) + (10 if runs[n] in kept else 25) for n in range(_RUNS)]
    ground = _ground(dice)
    key += [
        kit.Label(48, ground + 14, f"{len(kept)} kept", "sim", size=14, bold=True),
        kit.Label(256, ground + 14, f"{_RUNS - len(kept)} thrown away", "faint", size=14),
    ]
    mean = decimal(Fraction(sum(map(len, runs)), _RUNS), 1)
    verdict = (
        f"All {_RUNS} runs, stacked up to their sixes, average {mean} rolls. "
        f"No kept run has more than {plural(max(map(len, kept)), 'roll')}."
    )
    yield kit.Stage(_skyline(dice, lined_up, verdict, key), "Line them up")


def _ground(dice: Sequence[list[kit.Die]]) -> int:
    return _STOREY * max(map(len, dice)) + 2


def _skyline(
    dice: Sequence[list[kit.Die]], xs: list[float], summary: str, key: list[kit.Shape]
) -> kit.View:
    ground = _ground(dice)
    shapes: list[kit.Shape] = [kit.Path([(0, ground), (400, ground)], "faint", 1), *key]
    for run, (tower, x) in enumerate(zip(dice, xs, strict=True)):
        for storey, die in enumerate(tower):
            y = ground - 1 - _STOREY * (storey + 0.5)
            shapes.append(kit.DieAt(x, y, die, _STOREY - 0.5, key=f"{run}.{storey}"))
    return [kit.Diagram(summary, 400, ground + 26, shapes)]


def _key(y: float, die: kit.Die, words: str) -> list[kit.Shape]:
    return [kit.DieAt(10, y, die, _STOREY), kit.Label(26, y, words, anchor="start", size=14)]


AFTERNOON = kit.Stages("all-even-afternoon", "Share the rolls out", afternoon)
TOWERS = kit.Stages("all-even-towers", "Which runs survive?", towers)
