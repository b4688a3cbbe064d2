"""Bet on 9 or 10. The front page shows this too, so it explains itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules
from .drawing import added

_TOTALS = range(rules.DICE, rules.DICE * rules.SIDES + 1)
_RULES = "Three dice roll again and again until they add up to 9 or 10. Which will come first?"
_COLUMN, _FLOOR, _TALLEST = 20, 116, 96
_COUNTER, _THINNEST_COUNTER = 16, 4


@dataclass(frozen=True)
class Table:
    """The latest game, and how often each total has come up in all the games."""

    bet: int = 0
    rolls: tuple[rules.Roll, ...] = ()
    piles: tuple[int, ...] = (0,) * len(_TOTALS)


def step(table: Table, action: str, roller: kit.Roller) -> Table:
    rolls = rules.play(roller)
    made = [sum(roll) for roll in rolls]
    piles = (pile + made.count(total) for total, pile in zip(_TOTALS, table.piles, strict=True))
    return Table(int(action), tuple(rolls), tuple(piles))


def outcome(table: Table) -> kit.Outcome | None:
    if not table.rolls:
        return None
    return kit.Outcome(rules.winner(list(table.rolls)) == table.bet, f"Backing {table.bet}")


def view(table: Table) -> kit.View:
    if ended := outcome(table):
        last = table.rolls[-1]
        tone: kit.Tone = "you" if ended.score else "plain"
        dice = [kit.Die(face, tone, rolled=True) for face in last]
        verdict = "You win!" if ended.score else "You lose."
        news = kit.Text(f"{added(last)} = {sum(last)}, on roll {len(table.rolls)}. {verdict}", tone)
    else:
        dice, news = (
            [kit.Die(face) for face in (5, 2, 6)],
            kit.Text("Pick a total, and the dice roll."),
        )
    # Both are primary, so that the page favours neither.
    bets = kit.Buttons([kit.Button(f"Bet on {bet}", str(bet), primary=True) for bet in rules.BETS])
    return [kit.Text(_RULES), kit.Row([[kit.Dice(dice), news, bets], [_piles(table)]])]


def _piles(table: Table) -> kit.Diagram:
    width = _COLUMN * len(_TOTALS)
    thickness = min(_COUNTER, _TALLEST / max(1, *table.piles))
    shapes: list[kit.Shape] = [kit.Path([(0, _FLOOR + 1), (width, _FLOOR + 1)], "faint", 1)]
    for place, (total, pile) in enumerate(zip(_TOTALS, table.piles, strict=True)):
        x, rival = _COLUMN * (place + 0.5), total in rules.BETS
        tone: kit.Tone = "you" if total == table.bet else "plain" if rival else "faint"
        shapes += _counters(x, pile, thickness, tone)
        shapes.append(
            kit.Label(x, _FLOOR + 13, str(total), tone, size=14 if rival else 12, bold=rival)
        )
        if rival:
            shapes.append(kit.Label(x, _FLOOR - pile * thickness - 9, str(pile), tone, size=12))
    so_far = plural(sum(table.piles), "roll")
    return kit.Diagram(f"Each roll adds to its total’s pile: {so_far} so far.", width, 138, shapes)


def _counters(x: float, pile: int, thickness: float, tone: kit.Tone) -> Iterator[kit.Box]:
    """Separate counters while they can be told apart, and then one bar."""
    count, height = (pile, thickness) if thickness >= _THINNEST_COUNTER else (1, pile * thickness)
    for level in range(1, count + 1):
        yield kit.Box(x - 8, _FLOOR - level * height, 16, max(0, height - 1), tone, solid=True)


def pooled(table: Table) -> list[kit.Outcome]:
    """The class counts the tens, whichever total was backed."""
    return [kit.Outcome(rules.winner(list(table.rolls)) == 10)]


GAME = kit.Game("galileo-game", "Nine or ten?", Table(), step, view, outcome, pooled=pooled)
