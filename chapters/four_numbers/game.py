"""Choose four numbers, and roll."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import listed, plural
from dicebook.parts import props

from . import butts, rules
from .methods import FAVOURITES
from .showing import EXAMPLE, named, rolled

RUN = 20


@dataclass(frozen=True)
class Table:
    """The reader's numbers, oldest first, and the rolls of the last press."""

    pick: rules.Pick = ()
    rolls: tuple[rules.Roll, ...] = ()

    @property
    def dice(self) -> rules.Roll:
        return self.rolls[-1] if self.rolls else ()

    def wins(self, pick: rules.Pick) -> list[bool]:
        return [bool(rules.hit(dice, pick)) for dice in self.rolls]


def step(table: Table, action: str, roller: kit.Roller) -> Table:
    if action in ("roll", "run"):
        pick = rules.fill(table.pick, roller)
        return Table(pick, tuple(rules.roll(roller) for _ in range(RUN if action == "run" else 1)))
    number = int(action)
    if number in table.pick:
        return Table(tuple(held for held in table.pick if held != number))
    return Table((*table.pick, number)[-rules.PICKS :])


def outcome(table: Table) -> list[kit.Outcome] | None:
    return [kit.Outcome(won, named(table.pick)) for won in table.wins(table.pick)] or None


def view(table: Table) -> kit.View:
    made, won = rules.sums(table.dice), bool(rules.hit(table.dice, table.pick))
    shapes: list[kit.Shape] = [butts.GROUND, butts.RUG]
    for number in sorted(rules.NUMBERS, key=lambda number: number % 2):
        shapes += butts.target(number, held=number in table.pick, made=number in made)
    shapes.append(butts.archer("glad" if won else "sad" if made else "calm"))
    dice = rolled(table.dice, table.pick, "you") or [kit.Die(face) for face in EXAMPLE]
    shapes += [
        kit.DieAt(136 + 60 * n, 211, replace(die, note=""), 40) for n, die in enumerate(dice)
    ]
    if len(table.rolls) == 1:
        shapes.append(props.banner(200, 20, "A hit!" if won else "All miss", won=won))
    if len(table.pick) < rules.PICKS:
        move = "Choose the rest, and roll" if table.pick else "Choose for me, and roll"
    else:
        move = "Roll again" if table.dice else "Roll the dice"
    moves = [kit.Button(move, "roll", primary=True), kit.Button(f"{RUN} rolls", "run")]
    place = kit.Place(_news(table), props.WIDTH, butts.HEIGHT, shapes, flick="roll")
    return [place, kit.Buttons(moves)]


def _news(table: Table) -> str:
    if not table.dice:
        left = rules.PICKS - len(table.pick)
        return (
            f"Press a target to take it, or to put it back. {plural(left, 'number')} to choose."
            if left
            else "Your four flags are flying."
        )
    if len(table.rolls) > 1:
        return f"{named(table.pick)} win {sum(table.wins(table.pick))} of {RUN} rolls."
    if pair := rules.hit(table.dice, table.pick):
        first, second = (table.dice[place] for place in pair)
        return f"{first} + {second} = {first + second}. You win!"
    return f"You lose: only {listed(sorted(rules.sums(table.dice)))}."


def pooled(table: Table) -> list[kit.Outcome]:
    """The class scores the same two bets on every roll, whatever was picked."""
    bets = {"seven": (7,), "favourites": FAVOURITES}
    return [kit.Outcome(won, bet) for bet, pick in bets.items() for won in table.wins(pick)]


GAME = kit.Game(
    "four-numbers-game", "Choose four numbers", Table(), step, view, outcome, pooled=pooled
)
