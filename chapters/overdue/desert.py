"""A drought: each face has a cactus, which grows for as long as that face stays away."""

from collections.abc import Iterator, Sequence

from dicebook import parts as kit
from dicebook.formats import decimal, plural
from dicebook.parts import props

from .rules import Rolls

HEIGHT = 258
_GROUND, _TALLEST = 150, 14

LAND = kit.Group(
    [
        props.sky(124, hills=False),
        kit.Patch(props.oval(60, 30, 25), "gold", opacity=0.25),
        kit.Patch(props.oval(60, 30, 16), "gold"),
        kit.Patch(
            "M0 124V98h20l8-18h40l10 44zM300 124l14-36h50l6 14h30v22z", "orange", opacity=0.7
        ),
        kit.Patch(props.rect(0, 120, 400, HEIGHT - 120), "sand"),
        kit.Patch(props.rect(0, 204, 400, HEIGHT - 204), "tan"),
        kit.Patch(
            props.stamped("l9 3l6-4l10 5m-10-5l2-4", props.scatter(12, 0, 128, 390, 70)),
            edge="brown",
            width=0.8,
            opacity=0.35,
        ),
    ]
)


def _x(face: int) -> int:
    return 46 + 44 * face


def cactus(face: int, away: int, due: bool) -> Iterator[kit.Shape]:
    height = 6 + 8 * min(away, _TALLEST)
    arms = f"M0 {-height // 2}h-12v-14M0 {-height // 2 - 9}h12v-12" * (away > 4)
    plant: list[kit.Shape] = [
        kit.Patch(f"M0 0v{-height}", edge="leaf", width=13),
        kit.Patch(arms or "M0 0", edge="leaf", width=7),
        props.words(0, -height + 3, str(away), size=13),
    ]
    if due:
        plant.append(kit.Patch(props.star(0, -height - 13, 8, 6, 0.55), "pink"))
    yield kit.Group(plant, _x(face), _GROUND, motion="pop", key=f"cactus-{face}")
    label = kit.DieAt(0, 0, kit.Die(face, "you" if due else "plain"), 30)
    yield kit.Group([label], _x(face), 176, key=f"face-{face}")


def spot(face: int, away: int) -> kit.Spot:
    note = f"away for {plural(away, 'roll')}"
    return kit.Spot(_x(face), 150, 42, 92, f"Back the {face}", str(face), note)


def player(x: int, name: str, gains: Sequence[int], look: int) -> Iterator[kit.Shape]:
    mood: props.Mood = "calm" if not gains else "glad" if gains[-1] > 0 else "sad"
    coins = "+" * (sum(gains) > 0) + decimal(sum(gains), 0)
    yield props.person(x, 160, mood, look, key=name)
    yield props.sign(x, 176, f"{name}\n{coins}", size=13, width=52, key=f"{name}-coins")


def trail(rolls: Rolls, *, thrown: bool) -> Iterator[kit.Shape]:
    """The last rolls, with the newest on the right."""
    *before, last = rolls
    yield kit.Group(
        [kit.DieAt(30 + 34 * n, 231, kit.Die(face), 25) for n, face in enumerate(before)],
        early=True,
    )
    yield kit.DieAt(358, 229, kit.Die(last, rolled=thrown), 40)
