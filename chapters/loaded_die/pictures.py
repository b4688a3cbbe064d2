"""The sixty rolls, thirty fair dice in the dock, and Weldon's throws."""

from collections.abc import Iterator, Sequence

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.loaded_die import WELDON, some_face_chance
from dicebook.puzzles.pepys import six_chances

from .rules import EVIDENCE, FACES, ROLLS, TOP, Counts, roll, top_face

_DOCK, _ACROSS, _PER_ROLL = 30, 6, 2.4
_TYPICAL_SEED = 77  # Its convictions are the expected numbers, to the nearest die.


def tally(summary: str, counts: Counts, tone: kit.Tone) -> kit.Diagram:
    """A bar over each face, with the tallest in `tone`."""
    shapes: list[kit.Shape] = []
    for face, count in zip(FACES, counts, strict=True):
        x, height = 60 * face - 10, 76 * count / max(1, *counts)
        own: kit.Tone = tone if count == max(counts) > 0 else "faint"
        shapes.append(kit.Box(x - 17, 96 - height, 34, height, own, 0, solid=True))
        shapes += [
            kit.Label(x, 86 - height, str(count), size=15),
            kit.DieAt(x, 118, kit.Die(face), 34),
        ]
    return kit.Diagram(summary, 400, 138, shapes)


def evidence() -> kit.View:
    shapes: list[kit.Shape] = []
    for face, count in zip(FACES, EVIDENCE, strict=True):
        die, y = kit.Die(face, "you" if count == TOP else "plain"), 25 * face - 12
        shapes += [kit.DieAt(12 + 23 * place, y, die, 22) for place in range(count)]
        shapes.append(kit.Label(14 + 23 * count, y, str(count), die.tone, size=15, bold=True))
    return [kit.Diagram(f"Sixty rolls, sorted by face. The threes run to {TOP}.", 400, 152, shapes)]


def dock() -> Iterator[kit.Stage]:
    roller = kit.Roller(_TYPICAL_SEED)
    dice = [roll(roller, ROLLS) for _ in range(_DOCK)]
    yield kit.Stage(_dock(dice, [top_face(EVIDENCE)], TOP, "Watch only the threes"))
    yield kit.Stage(_dock(dice, FACES, TOP, "Watch every face"), "Look at the other faces too")
    fair = next(n for n in range(TOP, ROLLS) if 20 * some_face_chance(ROLLS, n) <= 1)
    words = f"Watch every face, but raise the line from {TOP}"
    yield kit.Stage(_dock(dice, FACES, fair, words), "Raise the line")


def _dock(dice: Sequence[Counts], watched: Sequence[int], line: int, words: str) -> kit.View:
    shapes: list[kit.Shape] = []
    guilty = [any(counts[face - 1] >= line for face in watched) for counts in dice]
    for number, counts in enumerate(dice):
        row, column = divmod(number, _ACROSS)
        left, floor = 8 + 66 * column, 56 + 60 * row
        if guilty[number]:
            shapes.append(kit.Box(left - 5, floor - 54, 63, 58, "wrong", 5))
        for face, count in zip(FACES, counts, strict=True):
            height = _PER_ROLL * count * (face in watched)
            tone: kit.Tone = "wrong" if count >= line else "faint"
            bar = (left + 9 * (face - 1), floor - height, 8, height)
            if height:
                shapes.append(kit.Box(*bar, tone, 0, solid=True, key=f"{number}-{face}"))
        y = floor - _PER_ROLL * line
        shapes.append(kit.Path([(left, y), (left + 53, y)], "you", 1.5, key=str(number)))
        shapes.append(kit.Path([(left, floor), (left + 53, floor)], "faint", 1))
    reach = plural(sum(guilty), "reaches", "reach")
    summary = f"{words}: of {_DOCK} fair dice, {reach} the line at {line}."
    return [kit.Diagram(summary, 400, 302, shapes)]


def weldon() -> Iterator[kit.Stage]:
    fair = [sum(WELDON) * chance for chance in six_chances(12, chance="1/3").values()]
    x = kit.Axis("Fives and sixes in a throw", (-0.6, 12.6), whole=True)
    bars = kit.Bars(list(enumerate(WELDON)), "you", "Weldon’s dice")
    dots = kit.Dots(list(enumerate(fair)), "exact", "Fair dice", 4)
    summary = "By eye, Weldon’s throws fit fair dice almost perfectly."
    yield kit.Stage([kit.Chart(summary, x, kit.Axis("Throws"), [bars, dots])])
    gaps = [seen - due for seen, due in zip(WELDON, fair, strict=True)]
    bars = kit.Bars(list(enumerate(gaps)), "you", "Weldon’s dice")
    summary = "The gaps lean one way: too few low throws, and too many high ones."
    y = kit.Axis("Throws more than expected")
    chart = kit.Chart(summary, x, y, [bars, kit.Rule(0, "exact", "Fair dice")])
    yield kit.Stage([chart], "Take away what fair dice expect")


EXHIBIT = kit.Picture("loaded-die-evidence", evidence)
DOCK = kit.Stages("loaded-die-dock", "Thirty fair dice, sixty rolls each", dock)
WELDONS = kit.Stages("loaded-die-weldon", "Weldon’s twelve dice", weldon)
