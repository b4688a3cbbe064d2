"""Hear of a six, and then lift the screen."""

from dataclasses import dataclass, replace
from functools import partial

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import parlour, rules

RUN = 60
_HIDDEN = kit.Die("?", rolled=True, faces=["?"] * 6)


@dataclass(frozen=True)
class Screen:
    """`wins` has each game of the last press, once the screen is up."""

    behind: rules.Round | None = None
    discarded: int = 0
    wins: tuple[bool, ...] = ()


def step(way: rules.Way, screen: Screen, action: str, roller: kit.Roller) -> Screen:
    if action == "lift" and screen.behind:
        return replace(screen, wins=(bool(rules.double_six(screen.behind)),))
    if action == "run":
        rounds = [rules.until_news(way, roller)[0] for _ in range(RUN)]
        return Screen(rounds[-1], wins=tuple(bool(rules.double_six(each)) for each in rounds))
    return Screen(*rules.until_news(way, roller))


def outcome(screen: Screen) -> list[kit.Outcome] | None:
    return [kit.Outcome(win) for win in screen.wins] or None


def won(screen: Screen) -> bool | None:
    return screen.wins[0] if len(screen.wins) == 1 else None


def view(invitation: str, screen: Screen) -> kit.View:
    result, run = won(screen), len(screen.wins) > 1
    played = screen.behind or rules.Round((rules.SIX,) * rules.DICE)
    down = screen.behind is not None and not screen.wins
    shown = [not down or place == played.seen for place in range(rules.DICE)]
    dice = [
        kit.Die(face, "you" if face == rules.SIX else "plain", rolled=down or run)
        if seen
        else _HIDDEN
        for face, seen in zip(played.dice, shown, strict=True)
    ]
    friend = parlour.friend("sly" if down else "shocked" if result else "calm")
    shapes = [parlour.ROOM, friend, parlour.TABLE, *parlour.screened(dice, shown)]
    if screen.discarded:
        shapes.append(parlour.noes(screen.discarded))
    if down:
        said = "Yes, at least one six." if played.seen is None else "Oops! It slipped."
        shapes.append(parlour.says(said))
    elif run:
        shapes.append(parlour.pegs(screen.wins))
    elif result is not None:
        words = "Double six!" if result else "Just the one"
        shapes.append(props.banner(210, 220, words, won=result, wait=0.35))
    moves = [
        kit.Button(*(("Lift the screen", "lift") if down else (invitation, "roll")), primary=True),
        kit.Button(f"Play {RUN}", "" if down else "run"),
    ]
    flick = moves[0].action
    return [
        kit.Place(_news(screen), props.WIDTH, parlour.HEIGHT, shapes, flick),
        kit.Buttons(moves),
    ]


def _news(screen: Screen) -> str:
    if screen.behind is None:
        return "You win if the screen hides a double six."
    if len(screen.wins) > 1:
        return f"{plural(sum(screen.wins), 'double six', 'double sixes')} in {RUN} games."
    if screen.wins:
        return "{} and {}. You {}".format(*screen.behind.dice, "win!" if won(screen) else "lose.")
    news = "“Yes, at least one six.”" if screen.behind.seen is None else "You glimpse a six."
    if screen.discarded:
        news += f" Rolls thrown away first: {screen.discarded}."
    return news


ASK = kit.Game(
    "at-least-one-six-game",
    "Is there at least one six?",
    Screen(),
    partial(step, rules.ask),
    partial(view, "Roll until a yes"),
    outcome,
    pooled=lambda screen: outcome(screen) or (),
    won=won,
)

GLIMPSE = kit.Game(
    "at-least-one-six-game-glimpse",
    "One die slips into view",
    Screen(),
    partial(step, rules.glimpse),
    partial(view, "Roll until you see a six"),
    outcome,
    won=won,
)
