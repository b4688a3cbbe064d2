"""The eye and paw faces of an Outfoxed die."""

from dicebook.parts import Die, Tone

from .rules import FACES


def _oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{across:g} {down:g} 0 1 0"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0"


def _paw(x: float, y: float, size: float) -> str:
    pads = [(0, 12, 16, 13), (-23, -5, 6, 8), (-9, -18, 7, 9), (9, -18, 7, 9), (23, -5, 6, 8)]
    return "".join(_oval(x + a * size, y + b * size, c * size, d * size) for a, b, c, d in pads)


_EYE = "M16 50Q50 12 84 50Q50 88 16 50z" + _oval(50, 50, 14, 14) + _oval(50, 50, 7, 7)
_ICONS = (_EYE, _paw(50, 51, 1), _paw(36, 36, 0.65) + _paw(64, 67, 0.65))
_NAMES = ("eye", "one paw", "two paws")


_SIDES = tuple(Die(_NAMES[paws], icon=_ICONS[paws]) for paws in FACES)
PAW_PRINT = _paw(0, 0, 0.24)


def die(paws: int, tone: Tone = "plain", note: str = "", *, rolled: bool = False) -> Die:
    sides = _SIDES if rolled else ()
    return Die(_NAMES[paws], tone, note, rolled=rolled, icon=_ICONS[paws], faces=sides)


def solid_die(paws: int, tone: Tone = "plain", action: str = "", *, rolled: bool = False) -> Die:
    return Die(_NAMES[paws], tone, "", action, rolled, _ICONS[paws], faces=_SIDES)
