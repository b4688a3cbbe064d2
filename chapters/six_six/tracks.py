"""Two tracks of three squares, alike but for one arrow."""

from collections.abc import Iterator
from math import cos, pi, sin

from dicebook import parts as kit
from dicebook.puzzles.six_six import expected_rolls

from .rules import PAIRS, SIX_FIVE, SIX_SIX, Run, named

_START, _SIX, _DONE = 48, 200, 352
_MIDDLE: dict[Run, int] = {SIX_SIX: 72, SIX_FIVE: 232}
_HALF, _POINTS = 26, 24

_STEPS = (
    ("", "Each track needs a 6, and then one more face. So far they are the same."),
    (
        "Roll a 6, then a low number",
        "After a 6, anything from 1 to 4 sends both back to the start.",
    ),
    ("Miss 6-6 with a 5", "One face is left on each track. A 5 is no use to 6-6: back it goes."),
    ("Miss 6-5 with a 6", "This miss is itself a 6, so you keep your place and try again."),
    (
        "Count the rolls to go",
        "The tracks differ by one arrow. On the first, every miss sends you back. On the second, "
        "you can miss with a 6 and keep your place.",
    ),
)


def draw() -> Iterator[kit.Stage]:
    for step, (act, summary) in enumerate(_STEPS):
        shapes = [shape for pair in PAIRS for shape in _track(pair, step)]
        yield kit.Stage([kit.Diagram(summary, 400, 322, shapes)], act)


def _track(pair: Run, step: int) -> Iterator[kit.Shape]:
    y, name = _MIDDLE[pair], named(pair)
    yield kit.Label(398, y - 46, f"Waiting for {name}", anchor="end", size=15, bold=True)
    for x in (_START, _SIX, _DONE):
        yield kit.Box(x - 40, y - _HALF, 80, 2 * _HALF, "exact" if x == _DONE else "plain", 8)
    counted = step == len(_STEPS) - 1
    level = y - 8 * counted
    yield kit.Label(_START, level, "Start", size=15, key=name)
    yield from kit.roll_at(_SIX, level, pair[:1], 26, key=f"{name} held")
    yield from kit.roll_at(_DONE, level, pair, 26, key=f"{name} done")
    if counted:
        wait = expected_rolls(pair)
        for x, left in ((_START, wait), (_SIX, wait - expected_rolls(pair[:1])), (_DONE, 0)):
            yield kit.Label(x, y + 15, f"{left} to go", "exact", bold=True)
    for x, face in zip((_START, _SIX), pair, strict=True):
        yield kit.Path([(x + 42, y), (x + 109, y)], arrow=True)
        yield kit.Label(x + 75, y - 11, str(face), size=15)
    yield _stay(_START, y, "plain", f"{name} idle")
    yield kit.Label(_START + 24, y - 50, "1 to 5", anchor="start", size=15)
    if step >= 1:
        yield _back(y, 16, 18, "plain", f"{name} low")
        yield kit.Label(124, y + 31, "1 to 4", size=15)
    if pair == SIX_SIX and step >= 2:
        yield _back(y, -10, 42, "you", "spare")
        yield kit.Label(124, y + 80, "5", "you", size=17, bold=True)
    if pair == SIX_FIVE and step >= 3:
        yield _stay(_SIX, y, "you", "spare/kept")
        yield kit.Label(_SIX + 26, y - 50, "6", "you", "start", 17, bold=True)


def _stay(x: float, y: float, tone: kit.Tone, key: str) -> kit.Path:
    return _arc(x, y - _HALF - 2, 17, -32, tone, key)


def _back(y: float, inset: float, depth: float, tone: kit.Tone, key: str) -> kit.Path:
    return _arc((_START + _SIX) / 2, y + _HALF + 2, (_SIX - _START) / 2 - inset, depth, tone, key)


def _arc(x: float, y: float, across: float, down: float, tone: kit.Tone, key: str) -> kit.Path:
    """Half an ellipse from right to left. All have as many points, so one can bend into another."""
    turns = (pi * point / _POINTS for point in range(_POINTS + 1))
    points = [(round(x + across * cos(t), 1), round(y + down * sin(t), 1)) for t in turns]
    return kit.Path(points, tone, 3 if tone == "you" else 1.5, arrow=True, key=key)


TRACKS = kit.Stages("six-six-tracks", "Where does a miss leave you?", draw)
