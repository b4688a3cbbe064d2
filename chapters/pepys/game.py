"""Back one of three boxes of dice. All three are thrown, so you see what you passed up."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.parts import props

from . import study
from .rules import BETS, TWELVE, Bet, Throw

RUN = 20
_UNTHROWN = (3, 5, 1, 4, 2, 5)


@dataclass(frozen=True)
class Wager:
    """`sixes` has each box's count, for each round of the last press. A run backs every box."""

    backed: tuple[Bet, ...] = ()
    sixes: tuple[tuple[int, ...], ...] = ()
    throws: tuple[Throw, ...] = tuple((_UNTHROWN + _UNTHROWN[::-1] * 2)[: b.dice] for b in BETS)

    def counts(self, bet: Bet) -> list[int]:
        return [sixes[BETS.index(bet)] for sixes in self.sixes]

    def wins(self, bet: Bet) -> int:
        return sum(count >= bet.sixes for count in self.counts(bet))


def step(_wager: Wager, action: str, roller: kit.Roller) -> Wager:
    rounds = [
        tuple(bet.throw(roller) for bet in BETS) for _ in range(RUN if action == "run" else 1)
    ]
    sixes = tuple(tuple(throw.count(6) for throw in throws) for throws in rounds)
    return Wager(tuple(bet for bet in BETS if action in (bet.name, "run")), sixes, rounds[-1])


def outcome(wager: Wager) -> list[kit.Outcome] | None:
    return [
        kit.Outcome(count >= bet.sixes, f"{bet.name.capitalize()} dice")
        for bet in wager.backed
        for count in wager.counts(bet)
    ] or None


def won(wager: Wager) -> bool | None:
    return bool(wager.wins(wager.backed[0])) if len(wager.sixes) == 1 else None


def view(wager: Wager) -> kit.View:
    result = won(wager)
    shapes: list[kit.Shape] = [
        study.ROOM,
        study.gentleman(58, "calm" if result is None else "glad" if result else "sad", 0, "brown"),
        study.gentleman(342, "shocked" if result else "sly", 9, "chalk"),
        study.DESK,
    ]
    for bet, throw in zip(BETS, wager.throws, strict=True):
        shapes += study.box(bet, throw, thrown=bool(wager.sixes))
        if result is not None:
            words = "wins" if wager.wins(bet) else "loses"
            shapes.append(study.verdict(bet, words, backed=bet in wager.backed))
        elif wager.sixes:
            shapes.append(study.verdict(bet, f"won {wager.wins(bet)}", backed=False))
    if result is not None:
        shapes.append(props.banner(200, 58, "You win" if result else "You lose", won=result))
    moves = [kit.Button(f"Bet on {bet.dice}", bet.name, primary=True) for bet in BETS]
    place = kit.Place(_news(wager), props.WIDTH, study.HEIGHT, shapes)
    return [place, kit.Buttons([*moves, kit.Button(f"Play {RUN} on each", "run")])]


def _news(wager: Wager) -> str:
    if not wager.sixes:
        return "Three boxes of dice. Each needs so many sixes, or more. Bet on one."
    if len(wager.sixes) > 1:
        return f"In {RUN} rounds, the boxes win {listed(map(wager.wins, BETS))} times."
    result = "wins!" if won(wager) else "falls short."
    return f"The boxes hold {listed(wager.sixes[0])} sixes. Your box {result}"


def pooled(wager: Wager) -> list[kit.Outcome]:
    """The class counts the throws that land exactly on their average."""
    return [
        kit.Outcome(count == bet.sixes, bet.name)
        for bet in BETS
        if bet != TWELVE
        for count in wager.counts(bet)
    ]


GAME = kit.Game(
    "pepys-game", "Three boxes of dice", Wager(), step, view, outcome, pooled=pooled, won=won
)
