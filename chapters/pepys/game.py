"""Back one of three boxes of dice. All three are thrown, so you see what you passed up."""

from dataclasses import dataclass

from dicebook import parts as kit

from .rules import BETS, TWELVE, Bet, Throw

_ROWS, _LEFTS = 3, (1, 82, 219)
_UNTHROWN = (3, 5, 1, 4, 2, 5)


@dataclass(frozen=True)
class Wager:
    backed: Bet | None = None
    throws: tuple[Throw, ...] = tuple((_UNTHROWN + _UNTHROWN[::-1] * 2)[: b.dice] for b in BETS)


def step(_wager: Wager, action: str, roller: kit.Roller) -> Wager:
    backed = next(bet for bet in BETS if bet.name == action)
    return Wager(backed, tuple(bet.throw(roller) for bet in BETS))


def outcome(wager: Wager) -> kit.Outcome | None:
    if not (bet := wager.backed):
        return None
    return kit.Outcome(bet.won(wager.throws[BETS.index(bet)]), f"{bet.name.capitalize()} dice")


def view(wager: Wager) -> kit.View:
    boxes = zip(BETS, wager.throws, strict=True)
    shapes = [shape for bet, throw in boxes for shape in _box(bet, throw, wager.backed)]
    if ended := outcome(wager):
        counts = ", ".join(str(throw.count(6)) for throw in wager.throws)
        summary = f"The sixes in the three boxes: {counts}."
        news = (
            kit.Text("Your box wins!", "you") if ended.score else kit.Text("Your box falls short.")
        )
    else:
        summary, news = (
            "Three boxes of dice, waiting to be thrown.",
            kit.Text("Bet on a box of dice."),
        )
    moves = [kit.Button(f"Bet on {bet.dice}", bet.name, primary=True) for bet in BETS]
    return [kit.Diagram(summary, 400, 128, shapes), news, kit.Buttons(moves)]


def _box(bet: Bet, throw: Throw, backed: Bet | None) -> list[kit.Shape]:
    columns = bet.dice // _ROWS
    left = _LEFTS[BETS.index(bet)]
    width = 28 * columns + 12
    tone: kit.Tone = "you" if bet == backed else "faint"
    shapes: list[kit.Shape] = [
        kit.Box(left, 20, width, 88, tone, 8),
        kit.Label(left + width / 2, 9, f"Needs {bet.sixes}", bold=True),
    ]
    for place, face in enumerate(throw):
        row, column = divmod(place, columns)
        die = kit.Die(face, "exact" if face == 6 else "plain")
        shapes.append(kit.DieAt(left + 20 + 28 * column, 37 + 27 * row, die, 25))
    if backed:
        shapes.append(kit.Label(left + width / 2, 119, "wins" if bet.won(throw) else "loses", tone))
    return shapes


def pooled(wager: Wager) -> list[kit.Outcome]:
    """The class counts the throws that land exactly on their average."""
    boxes = zip(BETS, wager.throws, strict=True)
    return [
        kit.Outcome(throw.count(6) == bet.sixes, bet.name) for bet, throw in boxes if bet != TWELVE
    ]


GAME = kit.Game("pepys-game", "Three boxes of dice", Wager(), step, view, outcome, pooled=pooled)
