"""Two dice are rolled behind a screen, and there are two ways to learn of a six."""

from collections.abc import Callable
from typing import NamedTuple

from dicebook import parts as kit

DICE = 2
SIX = 6


class Round(NamedTuple):
    dice: tuple[int, ...]
    seen: int | None = None  # the place of the die that you glimpsed, or None if you asked


Way = Callable[[kit.Roller], Round]


def ask(roller: kit.Roller) -> Round:
    """Your friend looks at both dice, and says whether there is a six."""
    return Round(roller.dice(DICE))


def glimpse(roller: kit.Roller) -> Round:
    """You see one die, as likely the left as the right, whatever they show."""
    return Round(roller.dice(DICE), roller.die(DICE) - 1)


def double_six(played: Round) -> bool | None:
    """Whether you win, or None if you had no news of a six, and so no game."""
    news = SIX in played.dice if played.seen is None else played.dice[played.seen] == SIX
    return played.dice.count(SIX) == DICE if news else None


def until_news(way: Way, roller: kit.Roller) -> tuple[Round, int]:
    """The next round that counts, and how many were thrown away before it."""
    discarded = 0
    while double_six(played := way(roller)) is None:
        discarded += 1
    return played, discarded
