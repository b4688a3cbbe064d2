"""Send each of the 36 rolls to its horse's lane. It leaves its total behind in the grid."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import course
from .rules import FACES, HORSES, Roll

ROLLS: tuple[Roll, ...] = tuple(product(FACES, repeat=2))
_HEIGHT, _LANES, _LANE = 252, 228, 21
_CELL_X, _CELL_Y = 33, 34
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


@dataclass(frozen=True)
class Sorting:
    """The rolls that have been `sent`, in order, any that was just `refused`, and all `slips`."""

    sent: tuple[Roll, ...] = ()
    refused: Roll = ()
    slips: int = 0

    @property
    def left(self) -> list[Roll]:
        return sorted((roll for roll in ROLLS if roll not in self.sent), key=sum)

    @property
    def called(self) -> int:
        """The horse whose rolls are wanted next, or 0 when all have gone."""
        return sum(self.left[0]) if self.left else 0


def step(now: Sorting, action: str, _: kit.Roller) -> Sorting:
    if action == "again":
        return Sorting()
    if action == "rest":
        return replace(now, sent=(*now.sent, *now.left), refused=())
    roll = tuple(map(int, action.split("+")))
    if sum(roll) == now.called:
        return replace(now, sent=(*now.sent, roll), refused=())
    return replace(now, refused=roll, slips=now.slips + 1)


def outcome(now: Sorting) -> kit.Outcome | None:
    return None if now.left else kit.Outcome(now.slips)


def _cell(red: int, blue: int) -> tuple[float, float]:
    return 6 + _CELL_X * blue, 24 + _CELL_Y * red


def _lane(horse: int) -> float:
    return _LANE * (horse - 0.5)


@cache
def _pair(red: int, blue: int) -> tuple[kit.Patch, ...]:
    pips = [
        (x + 3.8 * i, 3.8 * j) for x, face in ((-7.5, red), (7.5, blue)) for i, j in _PIPS[face]
    ]
    return (
        kit.Patch(props.rect(-14.7, -7.2, 14.4, 14.4, 3), "red"),
        kit.Patch(props.rect(0.3, -7.2, 14.4, 14.4, 3), "blue"),
        kit.Patch(props.stamped("h0", pips), edge="chalk", width=2.9),
    )


def _ground() -> kit.Group:
    cells = [props.rect(x - 16, y - 16.5, 32, 33, 3) for x, y in (_cell(*roll) for roll in ROLLS)]
    stripes = "".join(props.rect(_LANES, _LANE * n, 180, _LANE) for n in HORSES[::2])
    return kit.Group(
        [
            kit.Patch(props.rect(0, 0, _LANES, _HEIGHT), "felt"),
            kit.Patch("".join(cells), "chalk"),
            kit.Patch(props.rect(_LANES, 0, props.WIDTH - _LANES, _HEIGHT), "sand"),
            kit.Patch(stripes, "shade", opacity=0.07),
            kit.Patch(props.rect(23, 22, 197, 17, 3), "blue"),
            kit.Patch(props.rect(4, 41.5, 17, 203, 3), "red"),
            props.words(122, 11, "The red die and the blue", size=13),
            *(props.words(_cell(1, face)[0], 31, str(face), size=13) for face in FACES),
            *(props.words(12.5, _cell(face, 1)[1], str(face), size=13) for face in FACES),
            *(course.number(_LANES + 11, _lane(horse), horse, _LANE) for horse in HORSES),
        ]
    )


_GROUND = _ground()


def view(now: Sorting) -> kit.View:
    shapes: list[kit.Shape] = [_GROUND]
    if now.called:
        glow = kit.Patch(props.rect(_LANES + 22, -_LANE / 2, 150, _LANE), "gold", opacity=0.7)
        horse = kit.Group(course.mount(now.called), 382, 9, 0.75)
        shapes.append(kit.Group([glow, horse], 0, _lane(now.called), key="called"))
    shapes += [props.words(*_cell(*roll), str(sum(roll)), "soot", 16) for roll in now.sent]
    for red, blue in ROLLS:
        name, horse_number = f"{red}+{blue}", red + blue
        if (red, blue) in now.sent:
            place = [roll for roll in now.sent if sum(roll) == horse_number].index((red, blue))
            pose = (_LANES + 35.5 + 25 * place, _lane(horse_number), 0.72)
        else:
            pose = (*_cell(red, blue), 1)
            shapes.append(kit.Spot(*pose[:2], _CELL_X, _CELL_Y, f"Red {red}, blue {blue}", name))
        shapes.append(kit.Group(_pair(red, blue), *pose, motion="hop", key=name))
    moves = [
        kit.Button("Send the rest", "rest" if now.left else ""),
        kit.Button("Start again", "again" if now.sent else ""),
    ]
    return [kit.Place(_news(now), props.WIDTH, _HEIGHT, shapes), kit.Buttons(moves)]


def _news(now: Sorting) -> str:
    if now.refused:
        red, blue = now.refused
        return f"{red} + {blue} = {red + blue}, so that one must wait. Find a {now.called}."
    if not now.sent:
        return f"No roll moves horse 1. Press the roll that moves horse {now.called}."
    if not now.left:
        return "From one roll up to six, and down again: the arrowhead that a race makes."
    last = sum(now.sent[-1])
    if last == now.called:
        return "{} + {} goes to horse {}. Find another.".format(*now.sent[-1], last)
    rolls = plural([sum(roll) for roll in now.sent].count(last), "roll")
    return f"Horse {last} has {rolls}. Now find all that move horse {now.called}."


SORTING = kit.Game(
    "horse-race-sorting",
    "Send each roll to its lane",
    Sorting(),
    step,
    view,
    outcome,
    "slips",
    won=lambda now: not now.slips or None,
)
