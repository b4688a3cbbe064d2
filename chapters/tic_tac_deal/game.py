"""Roll, and mark the board."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import rules, studio
from .boards import dashed

_LIMITS = {"three": 3, "five": 5}
RUN = 20


@dataclass(frozen=True)
class Play:
    limit: int = 5
    rolls: rules.Rolls = ()
    waiting: int | None = None  # A square that has been rolled, but not marked yet.
    just_rolled: bool = False
    run: tuple[bool, ...] = ()  # Which games were won, if this is the last of a run.


def step(play: Play, action: str, roller: kit.Roller) -> Play:
    if action == "run":
        games = [rules.play(play.limit, roller) for _ in range(RUN)]
        return Play(play.limit, games[-1], just_rolled=True, run=tuple(map(rules.won, games)))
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


def outcomes(play: Play) -> list[kit.Outcome] | kit.Outcome | None:
    return [kit.Outcome(won, plural(play.limit, "roll")) for won in play.run] or outcome(play)


def view(play: Play) -> kit.View:
    ended, marked = outcome(play), rules.marks(play.rolls) - {play.waiting}
    mood: props.Mood = "shocked" if play.waiting else "calm"
    if ended:
        mood = "glad" if ended.score else "sad"
    shapes: list[kit.Shape] = [
        studio.SET,
        *studio.squares(marked, play.waiting),
        props.person(314, 128, mood, 4, clothes="orange", scale=1.35, key="you"),
        studio.DESK,
        studio.lamps(len(play.rolls), play.limit),
    ]
    for n, face in enumerate(play.rolls[-1] if play.rolls else (5, 2)):
        shapes.append(kit.DieAt(284 + 60 * n, 174, kit.Die(face, rolled=play.just_rolled), 44))
    if play.run:
        shapes.append(replace(props.scorecard(311, 27, play.run), scale=0.9))
    elif ended:
        words = "A line!" if ended.score else "No line"
        shapes.append(props.banner(312, 24, words, won=bool(ended.score)))
    moves = _moves(play)
    flick = "roll" * (moves[0].action == "roll")
    place = kit.Place(_news(play), props.WIDTH, studio.HEIGHT, shapes, flick=flick)
    return [place, kit.Buttons(moves)]


def _moves(play: Play) -> list[kit.Button]:
    if play.waiting:
        return [kit.Button(f"Mark the {play.waiting}", "mark", primary=True)]
    if play.rolls and not outcome(play):
        return [kit.Button("Roll again", "roll", primary=True)]
    games = [
        kit.Button(f"{name.title()} rolls", name, n == play.limit) for name, n in _LIMITS.items()
    ]
    return [*games, kit.Button(f"{RUN} more", "run" if play.rolls else "")]


def _news(play: Play) -> str:
    if not play.rolls:
        return "You need three in a row."
    if play.run:
        return f"With {play.limit} rolls, you get a line in {sum(play.run)} games of {RUN}."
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
    results = play.run or (rules.won(play.rolls),)
    return [kit.Outcome(won) for won in results] if play.limit == 5 else []


GAME = kit.Game(
    "tic-tac-deal-game", "Roll for three in a row", Play(), step, view, outcomes, pooled=pooled
)
