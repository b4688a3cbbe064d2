"""Pay a coin and choose a cup. The bigger prize is the bait."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import decimal, up_or_down

from .rules import CUPS, STAKE, TARGET, Cup, Throw, average, won

_UNTHROWN = (2, 5, 3, 6, 1, 4, 4, 2, 6, 3, 5, 1)
_FLOOR, _LINE = 108, 172


@dataclass(frozen=True)
class Go:
    cup: Cup | None = None
    throw: Throw = ()


def step(_go: Go, action: str, roller: kit.Roller) -> Go:
    cup = next(cup for cup in CUPS if cup.name == action)
    return Go(cup, cup.throw(roller))


def outcome(go: Go) -> kit.Outcome | None:
    return go.cup and kit.Outcome(go.cup.prize * won(go.throw) - STAKE, go.cup.title)


def pooled(go: Go) -> list[kit.Outcome]:
    return [kit.Outcome(won(go.throw), go.cup.name)] if go.cup else []


def standing(_games: int, coins: int) -> str:
    return f"You are {up_or_down(coins)}."


def draw_cup(cup: Cup, x: float, throw: Throw = (), tone: kit.Tone = "plain") -> list[kit.Shape]:
    """A cup with its dice heaped inside, centred on `x`."""
    columns = 2 if cup.dice <= 4 else 4
    rows = -(-cup.dice // columns)
    foot, top = 14 * columns + 4, _FLOOR - 28 * rows - 14
    sides = [(x - foot - 12, top), (x - foot, _FLOOR), (x + foot, _FLOOR), (x + foot + 12, top)]
    shapes: list[kit.Shape] = [kit.Path(sides, tone, 3)]
    for place, face in enumerate(throw or _UNTHROWN[: cup.dice]):
        row, column = divmod(place, columns)
        beside = min(columns, cup.dice - row * columns) - 1
        die = kit.Die(face, tone, rolled=bool(throw))
        shapes.append(kit.DieAt(x + 28 * column - 14 * beside, _FLOOR - 17 - 28 * row, die, 26))
    return shapes


def _at(value: float) -> float:
    return 20 + 72 * (value - 1)


def view(go: Go) -> kit.View:
    shapes: list[kit.Shape] = [
        kit.Box(_at(TARGET), _LINE - 9, _at(6) - _at(TARGET), 18, "exact", 0),
        kit.Path([(_at(1), _LINE), (_at(6), _LINE)], "faint"),
        kit.Label(_at(5), _LINE - 19, "winning averages", "exact"),
        *(kit.Label(_at(face), _LINE + 20, str(face), "faint") for face in range(1, 7)),
    ]
    for cup, x in zip(CUPS, (105, 280), strict=True):
        tone: kit.Tone = "you" if cup == go.cup else "faint" if go.cup else "plain"
        shapes += draw_cup(cup, x, go.throw if cup == go.cup else (), tone)
        shapes.append(kit.Label(x, _FLOOR + 16, f"Pays {cup.prize} coins", size=15, bold=True))
    summary = f"Two cups of dice. Either wins with an average of {TARGET} or more."
    news = kit.Text("A go costs one coin. Which cup?")
    if go.cup:
        landed = average(go.throw)
        shapes.append(kit.Box(_at(float(landed)) - 7, _LINE - 7, 14, 14, "you", 7, solid=True))
        summary = f"Your {go.cup.dice} dice total {sum(go.throw)}, and average {decimal(landed)}."
        prize = kit.Text(f"You win {go.cup.prize} coins!", "you")
        news = prize if won(go.throw) else kit.Text("The stall keeps your coin.")
    moves = [kit.Button(f"Throw {cup.dice} dice", cup.name, primary=True) for cup in CUPS]
    return [kit.Diagram(summary, 400, 202, shapes), news, kit.Buttons(moves)]


GAME = kit.Game("two-cups-game", "Pick a cup", Go(), step, view, outcome, "coins", standing, pooled)
