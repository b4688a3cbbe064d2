"""Play chuck-a-luck, and watch your fortune."""

from dataclasses import dataclass

from dicebook.formats import plural, up_or_down
from dicebook.parts import Button, Buttons, Die, Game, Outcome, Place, Roller, View, props

from . import rules
from .stall import HEIGHT, cage, cloth, money

RUN = 50
PURSE = 20


@dataclass(frozen=True)
class Stall:
    """`rolls` are those of the last press: one game's, or a whole run's."""

    backed: int = rules.BACKED
    rolls: tuple[rules.Roll, ...] = ()
    purse: int = PURSE

    @property
    def gains(self) -> list[int]:
        return [rules.gain(dice, self.backed) for dice in self.rolls]


def step(stall: Stall, action: str, roller: Roller) -> Stall:
    if action not in ("roll", "run"):
        return Stall(int(action), purse=stall.purse)
    rolls = tuple(rules.roll(roller) for _ in range(RUN if action == "run" else 1))
    return Stall(stall.backed, rolls, stall.purse + sum(Stall(stall.backed, rolls).gains))


def outcome(stall: Stall) -> list[Outcome] | None:
    return [Outcome(gain) for gain in stall.gains] or None


def won(stall: Stall) -> bool | None:
    gain = sum(stall.gains)
    return gain > 0 if gain else None


def view(stall: Stall) -> View:
    gain, thrown = sum(stall.gains), bool(stall.rolls)
    dice = [
        Die(face, "you" if face == stall.backed else "plain", rolled=thrown)
        for face in (stall.rolls[-1] if thrown else rules.NO_MATCH)
    ]
    shapes = [
        cloth(stall.backed),
        props.person(
            48, 146, "glad" if gain > 0 else "sad" if gain else "calm", scale=1.15, key="you"
        ),
        props.book(352, 146, "sad" if gain > 0 else "glad" if gain else "sly", scale=1.1),
        *cage(dice),
        *money(stall.purse, stall.backed),
    ]
    if gain:
        shapes.append(
            props.banner(200, 66, f"{'Win' if gain > 0 else 'Lose'} {abs(gain)}", won=gain > 0)
        )
    moves = [Button("Roll the dice", "roll", primary=True), Button(f"Play {RUN} games", "run")]
    return [Place(_news(stall), props.WIDTH, HEIGHT, shapes, flick="roll"), Buttons(moves)]


def _news(stall: Stall) -> str:
    if not stall.rolls:
        return f"Your coin is on the {stall.backed}. You may back any face."
    gains = stall.gains
    if len(gains) > 1:
        wins = sum(gain > 0 for gain in gains)
        return f"You win {wins} of {len(gains)} games, and end them {up_or_down(sum(gains))}."
    (dice,) = stall.rolls
    roll, matches = "{}, {} and {}.".format(*dice), dice.count(stall.backed)
    if not matches:
        return f"{roll} No match: you lose your coin."
    found = ("One match", "Two matches", "Three matches")[matches - 1]
    return f"{roll} {found}: you win {plural(gains[0], 'coin')}."


def standing(_: int, fortune: int) -> str:
    return f"You are {up_or_down(fortune)}."


def pooled(stall: Stall) -> list[Outcome]:
    """The class counts wins, not coins."""
    return [Outcome(gain > 0) for gain in stall.gains]


GAME = Game(
    "chuck-a-luck-game",
    "Back a face",
    Stall(),
    step,
    view,
    outcome,
    "coins",
    standing,
    pooled=pooled,
    won=won,
)
