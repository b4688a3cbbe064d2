"""Roll, and mark the board."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules
from .boards import board, dashed

_LIMITS = {"three": 3, "five": 5}


@dataclass(frozen=True)
class Play:
    limit: int = 5
    rolls: rules.Rolls = ()
    waiting: int | None = None  # A square that has been rolled, but not marked yet.
    just_rolled: bool = False


def step(play: Play, action: str, roller: kit.Roller) -> Play:
    if action == "mark":
        return replace(play, waiting=None, just_rolled=False)
    if action in _LIMITS:
        play = Play(_LIMITS[action])
    rolls = rules.roll_again(play.rolls, roller)
    fresh = rules.marks(rolls) - rules.marks(play.rolls)
    return Play(play.limit, rolls, min(fresh, default=None), just_rolled=True)


def outcome(play: Play) -> kit.Outcome | None:
    if play.waiting or not rules.is_over(play.limit, play.rolls):
        return None
    return kit.Outcome(rules.won(play.rolls), plural(play.limit, "roll"))


def view(play: Play) -> kit.View:
    if play.rolls:
        dice = [kit.Die(face, rolled=play.just_rolled) for face in play.rolls[-1]]
        hand = kit.Dice(dice, f"Roll {len(play.rolls)} of {play.limit}")
    else:
        hand = kit.Dice([kit.Die(5), kit.Die(2)], "Ready to roll")
    squares = board(rules.marks(play.rolls) - {play.waiting}, "you", waiting=play.waiting)
    return [kit.Row([[squares], [hand, kit.Text(_news(play)), kit.Buttons(_moves(play))]])]


def _moves(play: Play) -> list[kit.Button]:
    if play.waiting:
        return [kit.Button(f"Mark the {play.waiting}", "mark", primary=True)]
    if play.rolls and not outcome(play):
        return [kit.Button("Roll again", "roll", primary=True)]
    return [kit.Button(f"Play {name} rolls", name, n == play.limit) for name, n in _LIMITS.items()]


def _news(play: Play) -> str:
    if not play.rolls:
        return "You need three in a row."
    total = sum(play.rolls[-1])
    if play.waiting:
        return f"That makes {total}. Mark its square."
    if made := rules.lines_made(rules.marks(play.rolls)):
        return f"Three in a row: {dashed(made[0])}. You win!"
    left = play.limit - len(play.rolls)
    ending = f"{plural(left, 'roll')} left." if left else "Out of rolls."
    if not play.just_rolled:
        return f"No line{' yet' if left else ''}. {ending}"
    waste = f"{total} again" if total in rules.SQUARES else f"There is no {total}"
    return f"{waste}: a wasted roll. {ending}"


def pooled(play: Play) -> list[kit.Outcome]:
    """The class plays games of five rolls."""
    return [kit.Outcome(rules.won(play.rolls))] if play.limit == 5 else []


GAME = kit.Game(
    "tic-tac-deal-game", "Roll for three in a row", Play(), step, view, outcome, pooled=pooled
)
