"""The stall: choose a pair, and pay a coin for each roll until it comes."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural, up_or_down
from dicebook.parts import props

from . import pier
from .rules import PAIRS, PRIZE, Run, named, spelt, wait_for

RUN = 10


@dataclass(frozen=True)
class Stall:
    """The last game's `rolls`, and how long each game of the last press took."""

    rolls: Run = ()
    waits: tuple[int, ...] = ()
    letter_waits: tuple[int, ...] = ()

    @property
    def pair(self) -> Run:
        return self.rolls[-2:]

    @property
    def gain(self) -> int:
        return sum(PRIZE - wait for wait in self.waits)


def step(stall: Stall, action: str, roller: kit.Roller) -> Stall:
    pair = next((pair for pair in PAIRS if named(pair) == action), stall.pair)
    games = [wait_for(pair, roller) for _ in range(RUN if action == "run" else 1)]
    letters = spelt(pair)
    letter_waits = (spelt(rolls).index(letters) + len(letters) for rolls in games)
    return Stall(games[-1], tuple(map(len, games)), tuple(letter_waits))


def outcome(stall: Stall) -> list[kit.Outcome] | None:
    return [kit.Outcome(PRIZE - wait, named(stall.pair)) for wait in stall.waits] or None


def won(stall: Stall) -> bool | None:
    return stall.gain > 0 if stall.gain else None


def view(stall: Stall) -> kit.View:
    result = won(stall)
    shapes: list[kit.Shape] = [
        *pier.scene(result),
        *pier.tape(stall.rolls, PRIZE),
    ]
    for place, face in enumerate(stall.pair or PAIRS[0]):
        die = kit.Die(face, material="red", rolled=bool(stall.rolls))
        shapes.append(kit.DieAt(172 + 56 * place, 104, die, 42))
    if result is not None:
        words = f"{'Win' if result else 'Lose'} {abs(stall.gain)}"
        shapes.append(props.banner(200, 46, words, won=result))
    else:
        shapes.append(props.sign(200, 46, f"A coin a roll\n{PRIZE} for your pair", size=13))
    moves = [kit.Button(f"Roll for {named(pair)}", named(pair), primary=True) for pair in PAIRS]
    moves.append(kit.Button(f"{RUN} more", "run" if stall.rolls else ""))
    return [kit.Place(_news(stall), props.WIDTH, pier.HEIGHT, shapes), kit.Buttons(moves)]


def _news(stall: Stall) -> str:
    if not stall.rolls:
        return f"Each roll covers a coin. Get your pair before all {PRIZE} are gone."
    took = f"{named(stall.pair)} came after {len(stall.rolls)} rolls."
    if len(stall.waits) > 1:
        took = f"{RUN} games for {named(stall.pair)} took {sum(stall.waits)} rolls."
    change = f"{'gain' if stall.gain > 0 else 'lose'} {plural(abs(stall.gain), 'coin')}"
    return f"{took} You {change if stall.gain else 'break even'}."


def pooled(stall: Stall) -> list[kit.Outcome]:
    """The class waits for even-even or even-odd, which a run to 6-6 or 6-5 must hold."""
    return [kit.Outcome(wait, spelt(stall.pair)) for wait in stall.letter_waits]


def standing(_games: int, coins: int) -> str:
    return f"You are {up_or_down(coins)}."


GAME = kit.Game(
    "six-six-game",
    "The stall",
    Stall(),
    step,
    view,
    outcome,
    "coins",
    standing,
    pooled,
    won=won,
)
