"""Penney's game: you choose three evens and odds, and then the stallholder does."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.parts import props

from . import pier
from .rules import TRIPLES, Run, race, reply_to, spelt

_SHOWN = 6


@dataclass(frozen=True)
class Race:
    yours: str = ""
    rolls: Run = ()

    @property
    def won(self) -> bool:
        return spelt(self.rolls).endswith(self.yours)


def step(now: Race, action: str, roller: kit.Roller) -> Race:
    if action in TRIPLES:
        return Race(action)
    return Race(now.yours, race(now.yours, reply_to(now.yours), roller))


def outcome(now: Race) -> kit.Outcome | None:
    return kit.Outcome(now.won) if now.rolls else None


def view(now: Race) -> kit.View:
    shapes = pier.scene(now.won if now.rolls else None)
    news = "E is even, and O is odd. Choose a pattern, and she will take another."
    if now.yours:
        news = f"You have {now.yours}, and the stallholder takes {reply_to(now.yours)}."
        shapes += [
            props.bubble(112, 44, now.yours, key="yours"),
            props.bubble(288, 44, reply_to(now.yours), towards=1, key="hers"),
        ]
    last = now.rolls[-_SHOWN:]
    for place, face in enumerate(last):
        x, counts = 200 + 46 * place - 23 * (len(last) - 1), place >= len(last) - 3
        shapes.append(
            kit.DieAt(x, 138, kit.Die(face, "you" if counts else "plain", rolled=True), 36)
        )
        letter = props.words(0, 0, spelt((face,)), "gold" if counts else "chalk", 16)
        shapes.append(kit.Group([letter], x, 172, fleeting=True, key=f"letter-{place}"))
    if now.rolls:
        winner = "You win" if now.won else "She wins"
        news = f"{spelt(now.rolls[-3:])} comes first, on roll {len(now.rolls)}. {winner}."
        shapes.append(props.banner(200, 84, winner, won=now.won))
    for place, triple in enumerate(TRIPLES):
        x = 35 + 47 * place
        shapes.append(
            props.sign(
                x, 218, triple, "gold" if triple == now.yours else "chalk", size=13, width=43
            )
        )
        shapes.append(kit.Spot(x, 218, 45, 40, triple, triple))
    go = kit.Button("Race", "race" if now.yours else "", primary=True)
    return [kit.Place(news, props.WIDTH, pier.HEIGHT, shapes, flick=go.action), kit.Buttons([go])]


RACE = kit.Game("six-six-race", "You choose first", Race(), step, view, outcome)
