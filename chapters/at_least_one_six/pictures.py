"""The 36 rolls, crossed out and lined up after each kind of news."""

from collections import Counter
from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.puzzles.at_least_one_six import Roll, all_sixes_chance, news_by_roll

from .rules import DICE, SIX

_ROLLS = news_by_roll("asked")
_YESES = [roll for roll, news in _ROLLS.items() if news]
_DOUBLE = (SIX,) * DICE
_HALF, _TALL, _FACE = 30, 34, 26
# The rows close up to make room for the line beneath them.
_ROOMY, _CLOSE, _LINE = 56, 39, 262


def asked() -> Iterator[kit.Stage]:
    noes = len(_ROLLS) - len(_YESES)
    yield kit.Stage(
        _picture(
            f"The {len(_ROLLS)} rolls. The left die picks the row, and the right die the column.",
            [shape for roll in _ROLLS for shape in _tile(roll, _ROOMY, "plain")],
        )
    )
    yield kit.Stage(
        _picture(f"“Yes” rules out the {noes} rolls that have no six.", _grid(_ROOMY)),
        "Cross out every no",
    )
    shapes = _grid(_CLOSE)
    for place, roll in enumerate(_YESES):
        x, tone = 3 + 36 * place, _tone(roll)
        shapes.append(kit.Box(x, _LINE, _TALL, 2 * _HALF, tone, 7, key=f"{roll}/kept"))
        for at, face in enumerate(roll):
            y = _LINE + _HALF * (at + 0.5)
            shapes.append(kit.DieAt(x + 17, y, _die(face, tone), _FACE, key=f"{roll}{at}/kept"))
    shapes.append(_share(f"1 roll in {len(_YESES)}"))
    summary = f"Of the {len(_YESES)} rolls that are left, only the corner has two sixes."
    yield kit.Stage(_picture(summary, shapes), "Line up what is left")


def glimpsed() -> Iterator[kit.Stage]:
    yield kit.Stage(_picture(f"The same {len(_YESES)} rolls have a six in them.", _grid(_ROOMY)))
    summary = "Half of the time you glimpse the left die, and half of the time the right."
    yield kit.Stage(_picture(summary, _halves(_ROOMY, crossed=False)), "Split each roll in two")
    summary = "A single six loses half of its tile. The double six keeps both halves."
    yield kit.Stage(_picture(summary, _halves(_ROOMY)), "Cross out the misses")
    shapes = _halves(_CLOSE)
    sixes = [(roll, at) for roll in _YESES for at in range(DICE) if roll[at] == SIX]
    for place, (roll, at) in enumerate(sixes):
        x, y, tone = 3 + 33 * place, _LINE + 26, _tone(roll)
        shapes.append(kit.Box(x, y, _HALF, _TALL, tone, 7, key=f"{roll}/{at}/kept"))
        shapes.append(kit.DieAt(x + 15, y + 17, kit.Die(SIX, tone), _FACE, key=f"{roll}{at}/kept"))
    shapes.append(_share(f"{DICE} halves in {len(sixes)}"))
    summary = (
        f"Of the {len(sixes)} halves that show you a six, {DICE} belong to the double six. "
        f"Its share has grown to {all_sixes_chance('glimpsed')}."
    )
    yield kit.Stage(_picture(summary, shapes), "Line up what is left")


def _grid(pitch: float) -> list[kit.Shape]:
    return [shape for roll in _ROLLS for shape in _tile(roll, pitch, _tone(roll))]


def _tile(roll: Roll, pitch: float, tone: kit.Tone) -> Iterator[kit.Shape]:
    x, y = _corner(roll, pitch)
    if tone != "faint":
        yield kit.Box(
            x, y, 2 * _HALF, _TALL, "faint" if tone == "plain" else tone, 7, key=f"{roll}"
        )
    for at, face in enumerate(roll):
        yield kit.DieAt(x + _HALF * (at + 0.5), y + 17, _die(face, tone), _FACE, key=f"{roll}{at}")
    if tone == "faint":
        yield _stroke(x, y, 2 * _HALF, "faint", f"{roll}")


def _halves(pitch: float, *, crossed: bool = True) -> list[kit.Shape]:
    """The grid, with each roll that has a six split by the die that you glimpse."""
    shapes = [s for roll in _ROLLS if roll not in _YESES for s in _tile(roll, pitch, "faint")]
    for roll in _YESES:
        left, top = _corner(roll, pitch)
        for at, face in enumerate(roll):
            y = top + (pitch - _CLOSE) * (at - 0.5) * 0.7  # The halves part, where there is room.
            x, missed = left - 1 + (_HALF + 2) * at, crossed and face != SIX
            tone: kit.Tone = "faint" if missed else _tone(roll)
            shapes.append(kit.Box(x, y, _HALF, _TALL, tone, 7, key=f"{roll}/{at}"))
            shapes.append(kit.DieAt(x + 15, y + 17, _die(face, tone), _FACE, key=f"{roll}{at}"))
            if missed:
                shapes.append(_stroke(x, y, _HALF, "plain", f"{roll}{at}"))
    return shapes


def _corner(roll: Roll, pitch: float) -> tuple[float, float]:
    return 2.5 + 67 * (roll[1] - 1), pitch - _TALL - 3 + pitch * (roll[0] - 1)


def _tone(roll: Roll) -> kit.Tone:
    return "you" if roll == _DOUBLE else "exact" if roll in _YESES else "faint"


def _die(face: int, tone: kit.Tone) -> kit.Die:
    return kit.Die(face, tone if face == SIX or tone == "faint" else "plain")


def _stroke(x: float, y: float, width: float, tone: kit.Tone, key: str) -> kit.Path:
    return kit.Path([(x + 1, y + _TALL - 3), (x + width - 1, y + 3)], tone, 2, key=key)


def _share(share: str) -> kit.Label:
    return kit.Label(397, _LINE + 75, f"The double six: {share}", "you", "end", 16, bold=True)


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, 400, _LINE + 88, shapes)]


def table() -> kit.View:
    counts = Counter((left == SIX, right == SIX) for left, right in _ROLLS)
    cells = [[counts[left, right] for right in (True, False)] for left in (True, False)]
    names = ["six", "not six"]
    figure = kit.two_way(
        f"Three of the four cells get a yes. Between them they hold {len(_YESES)} rolls.",
        names,
        names,
        cells,
        row_label="Left die",
        column_label="Right die",
        totals=True,
        shaded=[(0, 0), (0, 1), (1, 0)],
        struck=[(1, 1)],
    )
    return [figure]


TABLE = kit.Picture("at-least-one-six-table", table)
ASKED = kit.Stages("at-least-one-six-asked", "What does a yes leave standing?", asked)
GLIMPSED = kit.Stages("at-least-one-six-glimpsed", "What does a glimpse leave standing?", glimpsed)
