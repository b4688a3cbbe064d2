"""A die is hidden under one of three cups. You point at one, and another is lifted."""

from typing import NamedTuple

from dicebook import parts as kit

CUPS = "XYZ"


class Round(NamedTuple):
    """The cup that hides the die, the cup that was picked, and the cup that was lifted."""

    die: str
    pick: str
    lifted: str

    @property
    def other(self) -> str:
        return next(cup for cup in CUPS if cup not in (self.pick, self.lifted))

    def kept(self, plan: str) -> str:
        return self.other if plan == "switch" else self.pick

    def wins(self, plan: str) -> bool:
        return self.kept(plan) == self.die


def may_lift(die: str, pick: str) -> list[str]:
    return [cup for cup in CUPS if cup not in (die, pick)]


def play(roller: kit.Roller, pick: str = "") -> Round:
    """With no `pick`, the player points at random."""
    die, pick = roller.face(CUPS), pick or roller.face(CUPS)
    return Round(die, pick, roller.face(may_lift(die, pick)))
