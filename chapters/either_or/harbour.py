"""A harbour at night. Two wires run to the lighthouse, and each card works a switch on one."""

from dicebook import parts as kit
from dicebook.parts import props

HEIGHT = 256
_WIRES = (166, 222)
_HINGE, _BLADE = 172, 36
_LAMP = (356, 36)

_WAVES = props.stamped("q5-4 10 0t10 0", props.scatter(16, 0, 92, 310, 28))
_TOWER = [
    kit.Patch("M312 132l10-18l16-6h40l14 8l8 4v12z", "slate"),
    kit.Patch("M338 116l7-66h22l7 66z", "chalk"),
    kit.Patch("M343.5 64h25l1.5 14h-28zM340.5 92h31l1.5 14h-34z", "red"),
    kit.Patch(props.rect(346, 26, 20, 20), "slate", "steel"),
    kit.Patch(props.rect(340, 46, 32, 5, 2) + "M342 27l14-14l14 14z", "red"),
]
_CIRCUIT = (
    f"M{_HINGE} {_WIRES[0]}H150V{_WIRES[1]}H{_HINGE}M150 194H134"
    f"M{_HINGE + _BLADE} {_WIRES[0]}H380M{_HINGE + _BLADE} {_WIRES[1]}H380V140L366 118"
)
_STUDS = "".join(props.oval(x, y, 5) for x in (_HINGE, _HINGE + _BLADE) for y in _WIRES)
QUAY = kit.Group(
    [
        props.sky(84, hills=False, night=True),
        kit.Patch(props.rect(0, 82, 400, 50), "blue"),
        kit.Patch(props.rect(0, 82, 400, 50), "shade", opacity=0.45),
        kit.Patch(_WAVES, edge="chalk", width=1, opacity=0.4),
        *_TOWER,
        props.boards(130, HEIGHT, "walnut"),
        kit.Patch(_CIRCUIT, edge="steel", width=3),
        kit.Patch(_STUDS + props.rect(121, 171, 10, 6, 2), "brass"),
        kit.Patch(props.rect(114, 176, 24, 38, 4), "soot", "steel"),
        kit.Patch("M129 182l-9 15h6l-3 12l10-16h-6z", "gold"),
    ]
)
_BOAT = [
    kit.Patch("M-3-12V-50L-28-12zM1-12V-56L24-12z", "chalk"),
    kit.Patch("M-32-9H32L21 4H-23z", "orange"),
]


def boat(*, home: bool) -> kit.Group:
    """It sails in only when the lamp is lit."""
    return kit.Group(_BOAT, 270 if home else 44, 112, 0.85, wait=0.3, seconds=0.7, key="boat")


def beam() -> kit.Group:
    light = [
        kit.Patch("M0-4L-356-22V62L0 4z", "gold", opacity=0.3),
        kit.Patch(props.oval(0, 0, 22), "gold", opacity=0.3),
        kit.Patch(props.rect(-9, -9, 18, 18), "gold"),
    ]
    return kit.Group(light, *_LAMP, motion="pop", wait=0.25, fleeting=True, key="beam")


def switch(wire: int, card: str, *, closed: bool) -> list[kit.Shape]:
    """A blade that drops when its card comes true, and the card beside it."""
    y, paint = _WIRES[wire], _glow(closed)
    blade = [
        kit.Patch(f"M0 0h{_BLADE}", edge=paint, width=5),
        kit.Patch(props.oval(_BLADE + 5, 0, 5), "red"),
    ]
    return [
        kit.Group(blade, _HINGE, y, turn=0 if closed else -35, seconds=0.2, key=f"blade{wire}"),
        props.sign(298, y, card, paint, size=17, width=124, key=f"card{wire}"),
    ]


def _glow(closed: bool) -> kit.Paint:
    return "gold" if closed else "chalk"
