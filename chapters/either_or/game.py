"""Choose a second card, and roll. Either card lights the lighthouse."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.parts import props

from . import harbour
from .rules import CARDS, DOUBLE, Roll, throw, wins

RUN = 36


@dataclass(frozen=True)
class Night:
    """The rolls of the last press. A run has no `card`, as it is scored for all three."""

    card: str = ""
    rolls: tuple[Roll, ...] = ()


def step(_night: Night, action: str, roller: kit.Roller) -> Night:
    if action == "run":
        return Night("", tuple(throw(roller) for _ in range(RUN)))
    return Night(action, (throw(roller),))


def outcome(night: Night) -> list[kit.Outcome] | None:
    cards = [night.card] if night.card else CARDS
    return [kit.Outcome(wins(c, r), CARDS[c].name) for c in cards for r in night.rolls] or None


def won(night: Night) -> bool | None:
    return wins(night.card, night.rolls[0]) if night.card else None


def pooled(night: Night) -> list[kit.Outcome]:
    """The class counts the rolls with a red six and a total of 10 or more."""
    return [kit.Outcome(CARDS["six"].true_on(r) and CARDS["ten"].true_on(r)) for r in night.rolls]


def view(night: Night) -> kit.View:
    roll, lit, card = (*night.rolls, None)[0], won(night), CARDS.get(night.card)
    red, blue = roll or (3, 5)
    shapes: list[kit.Shape] = [harbour.QUAY, harbour.boat(home=bool(lit))]
    for wire, held in enumerate((DOUBLE, card)):
        closed = bool(card and held and roll and held.true_on(roll))
        shapes += harbour.switch(wire, held.name if held else "Your choice", closed=closed)
    shapes += [
        kit.DieAt(38, 168, kit.Die(red, rolled=bool(roll), material="red"), 44),
        kit.DieAt(72, 218, kit.Die(blue, rolled=bool(roll), material="blue"), 44),
    ]
    if lit:
        shapes.append(harbour.beam())
    if lit is not None:
        shapes.append(props.banner(170, 30, "Safely home" if lit else "Still dark", won=lit))
    elif roll:
        scores = "\n".join(f"{CARDS[each].name}: {_wins(night, each)} wins" for each in CARDS)
        shapes.append(kit.Group([props.sign(190, 44, scores)], fleeting=True, key="scores"))
    moves = [kit.Button(each.name, key, primary=True) for key, each in CARDS.items()]
    place = kit.Place(_news(night), props.WIDTH, harbour.HEIGHT, shapes)
    return [place, kit.Buttons([*moves, kit.Button(f"Roll {RUN} times for all three", "run")])]


def _wins(night: Night, card: str) -> int:
    return sum(wins(card, roll) for roll in night.rolls)


def _news(night: Night) -> str:
    if not night.rolls:
        return "Either card lights the lamp. Choose your second card, and the dice will roll."
    if not night.card:
        return (
            f"In {RUN} rolls, the three hands win {listed(_wins(night, c) for c in CARDS)} times."
        )
    (roll,) = night.rolls
    true = DOUBLE.true_on(roll) + CARDS[night.card].true_on(roll)
    result = ("Neither card is true.", "One card is true: you win!", "Both are true: you win!")
    return f"Red {roll.red}, blue {roll.blue}. {result[true]}"


GAME = kit.Game(
    "either-or-game", "Light the lamp", Night(), step, view, outcome, pooled=pooled, won=won
)
