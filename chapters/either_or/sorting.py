"""The reader sorts rolls into two hoops on the sand, one for each card."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product, starmap

from dicebook import parts as kit
from dicebook.parts import props

from .rules import CARDS, DOUBLE, Roll, wins

ROUNDS = ("ten", "six", "seven")
_ROLLS = list(starmap(Roll, product(range(1, 7), repeat=2)))
_MISSES = (Roll(4, 5), Roll(1, 3))  # These two stand for all that go outside.
_NAMES = {"A": "A only", "AB": "Both", "B": "B only", "": "Neither"}
_CENTRES = {"A": (92, 156), "AB": (200, 156), "B": (308, 156), "": (352, 241)}
_BEACH = kit.Group(
    [
        kit.Patch(props.rect(0, 0, 400, 260), "sand"),
        kit.Patch("M0 0H400V46" + "q-25 14-50 0" * 8 + "z", "teal", "chalk", 2),
        kit.Patch(props.star(22, 240, 12), "orange"),
        kit.Patch(props.oval(138, 156, 114, 74), "gold", opacity=0.3),
        kit.Patch(props.oval(262, 156, 114, 74), "violet", opacity=0.16),
        kit.Patch(props.oval(138, 156, 114, 74), edge="brass", width=5),
        kit.Patch(props.oval(262, 156, 114, 74), edge="violet", width=5),
        props.sign(84, 78, "A: a double", "gold"),
    ]
)


@dataclass(frozen=True)
class Sorting:
    """How many rolls of this round are `placed`, and whether the last try `slipped`."""

    round: int = 0
    placed: int = 0
    slips: int = 0
    slipped: bool = False

    @property
    def card(self) -> str:
        return ROUNDS[self.round]

    @property
    def roll(self) -> Roll | None:
        return (*queue(self.card), None)[self.placed]


@cache
def queue(card: str) -> list[Roll]:
    return kit.Roller(card).shuffled([r for r in _ROLLS if wins(card, r) or r in _MISSES])


def region(card: str, roll: Roll) -> str:
    return "A" * DOUBLE.true_on(roll) + "B" * CARDS[card].true_on(roll)


def step(now: Sorting, action: str, _roller: kit.Roller) -> Sorting:
    if not now.roll:
        return Sorting((now.round + 1) % len(ROUNDS))
    if action == "rest":
        return replace(now, placed=len(queue(now.card)), slipped=False)
    if action == _NAMES[region(now.card, now.roll)]:
        return replace(now, placed=now.placed + 1, slipped=False)
    return replace(now, slips=now.slips + 1, slipped=True)


def outcome(now: Sorting) -> kit.Outcome | None:
    return None if now.roll else kit.Outcome(now.slips)


def view(now: Sorting) -> kit.View:
    name = CARDS[now.card].name.lower()
    shapes: list[kit.Shape] = [_BEACH, props.sign(316, 78, f"B: {name}", "violet", key="card")]
    regions = [region(now.card, roll) for roll in queue(now.card)]
    for at, roll in enumerate(queue(now.card)[: now.placed + 1]):
        where = _spot(regions[at], regions[:at].count(regions[at]))
        x, y, scale = (*where, 1) if at < now.placed else (200, 30, 1.9)
        dice = [
            kit.DieAt(-11.5, 0, kit.Die(roll.red, material="red"), 21),
            kit.DieAt(11.5, 0, kit.Die(roll.blue, material="blue"), 21),
        ]
        shapes.append(kit.Group(dice, x, y, scale, key=f"{now.card}{at}"))
    if now.roll:
        for key, (x, y) in _CENTRES.items():
            shapes.append(kit.Spot(x, y, 92, 100 if key else 34, _NAMES[key], _NAMES[key]))
        moves = [kit.Button(words, words, primary=True) for words in _NAMES.values()]
        moves.append(kit.Button("Sort the rest", "rest"))
    else:
        inside = sum(map(bool, regions))
        shapes.append(props.banner(200, 26, f"{inside} winning rolls", won=True))
        shapes.append(props.words(236, 245, f"{len(_ROLLS) - inside} outside", "soot"))
        moves = [kit.Button("Change card B", "next", primary=True)]
    return [kit.Place(_news(now, regions), props.WIDTH, 260, shapes), kit.Buttons(moves)]


def _spot(key: str, before: int) -> tuple[float, float]:
    x, y = _CENTRES[key]
    if key == "AB":
        return x, y - 16 + 32 * before
    row, column = divmod(before, 2)
    return x - 26 + 52 * column - 12 * (not key), y + (32 * row - 32) * bool(key)


def _news(now: Sorting, regions: list[str]) -> str:
    if not now.roll:
        a, both, b = map(regions.count, ("A", "AB", "B"))
        return f"{a} in A only, {both} in both and {b} in B only. That makes {a + both + b}."
    roll = f"red {now.roll.red}, blue {now.roll.blue}"
    if now.slipped:
        one, two = ("true" if c.true_on(now.roll) else "false" for c in (DOUBLE, CARDS[now.card]))
        return f"Not there. For {roll}, A is {one} and B is {two}."
    return f"B is “{CARDS[now.card].name.lower()}”. Where does {roll} go?"


SORTING = kit.Game(
    "either-or-hoops",
    "Sort the rolls",
    Sorting(),
    step,
    view,
    outcome,
    "slips",
    won=lambda now: not now.slips or None,
)
