"""Ten bets after a drought, beside a rival who always backs the face longest away."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import decimal, plural

from .rules import FACES, LONG_DROUGHT, Rolls, away, gain, longest_away, rings, until_drought
from .sheets import strip

BETS = 10


@dataclass(frozen=True)
class Sitting:
    rolls: Rolls = (3, 1, 4, 4, 2, 5, 1, 3, 5, 2)
    backed: Rolls = ()

    @property
    def places(self) -> range:
        """Where the rolls that were bet on lie among all the rolls."""
        return range(len(self.rolls) - len(self.backed), len(self.rolls))

    @property
    def rival(self) -> Rolls:
        return tuple(longest_away(self.rolls[:at]) for at in self.places)

    def gains(self, backed: Rolls) -> list[int]:
        return [gain(face, self.rolls[at]) for face, at in zip(backed, self.places, strict=True)]


def step(sitting: Sitting, action: str, roller: kit.Roller) -> Sitting:
    if action == "again":
        return Sitting(until_drought(roller))
    return Sitting((*sitting.rolls, roller.die()), (*sitting.backed, int(action)))


def outcome(sitting: Sitting) -> kit.Outcome | None:
    return kit.Outcome(sum(sitting.gains(sitting.backed))) if len(sitting.backed) == BETS else None


def view(sitting: Sitting) -> kit.View:
    rolls, left = sitting.rolls, BETS - len(sitting.backed)
    due = longest_away(rolls)
    news = f"The last {LONG_DROUGHT} rolls, and not a six among them."
    if sitting.backed:
        verdict = "You win!" if rolls[-1] == sitting.backed[-1] else "You lose."
        news = f"You backed the {sitting.backed[-1]}, and the die showed {rolls[-1]}. {verdict}"
    faces = [
        kit.Die(face, "you" if face == due else "plain", f"away {away(face, rolls)}", str(face))
        for face in FACES
    ]
    purses = [
        _purse("You", sitting, sitting.backed, "you"),
        _purse("Rival", sitting, sitting.rival, "plain"),
    ]
    return [
        strip(news, rolls[-LONG_DROUGHT:], [LONG_DROUGHT - 1] if sitting.backed else []),
        kit.Dice(faces, f"Press a face to back it. {plural(left, 'bet')} left.")
        if left
        else kit.Buttons([kit.Button("Wait for another drought", "again", primary=True)]),
        kit.Stats(purses),
    ]


def _purse(name: str, sitting: Sitting, backed: Rolls, tone: kit.Tone) -> kit.Stat:
    coins = sum(sitting.gains(backed))
    note = f"backed the {backed[-1]}" if backed else "no bets yet"
    return kit.Stat(f"{name}, in coins", "+" * (coins > 0) + decimal(coins, 0), note, tone)


def pooled(sitting: Sitting) -> list[kit.Outcome]:
    """The rolls before the bets were picked for having no six, so they cannot count."""
    return [
        kit.Outcome(sitting.rolls[at] == 6) for at in rings(sitting.rolls) if at in sitting.places
    ]


GAME = kit.Game(
    "overdue-game", "Back a face", Sitting(), step, view, outcome, unit="coins", pooled=pooled
)
