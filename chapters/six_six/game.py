"""The stall: choose a pair, and pay a coin for each roll until it comes."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural, up_or_down

from .rules import PAIRS, PRIZE, Run, named, spelt, wait_for

_COLUMNS, _ROWS, _PITCH = 14, 5, 28


@dataclass(frozen=True)
class Stall:
    rolls: Run = ()

    @property
    def pair(self) -> Run:
        return self.rolls[-2:]


def step(_stall: Stall, action: str, roller: kit.Roller) -> Stall:
    return Stall(wait_for(next(pair for pair in PAIRS if named(pair) == action), roller))


def outcome(stall: Stall) -> kit.Outcome | None:
    return kit.Outcome(PRIZE - len(stall.rolls), named(stall.pair)) if stall.rolls else None


def view(stall: Stall) -> kit.View:
    if stall.rolls:
        gain, shapes = PRIZE - len(stall.rolls), _tape(stall.rolls)
        summary = f"{named(stall.pair)} came after {len(stall.rolls)} rolls."
        change = f"You {'gain' if gain > 0 else 'lose'} {plural(abs(gain), 'coin')}."
        news = kit.Text(change if gain else "You break even.", "you" if gain > 0 else "plain")
    else:
        shapes = [*kit.roll_at(100, 60, PAIRS[0], 60), *kit.roll_at(300, 60, PAIRS[1], 60)]
        shapes += [
            kit.Label(200, 60, "or", size=16),
            kit.Label(200, 120, f"pays {PRIZE} coins", size=18),
        ]
        summary, news = (
            "Two pairs are on offer, for the same prize.",
            kit.Text("A roll costs a coin."),
        )
    moves = [kit.Button(f"Roll for {named(pair)}", named(pair), primary=True) for pair in PAIRS]
    return [kit.Diagram(summary, 400, _ROWS * _PITCH + 4, shapes), news, kit.Buttons(moves)]


def _tape(rolls: Run) -> list[kit.Shape]:
    """Every roll, or as many of the last as fit under a line that counts the rest."""
    fits = len(rolls) <= _COLUMNS * _ROWS
    seen = rolls if fits else rolls[-_COLUMNS * (_ROWS - 1) :]
    shapes: list[kit.Shape] = []
    if not fits:
        shapes.append(
            kit.Label(6, 16, f"{len(rolls) - len(seen)} rolls, and then…", anchor="start")
        )
    for place, face in enumerate(seen):
        row, column = divmod(place, _COLUMNS)
        tone: kit.Tone = "you" if place >= len(seen) - 2 else "plain" if face == 6 else "faint"
        shapes.append(
            kit.DieAt(18 + _PITCH * column, 16 + _PITCH * (row + 1 - fits), kit.Die(face, tone), 25)
        )
    return shapes


def pooled(stall: Stall) -> list[kit.Outcome]:
    """The class waits for even-even or even-odd, which a run to 6-6 or 6-5 must hold."""
    letters = spelt(stall.pair)
    return [kit.Outcome(spelt(stall.rolls).index(letters) + len(letters), letters)]


def standing(_games: int, coins: int) -> str:
    return f"You are {up_or_down(coins)}."


GAME = kit.Game(
    "six-six-game",
    "The stall",
    Stall(),
    step,
    view,
    outcome,
    "coins",
    standing,
    pooled,
)
