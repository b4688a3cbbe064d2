"""Pay a coin and choose a cup. The bigger prize is the bait."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import decimal, up_or_down
from dicebook.parts import props

from . import tavern
from .rules import CUPS, STAKE, TARGET, Cup, Throw, average, won

RUN = 40


@dataclass(frozen=True)
class Go:
    """The throws of the last press: one with one cup, or a run with both."""

    throws: tuple[tuple[Cup, Throw], ...] = ()

    def wins(self, cup: Cup) -> int:
        return sum(won(throw) for thrown, throw in self.throws if thrown == cup)


def step(_go: Go, action: str, roller: kit.Roller) -> Go:
    cups = CUPS * RUN if action == "run" else [cup for cup in CUPS if cup.name == action]
    return Go(tuple((cup, cup.throw(roller)) for cup in cups))


def outcome(go: Go) -> list[kit.Outcome] | None:
    return [kit.Outcome(c.prize * won(throw) - STAKE, c.title) for c, throw in go.throws] or None


def pooled(go: Go) -> list[kit.Outcome]:
    return [kit.Outcome(won(throw), cup.name) for cup, throw in go.throws]


def result(go: Go) -> bool | None:
    return won(go.throws[0][1]) if len(go.throws) == 1 else None


def standing(_games: int, coins: int) -> str:
    return f"You are {up_or_down(coins)}."


def view(go: Go) -> kit.View:
    win, last = result(go), dict(go.throws)
    shapes: list[kit.Shape] = [
        tavern.ROOM,
        props.person(40, 110, "calm" if win is None else "glad" if win else "sad", 2, key="you"),
        props.book(362, 110, "sly" if win is None else "sad" if win else "glad"),
        tavern.TABLE,
    ]
    for cup in CUPS:
        shapes += tavern.cup_over(cup, last.get(cup, ()))
        shapes.append(tavern.prize(cup, won=bool(win) and cup in last))
    if len(go.throws) > 1:
        shapes.append(tavern.scores(*map(go.wins, CUPS)))
    elif win is not None:
        ((cup, throw),) = go.throws
        shapes.append(tavern.marker(average(throw)))
        shapes.append(props.banner(160, 20, f"Win {cup.prize}" if win else "No prize", won=win))
    moves = [kit.Button(f"Throw {cup.dice}", cup.name, primary=True) for cup in CUPS]
    place = kit.Place(_news(go), props.WIDTH, tavern.HEIGHT, shapes)
    return [place, kit.Buttons([*moves, kit.Button(f"{RUN} of each", "run")])]


def _news(go: Go) -> str:
    if not go.throws:
        return f"A go costs a coin. An average of {TARGET} or more wins. Which cup?"
    if len(go.throws) > 1:
        small, big = map(go.wins, CUPS)
        return f"In {RUN} goes each, the small cup wins {small}, and the big cup {big}."
    ((cup, throw),) = go.throws
    fate = f"You win {cup.prize} coins for your one!" if won(throw) else "You lose your coin."
    return f"They total {sum(throw)}, and average {decimal(average(throw))}. {fate}"


GAME = kit.Game(
    "two-cups-game", "Pick a cup", Go(), step, view, outcome, "coins", standing, pooled, result
)
