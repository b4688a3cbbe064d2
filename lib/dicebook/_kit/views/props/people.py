"""People, and the book itself, with faces that react."""

from functools import lru_cache
from typing import Literal

from dicebook._kit.views.blocks import Group, Paint, Patch, Shape

from .outlines import oval, rect

Mood = Literal["calm", "glad", "sad", "shocked", "sly", "cross"]

_EYES = oval(-5.5, -1, 1.7, 2.1) + oval(5.5, -1, 1.7, 2.1)
# What is filled in, and what is drawn as a line.
_FACES: dict[Mood, tuple[str, str]] = {
    "calm": (_EYES, "M-3.5 6q3.5 2.5 7 0"),
    "glad": ("M-5.5 4h11a5.5 6 0 0 1-11 0z", "M-8 0q2.5-4 5 0M3 0q2.5-4 5 0"),
    "sad": (_EYES, "M-4 8.5q4-4 8 0M-9-4.5l5-2M9-4.5l-5-2"),
    "shocked": (_EYES + oval(0, 7.5, 2.8, 3.6), "M-8-6q2.5-2 5 0M3-6q2.5-2 5 0"),
    "sly": (oval(-6.5, 0, 1.7) + oval(4.5, 0, 1.7), "M-9-2h6M2-2h6M2-6l6-2M-4 7q6 2 10-3"),
    "cross": (_EYES, "M-4 8q4-2 8 0M-9-6.5l6 2.5M9-6.5l-6 2.5"),
}
_SKINS: tuple[Paint, ...] = ("peach", "brown", "tan")
_CLOTHES: tuple[Paint, ...] = ("teal", "red", "blue", "orange", "violet", "leaf", "pink")
# What lies behind the head, what lies over the brow, and their colour.
_HAIR: tuple[tuple[str, str, Paint], ...] = (
    ("", "M-15-40c-4-22 32-24 30 0q-3-6-5-9q-10 4-21 0z", "walnut"),
    (oval(0, -45, 19, 17), "M-14-44a14.5 13 0 0 1 28 0q-14-10-28 0z", "soot"),
    (rect(-18, -57, 36, 36, 15), "M-15-41c-1-19 31-19 30 0q-9-3-13-10q-6 8-17 10z", "soot"),
    (oval(0, -58, 7), "M-15-41c-1-19 31-19 30 0q-4-8-15-10q-11 2-15 10z", "orange"),
    ("", "M-15-42c0-17 30-17 30 0q-5-9-15-8t-15 8z", "stone"),
)


def face(x: float, y: float, mood: Mood = "calm", scale: float = 1, paint: Paint = "soot") -> Group:
    """Eyes and a mouth, to suit a head 30 across."""
    filled, drawn = _FACES[mood]
    return Group([Patch(filled, paint), Patch(drawn, edge=paint, width=1.4)], x, y, scale)


@lru_cache(256)
def person(
    x: float,
    y: float,
    mood: Mood = "calm",
    look: int = 0,
    *,
    clothes: Paint = "",
    scale: float = 1,
    wait: float = 0,
    key: str = "",
) -> Group:
    """Someone from the waist up, 44 wide and 60 tall. Each `look`, 0, 1, 2..., is someone else."""
    skin, clothes = _SKINS[look % len(_SKINS)], clothes or _CLOTHES[look % len(_CLOTHES)]
    behind, fringe, hair = _HAIR[look % len(_HAIR)]
    shapes: list[Shape] = [Patch(behind, hair)] if behind else []
    if mood == "glad":
        shapes.append(Patch("M-15-15q-11-6-13-21M15-15q11-6 13-21", edge=clothes, width=8))
        shapes.append(Patch(oval(-28.5, -41, 4.6) + oval(28.5, -41, 4.6), skin))
    shapes += [
        Patch("M-21 0v-7q0-17 21-17t21 17v7z", clothes),
        Patch(oval(0, -24, 6, 5) + oval(0, -39, 15), skin),
        Patch(oval(-9.5, -34, 2.8, 2) + oval(9.5, -34, 2.8, 2), "red", opacity=0.2),
        Patch(fringe, hair),
        face(0, -38, mood),
    ]
    return Group(shapes, x, y, scale, motion="pop", wait=wait, key=key)


@lru_cache(256)
def book(x: float, y: float, mood: Mood = "calm", *, scale: float = 1, key: str = "book") -> Group:
    """The book as an opponent, 48 wide and 62 tall."""
    arms = (
        "M-22-26q-10-4-11-18M22-26q10-4 11-18"
        if mood == "glad"
        else "M-22-28q-10 8-7 22M22-28q10 8 7 22"
    )
    shapes: list[Shape] = [
        Patch(arms, edge="brass", width=3.5),
        Patch(rect(-21, -63, 46, 60, 3), "chalk", "teal", 2),
        Patch("M8-63v-7l3.5 3l3.5-3v7z", "red"),
        Patch(rect(-24, -59, 45, 59, 3), "teal"),
        Patch(rect(-24, -59, 7, 59, 3), "shade", opacity=0.22),
        Patch(rect(-13, -54, 30, 49, 2), edge="gold", width=0.9),
        Patch("M2-19l5 5l-5 5l-5-5z", "gold"),
        face(2, -37, mood, 1.15, "chalk"),
    ]
    return Group(shapes, x, y, scale, motion="pop", key=key)
