"""Things on the table. Those that stand are placed by their foot, and the rest by their middle."""

from collections.abc import Sequence
from functools import lru_cache

from dicebook._kit.views.blocks import Group, Label, Paint, Patch, Shape

from .outlines import line, oval, rect, stamped, star

_PALE: tuple[Paint, ...] = ("chalk", "gold", "pine", "sand", "pink", "peach", "stone", "orange")
_COIN = (
    Patch("M-11-3.4v3.4a11 4.6 0 0 0 22 0v-3.4z", "brass", "walnut", 0.5),
    Patch(oval(0, -3.4, 11, 4.6), "gold"),
    Patch(oval(0, -3.4, 7, 2.7), edge="brass", width=0.8),
)
_SUITS = {
    "♥": "M0 9C-15-2-7-13 0-5C7-13 15-2 0 9z",
    "♦": "M0-10L8 0L0 10L-8 0z",
    "♠": "M0-10C15 1 7 9 1 4L4 10H-4L-1 4C-7 9-15 1 0-10z",
    "♣": oval(0, -5, 4.6) + oval(-5, 2, 4.6) + oval(5, 2, 4.6) + "M0-2L4 10H-4z",
}


def words(x: float, y: float, text: str, paint: Paint = "chalk", size: float = 14) -> Label:
    """Lettering on scenery."""
    return Label(x, y, text, size=size, bold=True, paint=paint)


def _ink_on(paint: Paint) -> Paint:
    return "soot" if paint in _PALE else "chalk"


def shadow(x: float, y: float, across: float) -> Patch:
    """What makes a thing sit on the ground."""
    return Patch(oval(x, y, across, across * 0.28), "shade", opacity=0.22)


def sign(
    x: float,
    y: float,
    text: str,
    paint: Paint = "chalk",
    *,
    size: float = 14,
    width: float = 0,
    post: float = 0,
    key: str = "",
) -> Group:
    """A board with a line of words for each line of `text`, perhaps on a `post` of that length."""
    lines = text.split("\n")
    width = width or max(map(len, lines)) * size * 0.56 + size
    height = (len(lines) * 1.2 + 0.45) * size
    board = (-width / 2, -height / 2, width, height)
    shapes: list[Shape] = [Patch(rect(-2.5, 0, 5, height / 2 + post), "walnut")] if post else []
    shapes += [
        Patch(rect(board[0], board[1] + 2, width, height, 4), "shade", opacity=0.25),
        Patch(rect(*board, 4), paint),
        *(
            words(0, (n - (len(lines) - 1) / 2) * size * 1.2, each, _ink_on(paint), size)
            for n, each in enumerate(lines)
        ),
    ]
    return Group(shapes, x, y, motion="pop", key=key)


def banner(x: float, y: float, text: str, *, won: bool, wait: float = 0.15) -> Group:
    """A ribbon that gives the result. It goes when the dice are next thrown."""
    half = len(text) * 5 + 14
    paint: Paint = "gold" if won else "slate"
    edge: Paint = "walnut" if won else "steel"
    tails = "".join(
        line(
            (s * (half - 8), -8),
            (s * (half + 16), -8),
            (s * (half + 8), 5),
            (s * (half + 16), 18),
            (s * (half - 8), 18),
        )
        for s in (-1, 1)
    )
    shapes: list[Shape] = [
        Patch(tails, "brass" if won else "soot", edge, 1),
        Patch(rect(-half, -14, 2 * half, 27, 2), paint, edge, 1),
        Patch(rect(3 - half, -11, 2 * half - 6, 21), edge=_ink_on(paint), width=0.6, opacity=0.4),
        words(0, -0.5, text, _ink_on(paint), 17),
    ]
    return Group(shapes, x, y, turn=-2, motion="pop", wait=wait, fleeting=True, key="banner")


