"""The bag is held up to a lamp. Take out each die in turn, and see what it leaves behind."""

from dicebook import parts as kit
from dicebook.parts import props

from .camp import LIT_BAG
from .rules import BAG

Tried = tuple[int, ...]  # The dice that have been first, with the one in the hand last.

_DICE = range(len(BAG))
_NAMES = [f"{colour} {n % 2 + 1}" for n, colour in enumerate(BAG)]
_LEFT, _TOP, _CELL = 226, 68, 41
_TENT = kit.Group(
    [
        kit.Patch(props.rect(0, 0, 400, 244), "night"),
        kit.Patch("M0 244V90L84 0H400V244z", "orange"),
        kit.Patch("M0 244V90L84 0H400V244z", "shade", opacity=0.4),
        *(kit.Patch(props.oval(84, 166, r), "gold", opacity=0.14) for r in (58, 68, 78)),
        kit.Patch(props.rect(0, 222, 400, 22), "walnut"),
        kit.Patch(props.rect(170, 6, 224, 232, 6), "chalk"),
        props.words(_LEFT + 2 * _CELL, 19, "Second die", "soot", 13),
        props.words(198, 50, "First", "soot", 13),
        kit.Group([LIT_BAG], 84, 232, 1.22),
    ]
)


def step(tried: Tried, action: str, roller: kit.Roller) -> Tried:
    if action == "again":
        return ()
    return (*(die for die in tried if die != int(action)), int(action))


def view(tried: Tried) -> kit.View:
    shapes: list[kit.Shape] = [_TENT, _HEADS]
    for die in _DICE:
        out = tried[-1:] == (die,)
        x, y = (104, 52) if out else (62 + 44 * (die % 2), 160 + 42 * (die // 2))
        shapes.append(kit.Group([_die(die, 0, 0, 34)], x, y, motion="hop", key=f"die{die}"))
        if not out:
            shapes.append(kit.Spot(x, y, 42, 41, f"Take out {_NAMES[die]}", str(die)))
    shapes += [_row(first) for first in sorted(tried)]
    waiting = [die for die in _DICE if die not in tried]
    if waiting:
        move = kit.Button(f"Take out {_NAMES[waiting[0]]}", str(waiting[0]), primary=True)
    else:
        move = kit.Button("Start again", "again")
    return [kit.Place(_news(tried), props.WIDTH, 244, shapes), kit.Buttons([move])]


def _die(die: int, x: float, y: float, size: float) -> kit.DieAt:
    return kit.DieAt(x, y, kit.Die(die % 2 + 1, material=BAG[die]), size)


def _cell(row: int, column: int) -> str:
    return props.rect(_LEFT + _CELL * column + 1, _TOP + _CELL * row + 1, _CELL - 2, _CELL - 2, 4)


def _middle(row: float, column: float) -> tuple[float, float]:
    return _LEFT + _CELL * (column + 0.5), _TOP + _CELL * (row + 0.5)


def _row(first: int) -> kit.Group:
    shapes: list[kit.Shape] = []
    for second in _DICE:
        x, y = _middle(first, second)
        if second == first:
            shapes.append(kit.Patch(_cell(first, second), "soot"))
            shapes.append(props.words(x, y, "out", size=13))
        elif BAG[second] == BAG[first]:
            shapes.append(kit.Patch(_cell(first, second), "gold"))
            shapes.append(props.words(x, y, "yes", "soot", 13))
        else:
            shapes.append(kit.Label(x, y, "no", paint="soot"))
    return kit.Group(shapes, motion="pop", wait=0.3, key=f"row{first}")


def _news(tried: Tried) -> str:
    if not tried:
        return "Take a die out of the bag. Which of the others would match it?"
    if len(tried) < len(BAG):
        left = [BAG[die] for die in _DICE if die != tried[-1]]
        return (
            f"{_NAMES[tried[-1]].capitalize()} is out. Of the {len(left)} dice left, only "
            f"{left.count(BAG[tried[-1]])} matches it. Try another."
        )
    pairs = [BAG[first] == BAG[second] for first in _DICE for second in _DICE if first != second]
    return f"No die can be drawn twice. That leaves {len(pairs)} outcomes, and {sum(pairs)} match."


_HEADS = kit.Group(
    [
        kit.Patch("".join(_cell(r, c) for r in _DICE for c in _DICE), "stone", opacity=0.3),
        *(_die(die, _middle(0, die)[0], 48, 28) for die in _DICE),
        *(_die(die, 200, _middle(die, 0)[1], 28) for die in _DICE),
    ]
)
LAMPLIGHT = kit.Game[Tried]("same-colour-lamp", "Do they match?", (), step, view)
