"""Ten bets after a drought, beside a rival who always backs the face longest away."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural, up_or_down
from dicebook.parts import props

from . import desert
from .rules import FACES, LONG_DROUGHT, Rolls, away, gain, longest_away, rings, until_drought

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
    if action == "stick":
        left = BETS - len(sitting.backed)
        return Sitting(
            sitting.rolls + roller.dice(left), sitting.backed + sitting.backed[-1:] * left
        )
    face = longest_away(sitting.rolls) if action == "due" else int(action)
    return Sitting((*sitting.rolls, roller.die()), (*sitting.backed, face))


def outcome(sitting: Sitting) -> kit.Outcome | None:
    return kit.Outcome(sum(sitting.gains(sitting.backed))) if len(sitting.backed) == BETS else None


def view(sitting: Sitting) -> kit.View:
    rolls, left = sitting.rolls, BETS - len(sitting.backed)
    mine, theirs = sitting.gains(sitting.backed), sitting.gains(sitting.rival)
    due = longest_away(rolls)
    shapes: list[kit.Shape] = [
        desert.LAND,
        *desert.player(36, "You", mine, 1),
        *desert.player(364, "Rival", theirs, 4),
        *(shape for face in FACES for shape in desert.cactus(face, away(face, rolls), face == due)),
        *desert.trail(rolls[-LONG_DROUGHT:], thrown=bool(mine)),
    ]
    if left:
        shapes += [desert.spot(face, away(face, rolls)) for face in FACES]
        moves = [kit.Button(f"Back the {due}", "due", primary=True)]
        moves.append(kit.Button("Repeat my bet to the end", "stick" if mine else ""))
    else:
        shapes.append(props.banner(200, 26, up_or_down(sum(mine)).capitalize(), won=won(sitting)))
        moves = [kit.Button("Wait for another drought", "again", primary=True)]
    place = kit.Place(_news(sitting, left), props.WIDTH, desert.HEIGHT, shapes)
    return [place, kit.Buttons(moves)]


def _news(sitting: Sitting, left: int) -> str:
    if not sitting.backed:
        return f"No six in {LONG_DROUGHT} rolls. Press a cactus to back its face."
    mine, theirs = (up_or_down(sum(sitting.gains(b))) for b in (sitting.backed, sitting.rival))
    if not left:
        return f"The last roll is a {sitting.rolls[-1]}. You end {mine}, and your rival {theirs}."
    verdict = "You win!" if sitting.rolls[-1] == sitting.backed[-1] else "You lose."
    return (
        f"You backed the {sitting.backed[-1]}, and the die showed {sitting.rolls[-1]}. {verdict} "
        f"{plural(left, 'bet')} left."
    )


def won(sitting: Sitting) -> bool:
    return sum(sitting.gains(sitting.backed)) > 0


def pooled(sitting: Sitting) -> list[kit.Outcome]:
    """The rolls before the bets were picked for having no six, so they cannot count."""
    return [
        kit.Outcome(sitting.rolls[at] == 6) for at in rings(sitting.rolls) if at in sitting.places
    ]


GAME = kit.Game(
    "overdue-game",
    "Back a face",
    Sitting(),
    step,
    view,
    outcome,
    unit="coins",
    pooled=pooled,
    won=won,
)
