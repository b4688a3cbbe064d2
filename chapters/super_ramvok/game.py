"""Play Ramvok: buy turns, then take or roll on."""

from dicebook import parts as kit
from dicebook.formats import plural

from .faces import brief, turns_of
from .rules import CLASS_TURNS, COST, Play, profit

MOST_TURNS = 12
START = Play(3)


def step(play: Play, action: str, roller: kit.Roller) -> Play:
    if action == "take":
        return play.take()
    if action == "roll":
        return play.roll(roller)
    return Play(play.turns if action == "buy" else int(action)).roll(roller)


def outcome(play: Play) -> kit.Outcome | None:
    return kit.Outcome(profit([play])) if play.over else None


def view(play: Play) -> kit.View:
    if not play.rolls:
        news = f"Each turn costs {brief(COST)} points, paid in advance. There are no refunds."
        return [
            kit.Dice([kit.Die(2), kit.Die(5), kit.Die(3)], "One roll for each turn"),
            kit.Text(news),
            *_shop(play),
        ]
    dice = kit.Dice(turns_of(play, "you" if play.over else "plain", rolled=not play.taken))
    if play.over:
        news = (
            f"{'You take' if play.taken else 'Last turn, so you must take'} the {play.prize}. "
            f"You paid {brief(COST * play.turns)}, so your profit is {brief(profit([play]))}."
        )
        return [dice, kit.Text(news), *_shop(play)]
    news = f"You rolled a {play.prize}, with {plural(play.left, 'turn')} still to come."
    # Neither move is primary: the choice is the puzzle.
    moves = [kit.Button(f"Take the {play.prize}", "take"), kit.Button("Roll on", "roll")]
    return [dice, kit.Text(news), kit.Buttons(moves)]


def _shop(play: Play) -> list[kit.Block]:
    offers = [
        kit.Square(str(turns), note=f"for {brief(COST * turns)}", action=str(turns))
        for turns in range(1, MOST_TURNS + 1)
    ]
    return [
        kit.Buttons(
            [kit.Button(f"Buy {plural(play.turns, 'turn')} and roll", "buy", primary=True)]
        ),
        kit.Board(offers, MOST_TURNS, "Or choose how many turns to buy"),
    ]


def pooled(play: Play) -> list[kit.Outcome]:
    """The class compares prizes, before the cost of the turns."""
    return [kit.Outcome(play.prize)] if play.turns == CLASS_TURNS else []


GAME = kit.Game(
    "super-ramvok-game", "Take it, or roll on?", START, step, view, outcome, "points", pooled=pooled
)
