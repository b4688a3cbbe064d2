"""Bet on 9 or 10."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.parts import props

from . import rules, terrace
from .drawing import added

RUN = 10


@dataclass(frozen=True)
class Table:
    """The winners of the last press, its last game, and how often each total has ever come up."""

    bet: int = 0
    winners: tuple[int, ...] = ()
    rolls: tuple[rules.Roll, ...] = ()
    piles: tuple[int, ...] = (0,) * len(terrace.TOTALS)


def step(table: Table, action: str, roller: kit.Roller) -> Table:
    games = [rules.play(roller) for _ in range(RUN if action == "run" else 1)]
    made = [sum(roll) for rolls in games for roll in rolls]
    piles = (pile + made.count(n) for n, pile in zip(terrace.TOTALS, table.piles, strict=True))
    bet = table.bet if action == "run" else int(action)
    return Table(bet, tuple(map(rules.winner, games)), tuple(games[-1]), tuple(piles))


def outcome(table: Table) -> list[kit.Outcome] | None:
    return [kit.Outcome(n == table.bet, f"Backing {table.bet}") for n in table.winners] or None


def won(table: Table) -> bool | None:
    lead = 2 * table.winners.count(table.bet) - len(table.winners)
    return lead > 0 if lead else None


def view(table: Table) -> kit.View:
    result, thrown = won(table), bool(table.rolls)
    shapes: list[kit.Shape] = [
        terrace.SKY,
        terrace.galileo("calm" if result is None else "shocked" if result else "sly"),
        terrace.TABLE,
        *terrace.piles(table.piles, table.bet),
    ]
    for place, face in enumerate(table.rolls[-1] if thrown else (5, 2, 6)):
        shapes.append(kit.DieAt(142 + 58 * place, 120, kit.Die(face, rolled=thrown), 44))
    if len(table.winners) == 1:
        words = f"{table.winners[0]} comes first"
        shapes.append(props.banner(200, 52, words, won=bool(result)))
    # Both are primary, so that the page favours neither.
    moves = [kit.Button(f"Bet on {bet}", str(bet), primary=True) for bet in rules.BETS]
    moves.append(kit.Button(f"{RUN} more", "run" if thrown else ""))
    return [kit.Place(_news(table), props.WIDTH, terrace.HEIGHT, shapes), kit.Buttons(moves)]


def _news(table: Table) -> str:
    if not table.rolls:
        return "The dice roll until they make 9 or 10. Which will come first?"
    if len(table.winners) > 1:
        return f"Backing {table.bet}, you win {table.winners.count(table.bet)} games of {RUN}."
    last, verdict = table.rolls[-1], "You win!" if won(table) else "You lose."
    return f"{added(last)} = {sum(last)}, on roll {len(table.rolls)}. {verdict}"


def pooled(table: Table) -> list[kit.Outcome]:
    """The class counts the tens, whichever total was backed."""
    return [kit.Outcome(winner == 10) for winner in table.winners]


GAME = kit.Game(
    "galileo-game", "Nine or ten?", Table(), step, view, outcome, pooled=pooled, won=won
)
