"""Shapes that several chapters draw."""

from collections.abc import Sequence

from dicebook._kit.views.blocks import Die, DieAt, Tone


def roll_at(
    x: float, y: float, faces: Sequence[int], size: float, tone: Tone = "plain", *, key: str = ""
) -> list[DieAt]:
    """The dice of one roll, side by side and centred on a point.

    With a `key`, each die follows its own face between stages, so a reordered roll shuffles.
    """
    left = x - size * (len(faces) - 1) / 2
    dice = []
    for at, face in enumerate(faces):
        own_key = key and f"{face}.{faces[:at].count(face)}:{key}"
        dice.append(DieAt(left + size * at, y, Die(face, tone), size, key=own_key))
    return dice
