"""Hear of a six, and then lift the screen."""

from dataclasses import dataclass, replace
from functools import partial

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules


@dataclass(frozen=True)
class Screen:
    behind: rules.Round | None = None
    discarded: int = 0
    lifted: bool = False


def step(way: rules.Way, screen: Screen, action: str, roller: kit.Roller) -> Screen:
    if action == "lift":
        return replace(screen, lifted=True)
    return Screen(*rules.until_news(way, roller))


def outcome(screen: Screen) -> kit.Outcome | None:
    if screen.behind is None or not screen.lifted:
        return None
    return kit.Outcome(bool(rules.double_six(screen.behind)))


def view(invitation: str, screen: Screen) -> kit.View:
    roll = kit.Button(invitation, "roll", primary=True)
    if screen.behind is None:
        dice = [kit.Die(rules.SIX)] * rules.DICE
        return [kit.Dice(dice), kit.Text("You win with a double six."), kit.Buttons([roll])]
    dice = [_die(screen.behind, place, screen.lifted) for place in range(rules.DICE)]
    if screen.lifted:
        won = rules.double_six(screen.behind)
        return [
            kit.Dice(dice),
            kit.Text("A double six!" if won else "Just the one six."),
            kit.Buttons([roll]),
        ]
    news = "“Yes, at least one six.”" if screen.behind.seen is None else "You glimpse a six."
    if screen.discarded:
        news += f" ({plural(screen.discarded, 'roll')} thrown away first.)"
    return [
        kit.Dice(dice),
        kit.Text(news),
        kit.Buttons([kit.Button("Lift the screen", "lift", primary=True)]),
    ]


def _die(played: rules.Round, place: int, lifted: bool) -> kit.Die:
    face = played.dice[place]
    if place == played.seen:
        return kit.Die(face, "you", "glimpsed", rolled=not lifted)
    if not lifted:
        return kit.Die("?", note="hidden", rolled=True)
    return kit.Die(face, "you" if face == rules.SIX else "plain")


ASK = kit.Game(
    "at-least-one-six-game",
    "Is there at least one six?",
    Screen(),
    partial(step, rules.ask),
    partial(view, "Roll until the answer is yes"),
    outcome,
    pooled=lambda state: [outcome(state)],
)

GLIMPSE = kit.Game(
    "at-least-one-six-game-glimpse",
    "One die slips into view",
    Screen(),
    partial(step, rules.glimpse),
    partial(view, "Roll until you glimpse a six"),
    outcome,
)
