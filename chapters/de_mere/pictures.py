"""The straight line leaving the curve."""

from collections.abc import Iterator
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import percent
from dicebook.puzzles.de_mere import added_chance, win_chance

from .rules import BETS, DOUBLE_SIX, SIX, Bet
from .simulation import ADDED, CHANCES

_TONES: dict[Bet, kit.Tone] = {SIX: "exact", DOUBLE_SIX: "plain"}
_LONGEST = 8  # Rolls of one die.


def _at(rolls: kit.Number, chance: kit.Number) -> tuple[float, float]:
    """Where a chance is drawn, after so many rolls of one die."""
    return 62 + 41 * float(rolls), 290 - 210 * float(chance)


def line_and_curve() -> kit.View:
    shapes = [*_frame(), kit.Path([_at(0, 0), _at(_LONGEST, added_chance(_LONGEST))], "wrong", 2.6)]
    for bet in reversed(BETS):
        scale = bet.rolls // SIX.rolls
        steps = range(_LONGEST * scale + 1)
        curve = [_at(Fraction(n, scale), win_chance(n, dice=bet.dice)) for n in steps]
        shapes.append(kit.Path(curve, _TONES[bet], 2.4))
        shapes.append(_spot(*_at(SIX.rolls, CHANCES[bet]), _TONES[bet], 3.5))
    x, y = _at(SIX.rolls, ADDED)
    shapes += [
        _spot(x, y, "wrong", 5, solid=False),
        kit.Label(x - 10, y - 22, "Adding says", "wrong", "end", bold=True),
        kit.Label(x - 10, y - 7, "4/6 = 24/36", "wrong", "end", bold=True),
        kit.Label(390, 110, "One die", _TONES[SIX], "end", bold=True),
        kit.Label(390, 156, "Two dice", _TONES[DOUBLE_SIX], "end", bold=True),
        *_close_up(),
    ]
    summary = (
        "Adding puts both bets on one straight line, which runs off through 100%. The true "
        "chances bend away from it, and pass on opposite sides of a half."
    )
    return [kit.Diagram(summary, 400, 345, shapes)]


def _frame() -> Iterator[kit.Shape]:
    left, certain = _at(0, 1)
    right, _ = _at(_LONGEST, 0)
    yield kit.Box(left, 6, right - left, certain - 6, "faint", 0)
    yield kit.Label(left + 10, 22, "More than certain", "faint", "start")
    for chance in (Fraction(0), Fraction(1, 2), Fraction(1)):
        yield kit.Path([_at(0, chance), _at(_LONGEST, chance)], "faint", 1)
        yield kit.Label(left - 8, _at(0, chance)[1], percent(chance, 0), "faint", "end")
    for bet, y in zip(BETS, (310, 332), strict=True):
        yield from (kit.DieAt(46 - 21 * i, y, kit.Die(6, _TONES[bet]), 20) for i in range(bet.dice))
        for stop in range(1, _LONGEST + 1):
            rolls = stop * bet.rolls // SIX.rolls
            text = f"{rolls} rolls" if rolls == bet.rolls else str(rolls)
            tone = _TONES[bet] if rolls == bet.rolls else "faint"
            yield kit.Label(_at(stop, 0)[0], y, text, tone, bold=rolls == bet.rolls)


def _close_up() -> Iterator[kit.Shape]:
    """The two true chances, magnified about even odds."""
    x, y = _at(SIX.rolls, CHANCES[DOUBLE_SIX])
    even = 253
    yield kit.Path([(x + 3, y + 5), (246, 204)], "faint", 1)
    yield kit.Box(240, 202, 150, 80, "faint", 8)
    yield kit.Path([(248, even), (350, even)], "faint", 1.5)
    yield kit.Label(384, even, "50%", "faint", "end")
    for bet in BETS:
        height = even - 1800 * float(CHANCES[bet] - Fraction(1, 2))
        yield _spot(260, height, _TONES[bet], 5)
        yield kit.Label(272, height, percent(CHANCES[bet]), _TONES[bet], "start", 15, bold=True)


def _spot(x: float, y: float, tone: kit.Tone, radius: float, *, solid: bool = True) -> kit.Box:
    return kit.Box(x - radius, y - radius, 2 * radius, 2 * radius, tone, radius, solid)


LINE_AND_CURVE = kit.Picture("de-mere-line-and-curve", line_and_curve)
