"""A night in town: the casino, and the stop for the last bus home."""

from dicebook import parts as kit
from dicebook.parts import props

from .rules import FARE, PURSE, Evening

HEIGHT = 250
_BANK, _MOST_DRAWN, _MOST_POINTS = 17, 80, 80

_CASINO = kit.Group([props.wall(112, "night"), props.lights(200, 54, 208, 88, "soot")])
_STREET = kit.Group(
    [
        props.sky(170, hills=False, night=True),
        kit.Patch(
            "M0 170V112h40v18h30V96h44v74zM290 170v-50h36V92h40v36h34v42z", "shade", opacity=0.4
        ),
        kit.Patch(props.rect(0, 168, 400, 34), "slate"),
        kit.Patch(props.stamped("h22v2h-22z", [(x, 186) for x in range(6, 400, 44)]), "chalk"),
        kit.Patch(props.rect(0, 200, 400, HEIGHT - 200), "stone"),
        props.sign(34, 120, f"Bus\n{FARE}", "gold", size=13, post=84),
        kit.Patch(props.rect(96, 8, 208, 84, 8), "soot", "steel"),
    ]
)
_BUS = [
    kit.Patch(props.rect(-80, -76, 160, 68, 10), "red"),
    kit.Patch(
        props.stamped("h22v16h-22z", [(x, y) for x in range(-70, 60, 29) for y in (-68, -42)]),
        "gold",
    ),
    kit.Patch(props.oval(-48, -8, 11) + props.oval(48, -8, 11), "soot", "steel"),
]


def casino(evening: Evening, stake: int, *, thrown: bool) -> list[kit.Shape]:
    last = evening.coins - evening.fortunes[-2] if evening.bets else 0
    purse = min(evening.coins - stake, _MOST_DRAWN - min(stake, _MOST_DRAWN))
    staked = min(stake, _MOST_DRAWN)
    faces = evening.roll or (5, 4)
    return [
        _CASINO,
        _trail(evening, PURSE, 54),
        props.person(
            46,
            116,
            "glad" if last > 0 else "shocked" if last < -7 else "sad" if last else "calm",
            3,
            scale=1.2,
            key="you",
        ),
        props.book(354, 116, "glad" if last < 0 else "sly", scale=1.1),
        props.table(110, HEIGHT),
        props.coin_stacks(
            (74, 204, purse),
            (200, 220, staked),
            (330, 204, PURSE + _BANK - purse - staked),
            tall=16,
        ),
        props.sign(74, 230, f"Purse {evening.coins - stake}", size=13, key="purse"),
        *(
            kit.DieAt(174 + 52 * n, 146, kit.Die(face, material="red", rolled=thrown), 38)
            for n, face in enumerate(faces)
        ),
    ]


def bus_stop(evening: Evening) -> list[kit.Shape]:
    home, stranded = evening.coins == FARE, not evening.coins
    bus = kit.Group(_BUS, 210 if home else 520 if stranded else -120, 196, seconds=0.8, key="bus")
    mood: props.Mood = "glad" if home else "sad" if stranded else "calm"
    dice = enumerate(evening.roll or (5, 4))
    return [
        _STREET,
        _trail(evening, FARE, 50),
        bus,
        props.person(84, 252, mood, 1, scale=1.2, key="you"),
        props.coin_stacks((150, 238, evening.coins), (460, 238, FARE - evening.coins), tall=7),
        *(
            kit.DieAt(
                290 + 46 * n, 224, kit.Die(face, material="red", rolled=bool(evening.roll)), 34
            )
            for n, face in dice
        ),
    ]


def _trail(evening: Evening, mark: int, middle: int) -> kit.Group:
    """The purse bet by bet, against a level `mark`."""
    fortunes = evening.fortunes[-_MOST_POINTS:]
    top, across = max(mark, *fortunes), 180 / max(10, len(fortunes) - 1)

    def y(coins: int) -> float:
        return round(30 - 60 * coins / top, 1)

    points = [(round(across * n - 90, 1), y(coins)) for n, coins in enumerate(fortunes)]
    shapes = [
        kit.Patch(props.line((-90, y(mark)), (90, y(mark))), edge="steel", width=0.8),
        kit.Patch(props.line(*points), edge="gold", width=2.2),
        kit.Patch(props.oval(*points[-1], 3.5), "gold"),
    ]
    return kit.Group(shapes, 200, middle, key="trail")
