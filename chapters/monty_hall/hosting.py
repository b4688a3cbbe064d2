"""The reader is the host, and sends twelve games down a tree. The player always points at X."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.parts import props

from .rules import CUPS, Round, may_lift
from .studio import PAINTS

HIDDEN = "YXZZXYXZYYZX"  # Four games for each cup, in no order.
_CUPS = {"X": 130, "Y": 200, "Z": 270}
_FORKS = {"X": 102, "Y": 250, "Z": 346}
_LEAVES = {("X", "Y"): 54, ("X", "Z"): 150, ("Y", "Z"): 250, ("Z", "Y"): 346}
_ROOT, _FORK, _LEAF, _TRAY = (200, 102), 138, 182, 214

_BRANCHES = "".join(props.line(_ROOT, (x, _FORK - 10)) for x in _FORKS.values()) + "".join(
    props.line((_FORKS[die], _FORK + 10), (x, _LEAF - 10)) for (die, _), x in _LEAVES.items()
)
_BACKSTAGE = kit.Group(
    [
        props.curtain(80, "night"),
        kit.Patch(props.rect(0, 74, 400, 26), "violet"),
        kit.Patch(props.rect(0, 100, 400, 158), "soot"),
        kit.Patch(props.rect(0, 99, 400, 3), "gold"),
        kit.Patch(_BRANCHES, edge="chalk", width=2),
        *(props.sign(x, _FORK, f"under {die}", PAINTS[die]) for die, x in _FORKS.items()),
        *(props.sign(x, _LEAF, f"lift {cup}") for (_, cup), x in _LEAVES.items()),
        *(kit.Patch(props.rect(x - 44, _TRAY - 13, 88, 27, 13), "slate") for x in _LEAVES.values()),
        props.words(102, 243, "sticking wins"),
        props.words(298, 243, "switching wins"),
        props.person(44, 88, "calm", 1, clothes="pink"),
        props.sign(50, 14, "X, please!", size=13),
    ]
)


@dataclass(frozen=True)
class Shift:
    """The cup that was lifted in each game so far, and whether the last try was refused."""

    lifts: str = ""
    refused: bool = False

    @property
    def rounds(self) -> list[Round]:
        return [Round(die, "X", cup) for die, cup in zip(HIDDEN, self.lifts, strict=False)]

    @property
    def die(self) -> str:
        """Where it is now, or "" when the games are over."""
        return HIDDEN[len(self.lifts) :][:1]


def step(shift: Shift, action: str, roller: kit.Roller) -> Shift:
    if action == "again":
        return Shift()
    if action == "rest":
        rest = (roller.face(may_lift(die, "X")) for die in HIDDEN[len(shift.lifts) :])
        return Shift(shift.lifts + "".join(rest))
    allowed = action in may_lift(shift.die, "X")
    return Shift(shift.lifts + action) if allowed else Shift(shift.lifts, refused=True)


def outcome(shift: Shift) -> list[kit.Outcome] | None:
    return None if shift.die else [kit.Outcome(r.wins("switch"), "Switching") for r in shift.rounds]


def view(shift: Shift) -> kit.View:
    shapes: list[kit.Shape] = [_BACKSTAGE]
    for cup in CUPS:
        shapes.append(props.cup(_CUPS[cup], 88, PAINTS[cup], cup, scale=0.8, key=cup))
    if shift.die:
        peephole = kit.Patch(props.oval(0, 0, 20), "soot", "gold", 2)
        seen: list[kit.Shape] = [peephole, kit.DieAt(0, 0, kit.Die(6, material="gold"), 23)]
        shapes.append(kit.Group(seen, _CUPS[shift.die], 22, 0.9, motion="hop", key="die"))
        shapes += [kit.Spot(_CUPS[cup], 66, 60, 60, f"Cup {cup}", cup) for cup in "YZ"]
        lifts = [kit.Button(f"Lift {cup}", cup, primary=True) for cup in "YZ"]
        moves = [*lifts, kit.Button("Do the rest", "rest")]
    else:
        moves = [kit.Button("Host again", "again", primary=True)]
    shapes += [_counter(shift, game) for game in range(len(HIDDEN))]
    return [kit.Place(_news(shift), props.WIDTH, 258, shapes), kit.Buttons(moves)]


def _counter(shift: Shift, game: int) -> kit.Group:
    """One game: waiting in the wings, or in the tray at the end of its path."""
    disc, key, rounds = [props.counter(0, 0, "gold", scale=0.75)], f"game{game}", shift.rounds
    if game >= len(rounds):
        return kit.Group(disc, 322 + 20 * (game % 4), 20 + 20 * (game // 4), key=key)
    played = rounds[game]
    x = _LEAVES[played.die, played.lifted]
    path = [_ROOT, (_FORKS[played.die], _FORK), (x, _LEAF)]
    place = x - 30 + 20 * rounds[:game].count(played)
    return kit.Group(disc, place, _TRAY, via=path, seconds=0.8, key=key)


def _news(shift: Shift) -> str:
    if not shift.die:
        forced = sum(each.wins("switch") for each in shift.rounds)
        return f"In {forced} of {len(HIDDEN)} games you had no choice. Switching won them all."
    if shift.refused:
        return f"Not {shift.die}! That would show the die. You have no choice this time."
    return f"Game {len(shift.lifts) + 1}: the die is under {shift.die}. Lift an empty cup."


HOSTING = kit.Game("monty-hall-hosting", "You are the host", Shift(), step, view, outcome)
