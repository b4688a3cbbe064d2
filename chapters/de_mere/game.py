"""Place either bet, and roll it out."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules

_BETS = {bet.name: bet for bet in rules.BETS}
_WIDTH, _HEIGHT = 400, 136


@dataclass(frozen=True)
class Wager:
    bet: rules.Bet = rules.SIX
    rolls: rules.Rolls = ()


def step(wager: Wager, action: str, roller: kit.Roller) -> Wager:
    if action == "finish":
        return Wager(wager.bet, rules.play_out(wager.bet, roller, wager.rolls))
    if action in _BETS:
        wager = Wager(_BETS[action])
    return Wager(wager.bet, rules.roll_again(wager.bet, wager.rolls, roller))


def outcome(wager: Wager) -> kit.Outcome | None:
    if not rules.is_over(wager.bet, wager.rolls):
        return None
    return kit.Outcome(rules.won(wager.rolls), f"A {wager.bet.name}")


def view(wager: Wager) -> kit.View:
    if wager.rolls:
        latest = wager.rolls[-1]
        dice = [kit.Die(face, _tone(latest), rolled=True) for face in latest]
    else:
        dice = [kit.Die(6), kit.Die(6)]
    if wager.rolls and not outcome(wager):
        moves = [
            kit.Button("Roll again", "roll", primary=True),
            kit.Button("Roll to the end", "finish"),
        ]
    else:
        moves = [
            kit.Button(f"Bet on a {name}", name, bet == wager.bet) for name, bet in _BETS.items()
        ]
    return [kit.Dice(dice), kit.Text(_news(wager)), kit.Buttons(moves), _tray(wager)]


def _tone(roll: rules.Roll) -> kit.Tone:
    return "you" if rules.is_hit(roll) else "plain"


def _news(wager: Wager) -> str:
    bet, rolls = wager.bet, wager.rolls
    if not rolls:
        return "Choose a bet, and the dice will roll."
    if rules.won(rolls):
        return f"A {bet.name} on roll {len(rolls)}. You win!"
    if outcome(wager):
        return f"No {bet.name} in {bet.rolls} rolls. You lose."
    return f"No {bet.name} yet, and {plural(bet.rolls - len(rolls), 'roll')} left."


def _tray(wager: Wager) -> kit.Diagram:
    """A place for every roll that the bet allows, filled in as they are made."""
    bet = wager.bet
    columns, size = (4, 72) if bet.dice == 1 else (6, 27)
    across, down = _WIDTH / columns, _HEIGHT * columns / bet.rolls
    shapes = []
    for place in range(bet.rolls):
        row, column = divmod(place, columns)
        if place < len(wager.rolls):
            dice = [kit.Die(face, _tone(wager.rolls[place])) for face in wager.rolls[place]]
        else:
            dice = [kit.Die(0, "faint")] * bet.dice
        left = across * (column + 0.5) - size * (bet.dice - 1) / 2
        shapes += [
            kit.DieAt(left + size * i, down * (row + 0.5), d, size) for i, d in enumerate(dice)
        ]
    summary = f"You have used {len(wager.rolls)} of your {bet.rolls} rolls for a {bet.name}."
    return kit.Diagram(summary, _WIDTH, _HEIGHT, shapes)


def pooled(wager: Wager) -> list[kit.Outcome]:
    return [kit.Outcome(rules.won(wager.rolls), wager.bet.name)]


GAME = kit.Game("de-mere-game", "Place your bet", Wager(), step, view, outcome, pooled=pooled)
