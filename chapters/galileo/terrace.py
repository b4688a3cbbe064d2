"""Galileo's terrace at night: a telescope, a table, and a pile of counters for each total."""

from collections.abc import Iterator, Sequence

from dicebook import parts as kit
from dicebook.parts import props

from . import rules

HEIGHT = 256
TOTALS = range(rules.DICE, rules.DICE * rules.SIDES + 1)
_COLUMN, _FLOOR, _TALLEST, _COUNTER = 23, 230, 58, 8

SKY = kit.Group(
    [
        props.sky(112, hills=False, night=True),
        kit.Patch("M318 12a17 17 0 1 0 16 25a14 14 0 0 1-16-25z", "chalk"),
        kit.Patch("M0 112V92h26V78h10v14h22a22 26 0 0 1 44 0h14V62h12v50z", "shade", opacity=0.45),
        kit.Patch("M352 112l14-46l14 46M366 66v46", edge="wood", width=3),
        kit.Group(
            [
                kit.Patch(props.line((-36, -7), (30, -3), (30, 3), (-36, 7)) + "z", "brass"),
                kit.Patch(props.rect(-40, -8, 7, 16, 2) + props.rect(-4, -6, 5, 12), "gold"),
            ],
            364,
            62,
            turn=32,
        ),
    ]
)
TABLE = kit.Group(
    [
        kit.Patch(props.rect(0, 106, 400, 50), "stone"),
        kit.Patch("M10 150q40-20 70-8t60-24M250 152q30-22 70-14t70-22", edge="shine", opacity=0.4),
        kit.Patch(props.rect(0, 154, 400, HEIGHT - 154), "slate"),
        kit.Patch(props.rect(0, 152, 400, 6), "shade", opacity=0.3),
        kit.Patch(
            props.stamped("h18", [(18 + _COLUMN * n, _FLOOR + 2) for n in range(len(TOTALS))]),
            edge="stone",
        ),
    ]
)


def galileo(mood: props.Mood) -> kit.Group:
    beard = kit.Patch("M-13-33q3 6 13 6t13-6q0 20-13 24q-13-4-13-24z", "chalk")
    man = props.person(0, 0, mood, 0, clothes="red")
    return kit.Group([man, beard], 62, 108, 1.25, motion="pop", key="galileo")


def piles(heights: Sequence[int], bet: int) -> Iterator[kit.Shape]:
    thickness = min(_COUNTER, _TALLEST / max(1, *heights))
    if not any(heights):
        yield props.words(200, 188, "Every total that is rolled piles up here")
    for place, (total, pile) in enumerate(zip(TOTALS, heights, strict=True)):
        x, rival = 27 + _COLUMN * place, total in rules.BETS
        paint: kit.Paint = "gold" if total == bet else "chalk" if rival else "stone"
        yield props.words(x, _FLOOR + 13, str(total), paint, 15 if rival else 13)
        if pile:
            yield kit.Patch(_counters(x, pile, thickness), paint)


def _counters(x: int, pile: int, thickness: float) -> str:
    """Separate counters while they can be told apart, and then one bar."""
    count, step = (pile, thickness) if thickness >= 4 else (1, pile * thickness + 1)
    levels = [(x - 9, _FLOOR - step * level) for level in range(count)]
    return props.stamped(f"h18v{1 - step:.1f}h-18z", levels)
