"""Play Ramvok: buy turns, then take or roll on."""

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import moon
from .faces import brief
from .rules import CLASS_TURNS, COST, Play, profit

MOST_TURNS = 12
_MIDDLE_FACE = 3.5
START = Play(3)


def step(play: Play, action: str, roller: kit.Roller) -> Play:
    if action == "take":
        return play.take()
    if action == "roll":
        return play.roll(roller)
    return Play(play.turns if action == "buy" else int(action)).roll(roller)


def outcome(play: Play) -> kit.Outcome | None:
    return kit.Outcome(profit([play])) if play.over else None


def won(play: Play) -> bool:
    return profit([play]) > _MIDDLE_FACE


def view(play: Play) -> kit.View:
    playing, ended = bool(play.rolls) and not play.over, bool(play.rolls) and play.over
    you: props.Mood = "calm" if not ended else "glad" if won(play) else "sad"
    die = kit.Die(play.prize or 2, material="violet", rolled=bool(play.rolls) and not play.taken)
    shapes: list[kit.Shape] = [
        moon.GROUND,
        moon.ramvok("sly" if not ended else "cross" if won(play) else "glad"),
        moon.astronaut(you),
        *moon.tickets(play, MOST_TURNS, on_sale=not playing),
        kit.DieAt(200, 134, die, 56, start=(330, 80)),
    ]
    if ended:
        shapes.append(props.banner(190, 66, f"Profit {brief(profit([play]))}", won=won(play)))
    moves = [kit.Button(f"Buy {plural(play.turns, 'turn')} and roll", "buy", primary=True)]
    if playing:  # Neither move is primary: the choice is the puzzle.
        moves = [kit.Button(f"Take the {play.prize}", "take"), kit.Button("Roll on", "roll")]
    return [kit.Place(_news(play), props.WIDTH, moon.HEIGHT, shapes), kit.Buttons(moves)]


def _news(play: Play) -> str:
    if not play.rolls:
        return f"A turn costs {brief(COST)} points. Press a ticket to buy that many turns."
    if play.over:
        return (
            f"{'You take' if play.taken else 'Last turn, so you must take'} the {play.prize}. "
            f"You paid {brief(COST * play.turns)}, so your profit is {brief(profit([play]))}."
        )
    return f"You rolled a {play.prize}, with {plural(play.left, 'turn')} still to come."


def pooled(play: Play) -> list[kit.Outcome]:
    """The class compares prizes, before the cost of the turns."""
    return [kit.Outcome(play.prize)] if play.turns == CLASS_TURNS else []


GAME = kit.Game(
    "super-ramvok-game",
    "Take it, or roll on?",
    START,
    step,
    view,
    outcome,
    "points",
    pooled=pooled,
    won=won,
)
