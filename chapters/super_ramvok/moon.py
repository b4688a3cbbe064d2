"""A booth on the moon, where Ramvok sells turns from a roll of tickets."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from .faces import brief
from .rules import COST, Play

HEIGHT = 240
_Y, _PITCH = 211, 32

GROUND = kit.Group(
    [
        props.sky(120, hills=False, night=True),
        kit.Patch(props.oval(96, 34, 17), "orange"),
        kit.Patch("M72 40q-14 12 26 2t22-16", edge="gold", width=2.5),
        kit.Patch(f"M0 118q200-34 400 0V{HEIGHT}H0z", "stone"),
        kit.Patch(
            props.oval(104, 150, 24, 7) + props.oval(268, 160, 15, 5) + props.oval(146, 118, 13, 3),
            "shade",
            opacity=0.18,
        ),
        kit.Patch(props.rect(0, 182, 400, HEIGHT - 182), "night"),
    ]
)


def ramvok(mood: props.Mood) -> kit.Group:
    saucer: list[kit.Shape] = [
        kit.Patch("M-20 12l-22 62h84l-22-62z", "shine", opacity=0.14),
        kit.Patch("M-30 0a30 50 0 0 1 60 0z", "sky", opacity=0.8),
        kit.Patch("M-7-32l-5-11M7-32l5-11", edge="pink", width=2),
        kit.Patch(props.oval(0, -19, 17), "pink"),
        props.face(0, -21, mood),
        kit.Patch(props.oval(0, 4, 54, 12), "violet"),
        kit.Patch("".join(props.oval(x, 6, 3) for x in range(-36, 37, 18)), "gold"),
    ]
    return kit.Group(saucer, 330, 66, motion="pop", key="ramvok")


def astronaut(mood: props.Mood) -> kit.Group:
    helmet = kit.Patch(props.oval(0, -42, 24), edge="chalk", width=2.5)
    return kit.Group(
        [props.person(0, 0, mood, 1, clothes="chalk"), helmet],
        46,
        182,
        1.2,
        motion="pop",
        key="you",
    )


def tickets(play: Play, most: int, *, on_sale: bool) -> Iterator[kit.Shape]:
    """Those bought are gold until they are used, and then show what they rolled."""
    for turn in range(1, most + 1):
        x, used = 8 + _PITCH * turn - _PITCH // 2, turn <= len(play.rolls)
        if turn > play.turns and not on_sale:
            continue
        paint: kit.Paint = (
            "steel" if used and not on_sale else "gold" if turn <= play.turns else "chalk"
        )
        stub: list[kit.Shape] = [
            kit.Patch("M-14-19h28v5a3 3 0 0 0 0 6v27h-28v-27a3 3 0 0 0 0-6z", paint)
        ]
        if used and not on_sale:
            stub.append(kit.DieAt(0, 4, kit.Die(play.rolls[turn - 1]), 19))
        else:
            stub.append(props.words(0, 4, str(turn), "soot"))
        yield kit.Group(stub, x, _Y, motion="flip", key=f"ticket-{turn}")
        if on_sale:
            yield kit.Spot(
                x,
                _Y,
                _PITCH - 1,
                44,
                f"Buy {plural(turn, 'turn')}",
                str(turn),
                f"for {brief(COST * turn)}",
            )
