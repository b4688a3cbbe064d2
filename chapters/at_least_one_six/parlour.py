"""A parlour at night: a friend, a card table, and a screen with a panel for each die."""

from collections.abc import Iterator, Sequence

from dicebook import parts as kit
from dicebook.parts import props

HEIGHT = 250
_PANELS, _FOOT, _ACROSS = (166, 254), 196, 30

_WINDOW = [
    kit.Patch(props.rect(0, 0, 62, 66, 2), "night", "chalk", 4),
    kit.Patch("M20 10a10 10 0 1 0 8 16a9 9 0 0 1-8-16z", "gold"),
    kit.Patch(props.star(47, 15, 3, 4) + props.star(44, 48, 2.5, 4), "chalk"),
    kit.Patch("M31 0v66M0 34h62", edge="chalk", width=2),
    kit.Patch("M-8-6h24q-2 34-16 48l5 32h-13zM70-6h-24q2 34 16 48l-5 32h13z", "red"),
    kit.Patch("M-12-6h86", edge="brass", width=3),
]
_TEA = [
    kit.Patch(props.oval(0, 2, 19, 6), "chalk"),
    kit.Patch("M-11-15h22q0 17-11 17t-11-17z", "pink"),
    kit.Patch("M10-12q10 0 6 6t-9 2", edge="pink", width=2.5),
    kit.Patch(props.oval(0, -15, 11, 3), "walnut", "pink"),
    kit.Patch("M-3-22q-4-5 0-9t0-8M4-22q-4-5 0-9", edge="chalk", opacity=0.5),
]
ROOM = kit.Group([props.wall(140), kit.Group(_WINDOW, 320, 22)])
_FRAME = [
    kit.Patch("M166 12V110M254 12V110", edge="brass"),
    kit.Patch(f"M119 {_FOOT}V10H301V{_FOOT}m-10 0h20M109 {_FOOT}h20", edge="walnut", width=7),
    kit.Patch(props.stamped("h0", [(x, 10) for x in _PANELS]), edge="brass", width=11),
]
TABLE = kit.Group([props.table(128, HEIGHT, "wine"), *_FRAME, kit.Group(_TEA, 350, 178)])


def friend(mood: props.Mood) -> kit.Group:
    return props.person(62, 130, mood, 3, clothes="leaf", scale=1.4, key="friend")


def screened(dice: Sequence[kit.Die], shown: Sequence[bool]) -> Iterator[kit.Shape]:
    for x, die in zip(_PANELS, dice, strict=True):
        yield kit.DieAt(x, _FOOT - 30, die, 48, start=(x, _FOOT - 30))
    for x, lifted in zip(_PANELS, shown, strict=True):
        yield props.screen(x, _FOOT, 86, 88, "teal", "?", lifted=lifted, key=f"panel{x}")


def says(text: str) -> kit.Group:
    return props.bubble(72 + 3.6 * len(text), 22, text)


def noes(count: int) -> kit.Group:
    """A slate that counts the rolls that were thrown away."""
    slate = props.sign(0, 0, f"{count} thrown\naway first", "slate", size=13)
    return kit.Group([slate], 62, 172, turn=-4, motion="pop", fleeting=True, key="noes")


def pegs(wins: Sequence[bool]) -> kit.Group:
    """A peg for each game of a run, and a gold star for each double six."""
    spots = [(26 + 12 * (n % _ACROSS), 214 + 15 * (n // _ACROSS)) for n in range(len(wins))]
    stars = "".join(props.star(*spot, 9) for spot, won in zip(spots, wins, strict=True) if won)
    holes = kit.Patch(props.stamped("h0", spots), edge="steel", width=6)
    return kit.Group([holes, kit.Patch(stars, "gold")], wait=0.2, fleeting=True, key="pegs")
