"""A camp by a lake at dusk: a lit tent, a fire, a blanket, and marshmallows on sticks."""

from dicebook import parts as kit
from dicebook.parts import props

HEIGHT = 250
YOU, BOOK = 62, 338
MOUTH = (146, 160)
LANDINGS = ((212, 200), (262, 200))
_STICKS = (15, 385)

_PEAKS = "M0 104V78l34-26l30 24l26-12l44 30l50-20l30 14l48-42l38 34l30-16l70 34v6z"
_SNOW = "M34 52l12 10l-8-2l-5 5l-4-5l-8 2zM262 46l15 13l-9-2l-6 7l-5-7l-10 2z"
_FIR = "l9 15h-4l8 13h-5l8 14h-32l8-14h-5l8-13h-4z"
_FIRS = [(10, 78), (34, 86), (58, 82), (322, 86), (346, 78), (370, 84), (394, 76)]
_FLAME = "M0 0c-22 0-21-20-12-30q1 8 6 9c-3-13 2-22 9-29c-1 13 15 19 15 34c0 10-7 16-18 16z"

DUSK = kit.Group(
    [
        props.sky(104, hills=False, night=True),
        *(kit.Patch(props.rect(0, y, 400, 104 - y), "pink", opacity=0.1) for y in range(36, 90, 9)),
        kit.Patch("M352 12a14 14 0 1 0 13 20a12 12 0 0 1-13-20z", "chalk"),
        kit.Patch(_PEAKS, "slate"),
        kit.Patch(_SNOW, "chalk", opacity=0.75),
        kit.Patch(props.rect(0, 103, 400, 24), "blue"),
        kit.Patch(props.rect(0, 103, 400, 24), "night", opacity=0.5),
        kit.Patch("M196 108h30M280 109h24M204 114h14M286 115h12", edge="pink", opacity=0.6),
        kit.Patch("M0 116q90-4 190 6t210-6V250H0z", "felt"),
        kit.Patch(props.stamped(_FIR, _FIRS), "felt"),
        kit.Patch(props.stamped(_FIR, _FIRS), "shade", opacity=0.4),
    ]
)
TENT = kit.Group(
    [
        props.shadow(4, 0, 56),
        kit.Patch("M-56 0L-36-56M58 2L14-60", edge="chalk", width=0.7, opacity=0.6),
        kit.Patch("M-52-4L-36-56L14-62L-18 2z", "orange"),
        kit.Patch("M-52-4L-36-56L14-62L-18 2z", "shade", opacity=0.2),
        kit.Patch("M-18 2L14-62L48 2z", "orange"),
        kit.Patch("M14-50Q10-16-4 2H34Q18-16 14-50z", "gold"),
        kit.Patch("M14-62v-11", edge="walnut"),
        kit.Patch("M14-73l12 3l-12 4z", "red"),
    ],
    146,
    140,
)
_FLAMES: dict[kit.Paint, float] = {"red": 1.05, "orange": 0.82, "gold": 0.52}
FIRE = kit.Group(
    [
        *(kit.Patch(props.oval(0, 2, r, r * 0.3), "gold", opacity=0.08) for r in (84, 62, 42)),
        kit.Patch("M-22 4L20-7M22 4L-20-7", edge="walnut", width=7),
        *(kit.Group([kit.Patch(_FLAME, paint)], 0, -2, size) for paint, size in _FLAMES.items()),
        kit.Patch(props.stamped("h0", [(-11, -48), (14, -52), (5, -64)]), edge="gold", width=2.4),
        kit.Patch(
            "".join(props.oval(x, 9 - x * x / 130, 7, 4.5) for x in range(-26, 27, 13)), "stone"
        ),
    ],
    252,
    148,
)
_BLANKET = kit.Group(
    [
        kit.Patch("M114 172H286L306 244H94z", "sand"),
        kit.Patch("M126 172L110 244M274 172L290 244M112 179H288M96 238H304", "", "wine", 3, 0.45),
        kit.Patch(props.stamped("v4", ((x, 244) for x in range(96, 306, 6))), edge="sand"),
    ]
)
_LOG = [
    kit.Patch(props.rect(-36, -6, 72, 17, 8), "walnut"),
    kit.Patch("M-24 0h22M4 5h18", edge="wood", width=1),
    kit.Patch(props.oval(31, 2.5, 5.5, 8), "pine"),
]
_GRASS = props.stamped("l-2-3m4 3v-5m2 5l2-3", props.scatter(26, 0, 136, 400, 110))
SITE = kit.Group(
    [
        DUSK,
        kit.Patch(_GRASS, edge="turf", width=1, opacity=0.4),
        TENT,
        FIRE,
        _BLANKET,
        props.bag(146, 230, scale=0.92),
        kit.Patch(props.stamped("v-146", ((x, 236) for x in _STICKS)), edge="pine", width=2),
    ]
)
LOGS = kit.Group([kit.Group(_LOG, x, 180) for x in (YOU, BOOK)])
_SACK = "M-20-92C-72-62-78 0-36 0H36C78 0 72-62 20-92L32-114Q0-122-32-114z"
# A bag with a light behind it, so that its dice can be seen. They fit 46 either way of (0, -40).
LIT_BAG = kit.Group(
    [
        props.shadow(2, 0, 62),
        kit.Patch(_SACK, "violet"),
        kit.Patch("M0-86C-60-76-72-6-34-5H34C72-6 60-76 0-86z", "sand", opacity=0.92),
        kit.Patch(props.oval(0, -114, 28, 4), "shade", opacity=0.5),
        kit.Patch("M-21-93q21 6 42 0q12 4 11 16m-11-16q17-1 22 9", edge="gold", width=2.6),
    ]
)


def marshmallows(yours: int, total: int) -> kit.Group:
    """They are numbered up your stick and down the book's, so that the top one hops across."""
    sweets = []
    for n in range(total):
        x, level = (_STICKS[0], n) if n < yours else (_STICKS[1], total - 1 - n)
        sweet = kit.Patch(props.rect(-8, -5, 16, 10, 3.5), "pink" if n % 2 else "chalk")
        sweets.append(kit.Group([sweet], x, 220 - 11 * level, motion="hop", key=f"sweet{n}"))
    return kit.Group(sweets)
