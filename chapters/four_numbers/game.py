"""Choose four numbers, and roll."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import listed, plural

from . import rules
from .methods import FAVOURITES
from .showing import EXAMPLE, named, rolled


@dataclass(frozen=True)
class Table:
    """The reader's numbers, oldest first, and the roll made with them."""

    pick: rules.Pick = ()
    dice: rules.Roll = ()


def step(table: Table, action: str, roller: kit.Roller) -> Table:
    if action == "roll":
        return Table(rules.fill(table.pick, roller), rules.roll(roller))
    number = int(action)
    if number in table.pick:
        return Table(tuple(held for held in table.pick if held != number))
    return Table((*table.pick, number)[-rules.PICKS :])


def outcome(table: Table) -> kit.Outcome | None:
    if not table.dice:
        return None
    return kit.Outcome(bool(rules.hit(table.dice, table.pick)), named(table.pick))


def view(table: Table) -> kit.View:
    squares = [_square(table, number) for number in rules.NUMBERS]
    dice = rolled(table.dice, table.pick, "you") or [kit.Die(face) for face in EXAMPLE]
    if len(table.pick) < rules.PICKS:
        move = "Choose the rest for me, and roll" if table.pick else "Choose for me, and roll"
    else:
        move = "Roll again" if table.dice else "Roll the dice"
    return [
        kit.Board(squares, len(squares), "Press a number to take it, or to put it back"),
        kit.Dice(dice),
        kit.Text(_news(table)),
        kit.Buttons([kit.Button(move, "roll", primary=True)]),
    ]


def _square(table: Table, number: int) -> kit.Square:
    made = number in rules.sums(table.dice)
    if number in table.pick:
        return kit.Square(str(number), "you", "✓ hit" if made else "yours", str(number))
    return kit.Square(str(number), "plain", "made" if made else "", str(number))


def _news(table: Table) -> str:
    if not table.dice:
        left = rules.PICKS - len(table.pick)
        return f"{plural(left, 'number')} to choose." if left else "Ready to roll."
    if pair := rules.hit(table.dice, table.pick):
        first, second = (table.dice[place] for place in pair)
        return f"{first} + {second} = {first + second}. You win!"
    return f"You lose: only {listed(sorted(rules.sums(table.dice)))}."


def pooled(table: Table) -> list[kit.Outcome]:
    """The class scores the same two bets on every roll, whatever was picked."""
    bets = {"seven": (7,), "favourites": FAVOURITES}
    return [kit.Outcome(bool(rules.hit(table.dice, pick)), bet) for bet, pick in bets.items()]


GAME = kit.Game(
    "four-numbers-game", "Choose four numbers", Table(), step, view, outcome, pooled=pooled
)
