"""An airfield. A flight's score is where it comes down: in the pond, the grass or on the runway."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.parts import props

from .rules import BAD, GOOD, SCORES, Pilot

HEIGHT = 256
_GROUND, _TRAYS = 150, (104, 296)


def _along(score: int) -> int:
    return 36 + 32 * (score - SCORES[0])


_SOCK = [
    kit.Patch("M0 0v-46", edge="slate", width=2),
    kit.Patch("M0-46l-30 7v5l30 2z", "orange"),
    kit.Patch("M-10-43.7l-9 2.2v8.3l9 .6z", "chalk"),
]
FIELD = kit.Group(
    [
        props.sky(124),
        props.turf(124, HEIGHT),
        kit.Patch("M126 124v-10q24-24 48 0v10z", "stone"),
        kit.Patch(props.rect(139, 110, 22, 14), "steel"),
        kit.Group(_SOCK, 312, 128),
        kit.Patch(props.oval(_along(3), _GROUND + 4, 56, 15), "blue", "sand", 3),
        kit.Patch("M34 156h14M62 162h20M88 152h16", edge="chalk", opacity=0.5),
        kit.Patch(f"M{_along(10) - 14} {_GROUND - 10}H400v28H{_along(10) - 24}z", "slate"),
        kit.Patch(
            props.stamped("h12", [(x, _GROUND + 4) for x in range(284, 400, 24)]),
            edge="chalk",
            width=2,
        ),
        kit.Patch(props.rect(16, 172, 360, 18, 9), "chalk", opacity=0.85),
        *(props.words(_along(score), 181, str(score), "soot", 13) for score in SCORES),
        *(kit.Patch(props.rect(x - 92, 197, 184, 54, 8), "walnut", "wood", 2) for x in _TRAYS),
        kit.Patch(
            "".join(props.rect(x + at, 208, 32, 32, 6) for x in _TRAYS for at in (-14, 36)),
            "shade",
            opacity=0.3,
        ),
        props.words(_TRAYS[0] - 60, 224, "First"),
        props.words(_TRAYS[1] - 60, 224, "Next"),
        kit.Patch(props.rect(330, 26, 58, 50), "chalk", opacity=0.5),
    ]
)
TOWER = kit.Group(
    [
        kit.Patch("M338 84h42l4 44h-50z", "chalk"),
        kit.Patch("M337 95h44l1 11h-46zM335 117h48l1 11h-50z", "red"),
        kit.Patch("M330 26v50M388 26v50", edge="slate", width=3),
        kit.Patch(props.rect(324, 74, 70, 11, 2) + "M322 28l37-16l37 16z", "red"),
    ]
)


def _plane(mood: props.Mood) -> list[kit.Shape]:
    return [
        kit.Patch("M4-10l4 8m8-8l-8 8", edge="soot"),
        kit.Patch(props.oval(8, -1, 4.5), "soot", "stone", 1),
        kit.Patch(props.oval(-6, -31, 9), "peach"),
        kit.Patch("M-15-32a9 9 0 0 1 18-2q-10-4-15 1v6h-3z", "walnut"),
        props.face(-4, -31, mood, 0.5),
        kit.Patch("M-34-34h7l7 10h42q8 7 0 15h-22l-32-9z", "gold", "brass", 1),
        kit.Patch("M6-36v24M19-36v24", edge="walnut"),
        kit.Patch(props.rect(1, -40, 25, 5, 2.5) + props.rect(-2, -15, 26, 5, 2.5), "red"),
        kit.Patch(props.oval(29, -17, 1.8, 12), "slate"),
    ]


PARKED = kit.Group(_plane("calm"), _along(7), _GROUND + 4, fleeting=True)


def instructor(mood: props.Mood) -> kit.Group:
    return props.person(359, 78, mood, 4, clothes="blue", scale=0.8, key="instructor")


def shout(text: str) -> kit.Group:
    return kit.Group(
        [props.bubble(0, 0, text, towards=1, key="")], 250, 28, early=True, fleeting=True
    )


def flights(pilot: Pilot) -> Iterator[kit.Shape]:
    """The dice of each flight, a flag where an earlier one ended, and the last landing."""
    for flight, (x, luck) in enumerate(zip(_TRAYS, pilot.lucks, strict=False)):
        latest = flight == len(pilot.lucks) - 1
        # Their order would tell which is the talent.
        for n, face in enumerate(sorted((pilot.talent, luck), reverse=True)):
            spot = (x + 2 + 50 * n, 223)
            yield kit.DieAt(*spot, kit.Die(face, rolled=latest), 36, start=spot)
        if not latest:
            flag = [
                kit.Patch("M0 0v-30", edge="soot", width=2),
                kit.Patch("M0-30l16 6l-16 6z", "red"),
            ]
            yield kit.Group(flag, _along(pilot.scores[flight]), _GROUND + 21, early=True)
    yield from _landing(pilot.scores[-1])


def _landing(score: int) -> Iterator[kit.Group]:
    x, y = _along(score), _GROUND + 4
    mood: props.Mood
    if score in GOOD:
        mood, turn, route = "glad", 0, [(-30, 50, 12), (x - 190, 110, 10), (x - 70, y, -4)]
    elif score in BAD:
        mood, turn, route = "shocked", 42, [(-30, 70, -20), (x - 36, 44, -10), (x - 14, 70, 50)]
    else:
        bounce = [(x - 80, y, 8), (x - 50, y - 26, -12), (x - 22, y, 10)]
        mood, turn, route = "calm", 0, [(-30, 60, 20), *bounce]
    rest = (x - 8, y - 8) if score in BAD else (x, y)
    yield kit.Group(
        _plane(mood), *rest, 1, turn, seconds=0.9, via=route, fleeting=True, key="plane"
    )
    if score in BAD:
        splash = kit.Patch(
            "M-16 4q-8-14-13-10M-8 0l-4-12M18 2l5-15M24 6q9-11 14-7M-14 9q18 7 36 0",
            edge="chalk",
            width=3,
        )
        yield kit.Group([splash], x + 8, y - 2, motion="pop", wait=0.8, fleeting=True, key="splash")
