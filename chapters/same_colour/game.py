"""Draw two dice for a marshmallow, until one stick is bare."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import camp
from .rules import Hand, draw, play, same

SWEETS = 12
_SIDES = {True: "Same", False: "Different"}


@dataclass(frozen=True)
class Evening:
    """`matches` has the rounds that the last press finished. The dice's `pips` do not count."""

    backs_same: bool = True
    yours: int = SWEETS // 2
    hand: Hand = ()
    pips: tuple[int, ...] = ()
    matches: tuple[bool, ...] = ()

    @property
    def over(self) -> bool:
        return self.yours in (0, SWEETS)


def step(now: Evening, action: str, roller: kit.Roller) -> Evening:
    if action == "again":
        return Evening(now.backs_same)
    if action == "swap":
        return Evening(not now.backs_same, now.yours)
    if len(now.hand) == 1:
        now = _settled(now, draw(roller, now.hand), (*now.pips, roller.die()))
    elif action == "draw":
        return Evening(now.backs_same, now.yours, draw(roller), (roller.die(),))
    else:
        now = replace(now, matches=())
    while action == "run" and not now.over:
        now = _settled(now, play(roller), roller.dice(2))
    return now


def _settled(now: Evening, hand: Hand, pips: tuple[int, ...]) -> Evening:
    gain = 1 if same(hand) == now.backs_same else -1
    return Evening(now.backs_same, now.yours + gain, hand, pips, (*now.matches, same(hand)))


def outcome(now: Evening) -> list[kit.Outcome] | None:
    side = _SIDES[now.backs_same]
    return [kit.Outcome(match == now.backs_same, side) for match in now.matches] or None


def pooled(now: Evening) -> list[kit.Outcome]:
    return [kit.Outcome(match) for match in now.matches]


def won(now: Evening) -> bool | None:
    return now.matches[-1] == now.backs_same if now.matches else None


def view(now: Evening) -> kit.View:
    win = won(now)
    shapes: list[kit.Shape] = [
        camp.SITE,
        props.person(
            camp.YOU, 178, "calm" if win is None else "glad" if win else "sad", 2, key="you"
        ),
        props.book(camp.BOOK, 178, "sly" if win is None else "cross" if win else "glad"),
        camp.LOGS,
        camp.marshmallows(now.yours, SWEETS),
    ]
    for side, name in _SIDES.items():
        x = camp.YOU + 4 if side == now.backs_same else camp.BOOK - 4
        sign = props.sign(x, 208, name, "gold" if side == now.backs_same else "chalk", size=13)
        shapes.append(replace(sign, motion="hop", key=name))
    for n, (colour, pips) in enumerate(zip(now.hand, now.pips, strict=True)):
        x, y = camp.LANDINGS[n]
        die = kit.Die(pips, material=colour, rolled=n == len(now.hand) - 1 or len(now.matches) > 1)
        named = [props.words(0, 0, colour, "soot", 13)]
        shapes.append(kit.DieAt(x, y, die, 38, camp.MOUTH))
        shapes.append(kit.Group(named, x, y + 29, motion="pop", key=f"name{n}"))
    if win is not None:
        words = "Same colour" if now.matches[-1] else "Different"
        if now.over:
            words = "You win the lot" if win else "All gone"
        shapes.append(props.banner(200, 26, words, won=win))
    if not now.over:
        shapes.append(kit.Spot(146, 194, 72, 80, "The bag", "draw"))
    place = kit.Place(
        _news(now), props.WIDTH, camp.HEIGHT, shapes, flick="" if now.over else "draw"
    )
    return [place, kit.Buttons(_moves(now))]


def _moves(now: Evening) -> list[kit.Button]:
    if now.over:
        return [kit.Button("Share them out again", "again", primary=True)]
    return [
        kit.Button("Draw a die", "draw", primary=True),
        kit.Button("Swap sides", "" if len(now.hand) == 1 else "swap"),
        kit.Button("Play it out", "run"),
    ]


def _news(now: Evening) -> str:
    if not now.hand:
        side = _SIDES[now.backs_same].lower()
        return f"You have {plural(now.yours, 'marshmallow')}, and your bet is “{side}”."
    if len(now.hand) == 1:
        return f"The first die is {now.hand[0]}. Now draw the second."
    if len(now.matches) > 1:
        winner = "You have" if won(now) else "The book has"
        matched = f"{sum(now.matches)} of {len(now.matches)}"
        return f"The dice matched in {matched} rounds. {winner} all {SWEETS} marshmallows."
    result = "win" if won(now) else "lose"
    dice = ", then ".join(now.hand).capitalize()
    return f"{dice}. You {result} a marshmallow, and have {now.yours}. The dice go back."


GAME = kit.Game(
    "same-colour-game", "For marshmallows", Evening(), step, view, outcome, pooled=pooled, won=won
)