def scorecard(x: float, y: float, results: Sequence[bool]) -> Group:
    """A run of games, ten to a row: a gold disc for each win, and a cross for each loss."""
    across, down = min(10, len(results)), (len(results) + 9) // 10
    spots = [
        (17 * (n % 10 - (across - 1) / 2), 17 * (n // 10 - (down - 1) / 2))
        for n in range(len(results))
    ]
    wins, losses = (
        [at for at, won in zip(spots, results, strict=True) if won == w] for w in (1, 0)
    )
    width, height = 17 * across + 10, 17 * down + 8
    shapes: list[Shape] = [
        Patch(rect(-width / 2, -height / 2, width, height, 6), "slate", "steel", 1),
        Patch(stamped("h0", wins), edge="gold", width=13),
        Patch(stamped("m-3-3l6 6m0-6l-6 6", losses), edge="chalk", opacity=0.8),
    ]
    return Group(shapes, x, y, motion="pop", fleeting=True, key="scorecard")


def bubble(x: float, y: float, text: str, *, towards: int = -1, key: str = "bubble") -> Group:
    """Speech, with its tail down to the left (-1) or the right (1)."""
    half = len(text) * 3.6 + 9
    tail = line((towards * (half - 20), 10), (towards * (half - 4), 20), (towards * (half - 9), 10))
    shapes: list[Shape] = [
        Patch(rect(-half, -10, 2 * half, 24, 10), "shade", opacity=0.15),
        Patch(rect(-half, -12, 2 * half, 24, 10), "chalk"),
        Patch(tail, "chalk"),
        Label(0, 0, text, paint="soot"),
    ]
    return Group(shapes, x, y, motion="pop", fleeting=True, key=key)


def lights(x: float, y: float, width: float, height: float, paint: Paint = "night") -> Group:
    """A panel framed in light bulbs, as on a game show."""
    across, down = round(width / 16), round(height / 16)
    bulbs = [
        (width * (i / across - 0.5), height * (j / down - 0.5))
        for i in range(across + 1)
        for j in range(down + 1)
        if i in (0, across) or j in (0, down)
    ]
    panel = Patch(rect(-width / 2, -height / 2, width, height, 3), paint, "brass", 9)
    glow = Patch(stamped("h0", bulbs), edge="gold", width=8, opacity=0.5)
    return Group([panel, glow, Patch(stamped("h0", bulbs), edge="chalk", width=4)], x, y)


@lru_cache(1024)
def coin(x: float, y: float, *, key: str = "", wait: float = 0) -> Group:
    """One coin, lying flat."""
    return Group(_COIN, x, y, motion="hop", wait=wait, key=key)


@lru_cache(256)
def coin_stacks(*piles: tuple[float, float, int], tall: int = 10, key: str = "coin") -> Group:
    """Piles of (x, y, coins), in stacks of `tall`. While the total holds, coins fly between them.

    List the piles in the order that coins pass along: your purse, the stake, the bank.
    """
    shadows: list[Shape] = []
    coins: list[Shape] = []
    for number, (x, y, count) in enumerate(piles):
        first, last = len(coins), number == len(piles) - 1
        for n in range(count):
            stack, level = divmod(n, tall)
            # Rows of three, each nearer than the last, so that no stack moves when one is begun.
            row, place = divmod(stack, 3)
            foot = (x + ((0, 23, -23), (11, -12, 34))[row % 2][place], y + 8 * row)
            if not level:
                shadows.append(shadow(foot[0] + 1, foot[1] + 2, 14))
            name = first + (count - 1 - n if last else n)
            coins.append(coin(foot[0] + n * 7 % 3 * 0.5, foot[1] - 3.4 * level, key=f"{key}{name}"))
    return Group(shadows + coins)


def counter(
    x: float, y: float, paint: Paint, text: str = "", *, scale: float = 1, key: str = ""
) -> Group:
    """A disc 24 across: a playing piece, a chip or a ball."""
    shapes: list[Shape] = [
        Patch(oval(0.5, 2, 12), "shade", opacity=0.25),
        Patch(oval(0, 0, 12), paint),
        Patch("M-8.5-3a9 9 0 0 1 6-5.5", edge="shine", width=2, opacity=0.45),
    ]
    if text:
        shapes.append(words(0, 0, text, _ink_on(paint), 13))
    return Group(shapes, x, y, scale, motion="hop", key=key)


def cup(
    x: float,
    y: float,
    paint: Paint = "red",
    text: str = "",
    *,
    lifted: bool = False,
    scale: float = 1,
    wait: float = 0,
    key: str = "cup",
) -> Group:
    """An upturned cup, 60 wide and 66 tall. Draw what it hides first, about 14 above its foot."""
    shapes: list[Shape] = [
        Patch("M-30 0L-22-60Q0-67 22-60L30 0Q0 13-30 0z", paint),
        Patch("M12-62L22-60L30 0Q24 3 16 4.5z", "shade", opacity=0.16),
        Patch(oval(0, -60, 22, 5.5), paint),
        Patch(oval(0, -60, 22, 5.5), "shine", opacity=0.22),
        Patch("M-16-49L-20-15", edge="shine", width=3.5, opacity=0.28),
        Patch("M-29-7Q0 6 29-7", edge="gold", width=2.5),
    ]
    if text:
        shapes.append(words(0, -28, text, _ink_on(paint), 22))
    pose = (8, -46, 1, 14) if lifted else (0, 0, 1, 0)
    return Group([shadow(2, 2, 35), Group(shapes, *pose, wait=wait, key=key)], x, y, scale)


def screen(
    x: float,
    y: float,
    width: float,
    height: float,
    paint: Paint = "teal",
    text: str = "",
    *,
    lifted: bool = False,
    key: str = "screen",
) -> Group:
    """A screen that hides dice. It is down before they are thrown, and rises by its own height."""
    frame = rect(-width / 2, -height, width, height, 4)
    slats = stamped(f"h{width - 8:g}", ((4 - width / 2, -n) for n in range(9, int(height) - 4, 9)))
    shapes: list[Shape] = [
        Patch(frame, paint),
        Patch(slats, edge="shade", width=1, opacity=0.14),
        Patch(frame, edge="walnut", width=4),
        words(0, -height / 2, text, _ink_on(paint), 24),
    ]
    moving = Group(shapes, 0, -height if lifted else 0, early=not lifted, key=key)
    return Group([moving], x, y)


def bag(x: float, y: float, paint: Paint = "violet", text: str = "", *, scale: float = 1) -> Group:
    """A drawstring bag, 76 wide and 80 tall. Things come out of it 74 above its foot."""
    shapes: list[Shape] = [
        shadow(2, 0, 42),
        Patch("M-14-58C-44-38-48 2-20 2H20C48 2 44-38 14-58L24-76Q0-84-24-76z", paint),
        Patch("M14-58C44-38 48 2 20 2H8C34-4 32-36 8-58z", "shade", opacity=0.16),
        Patch(oval(0, -76, 21, 4), "shade", opacity=0.5),
        Patch("M-8-54q-9 8-13 18M3-54q1 5 1 9", edge="shade", opacity=0.2),
        Patch("M-15-59q15 5 30 0q10 4 9 16m-9-16q15-1 19 9", edge="gold", width=2.6),
        words(0, -24, text, _ink_on(paint), 22),
    ]
    return Group(shapes, x, y, scale)


def card(
    x: float,
    y: float,
    text: str = "",
    suit: str = "",
    *,
    back: Paint = "",
    turn: float = 0,
    scale: float = 1,
    key: str = "",
) -> Group:
    """A card 40 by 56, of a `suit` in ♥♦♠♣. One with a `back` lies face down, until it flips."""
    ink: Paint = "red" if suit in ("♥", "♦") else "soot"
    face: Sequence[Shape]
    if back:
        face = [
            Patch(rect(-16.5, -24.5, 33, 49, 2), back),
            Patch(star(0, 0, 12, 4), "chalk", opacity=0.7),
        ]
    elif suit:
        face = [words(0, -12, text, ink, 19), Group([Patch(_SUITS[suit], ink)], 0, 12)]
    else:
        face = [words(0, 0, text, ink, 22)]
    stock = [
        Patch(rect(-19, -26, 40, 56, 4), "shade", opacity=0.25),
        Patch(rect(-20, -28, 40, 56, 4), "chalk"),
    ]
    return Group([*stock, *face], x, y, scale, turn, motion="flip", key=key)
