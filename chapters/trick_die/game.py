"""Judge a die that has rolled two sixes. More evidence costs a coin a roll."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules

STAKE, MOST_PAID = 5, 3


@dataclass(frozen=True)
class Trial:
    draw: rules.Draw | None = None
    accused: bool | None = None

    @property
    def paid(self) -> int:
        return len(self.draw.rolls) - len(rules.SEEN) if self.draw else 0


def step(trial: Trial, action: str, roller: kit.Roller) -> Trial:
    if action == "draw" or not trial.draw:
        return Trial(rules.next_suspect(roller))
    if action == "roll":
        return replace(trial, draw=rules.roll_again(trial.draw, roller))
    return replace(trial, accused=action == "accuse")


def outcome(trial: Trial) -> kit.Outcome | None:
    if not trial.draw or trial.accused is None:
        return None
    right = trial.accused == trial.draw.trick
    return kit.Outcome((STAKE if right else -STAKE) - trial.paid)


def view(trial: Trial) -> kit.View:
    terms = f"A right verdict wins {STAKE} coins, and a wrong one loses {STAKE}."
    again = kit.Buttons([kit.Button("Draw until two sixes come", "draw", primary=True)])
    if not trial.draw:
        kinds = [
            kit.Dice([kit.Die(face) for face in range(1, 7)], f"{rules.FAIR} dice have these faces")
        ]
        return [*kinds, kit.Dice([kit.Die(6, "you")] * 6, "One has these"), kit.Text(terms), again]
    rolls = kit.Dice(
        [kit.Die(face, rolled=trial.accused is None) for face in trial.draw.rolls], "It rolled"
    )
    if trial.accused is None:
        moves = [
            kit.Button("It’s the trick die", "accuse", primary=True),
            kit.Button("It’s fair", "acquit", primary=True),
            kit.Button("Pay 1 for a roll", "roll" if trial.paid < MOST_PAID else ""),
        ]
        hidden = kit.Dice([kit.Die("", "faint")] * 6, "Its faces are hidden")
        return [rolls, hidden, kit.Text(terms), kit.Buttons(moves)]
    right = trial.accused == trial.draw.trick
    tone: kit.Tone = "you" if trial.draw.trick else "plain"
    faces = [kit.Die(6 if trial.draw.trick else face, tone) for face in range(1, 7)]
    cost = f", less {plural(trial.paid, 'coin')} for the rolls" if trial.paid else ""
    news = f"You were right, and win {STAKE}{cost}." if right else f"Wrong: you lose {STAKE}."
    kind = "It was the trick die" if trial.draw.trick else "It was a fair die"
    return [rolls, kit.Dice(faces, kind), kit.Text(news, "you" if right else "wrong"), again]


GAME = kit.Game("trick-die-game", "Fair, or trick?", Trial(), step, view, outcome, unit="coins")
