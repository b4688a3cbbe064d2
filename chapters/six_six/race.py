"""Penney's game: you choose three evens and odds, and then the stallholder does."""

from dataclasses import dataclass

from dicebook import parts as kit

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
    news = "Choose a pattern. The stallholder will take another."
    if now.yours:
        news = f"You have {now.yours}, and the stallholder takes {reply_to(now.yours)}."
    row = kit.Dice(
        [kit.Die(face, note=spelt((face,))) for face in range(1, 7)], "E is even, and O is odd"
    )
    if now.rolls:
        last, winner = now.rolls[-_SHOWN:], "You win" if now.won else "The stallholder wins"
        tone: kit.Tone = "you" if now.won else "plain"
        dice = [
            kit.Die(face, tone if place >= len(last) - 3 else "faint", spelt((face,)), rolled=True)
            for place, face in enumerate(last)
        ]
        row = kit.Dice(dice, f"{winner} on roll {len(now.rolls)}")
    choices = kit.Buttons([kit.Button(triple, triple) for triple in TRIPLES])
    go = kit.Button("Race", "race" if now.yours else "", primary=True)
    return [choices, kit.Text(news), row, kit.Buttons([go])]


RACE = kit.Game("six-six-race", "You choose first", Race(), step, view, outcome)
