"""A Paris salon: a chandelier, the Chevalier in his hat, and a tray with a place for every roll."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.parts import props

from . import rules

HEIGHT = 262
_TRAY = 176
_ARMS = (-54, -28, 28, 54)

ROOM = kit.Group(
    [
        props.wall(104, "teal"),
        kit.Patch(props.stamped("h74v70h-74z", [(20, 14), (306, 14)]), edge="gold", opacity=0.6),
        kit.Group(
            [
                kit.Patch(props.oval(0, 22, 84, 34), "gold", opacity=0.12),
                kit.Patch(
                    "M0 0v38" + "".join(f"M0 34q{x} 16 {x}-6" for x in _ARMS),
                    edge="gold",
                    width=2.5,
                ),
                kit.Patch(props.stamped("m-2 0h4v-11h-4z", [(x, 28) for x in _ARMS]), "chalk"),
                kit.Patch(props.stamped("q5 7 0 9q-5-2 0-9z", [(x, 7) for x in _ARMS]), "gold"),
            ],
            200,
            0,
        ),
    ]
)
TABLE = kit.Group(
    [
        props.table(98, HEIGHT, "wine"),
        kit.Patch(props.rect(16, _TRAY, 368, 74, 8), "shade", opacity=0.3),
    ]
)


def chevalier(mood: props.Mood) -> kit.Group:
    hat = [
        kit.Patch("M2-62q14-18 32-8q-16 0-24 12z", "chalk"),
        kit.Patch("M-27-50q10-3 13-6q2-11 14-11t14 11q3 3 13 2q-20 10-54 4z", "soot"),
    ]
    man = props.person(0, 0, mood, 0, clothes="red")
    return kit.Group([man, *hat], 342, 102, 1.2, motion="pop", key="chevalier")


def tray(bet: rules.Bet, rolls: rules.Rolls) -> Iterator[kit.Shape]:
    columns, size = (4, 46) if bet.dice == 1 else (8, 18)
    rows = bet.rolls // columns
    places = [
        (
            round(20 + 360 * (n % columns + 0.5) / columns),
            round(_TRAY + 74 * (n // columns + 0.5) / rows),
        )
        for n in range(bet.rolls)
    ]
    width = (size + 2) * bet.dice
    slots = "".join(props.rect(x - width / 2, y - size / 2, width, size, 4) for x, y in places)
    yield kit.Group([kit.Patch(slots, edge="gold", width=0.8, opacity=0.6)])
    for number, (roll, (x, y)) in enumerate(zip(rolls, places, strict=False)):
        tone: kit.Tone = "you" if rules.is_hit(roll) else "plain"
        dice = [
            kit.DieAt((size + 2) * (n - (bet.dice - 1) / 2), 0, kit.Die(face, tone), size - 2)
            for n, face in enumerate(roll)
        ]
        yield kit.Group(dice, x, y, motion="pop", key=f"roll-{number}")
