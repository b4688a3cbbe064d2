"""Judge a die that has rolled two sixes. More evidence costs a coin a roll."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import listed, up_or_down
from dicebook.parts import props

from . import rules, stage

STAKE, MOST_PAID, RUN = 5, 3, 20
_FAIR, _TRICK = (1, 2, 3, 4, 5, 6), (6,) * 6


@dataclass(frozen=True)
class Trial:
    draw: rules.Draw | None = None
    accused: bool | None = None
    lineup: tuple[bool, ...] = ()  # Which of a run of suspects were the trick die.

    @property
    def paid(self) -> int:
        return len(self.draw.rolls) - len(rules.SEEN) if self.draw else 0


def step(trial: Trial, action: str, roller: kit.Roller) -> Trial:
    if action == "run":
        return Trial(lineup=tuple(rules.next_suspect(roller).trick for _ in range(RUN)))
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


def outcomes(trial: Trial) -> list[kit.Outcome] | kit.Outcome | None:
    return [kit.Outcome(STAKE if trick else -STAKE) for trick in trial.lineup] or outcome(trial)


def won(trial: Trial) -> bool | None:
    if trial.lineup:
        return _takings(trial) > 0 if _takings(trial) else None
    return trial.draw and trial.accused == trial.draw.trick


def _takings(trial: Trial) -> int:
    return STAKE * (2 * sum(trial.lineup) - len(trial.lineup))


def view(trial: Trial) -> kit.View:
    ended, spare = outcome(trial), MOST_PAID - trial.paid
    gain = int(ended.score) if ended else _takings(trial)
    mood: props.Mood = "sly" if not gain else "sad" if gain > 0 else "glad"
    shapes: list[kit.Shape] = [stage.BACKDROP, stage.conjuror(mood), stage.TABLE]
    moves = [
        kit.Button("Draw until two sixes", "draw", primary=True),
        kit.Button(f"Accuse {RUN}", "run"),
    ]
    if trial.lineup:
        shapes += [*stage.lineup(trial.lineup), stage.hat(lifted=False)]
        words = f"{'Win' if gain > 0 else 'Lose'} {abs(gain)}" if gain else "All square"
        shapes.append(props.banner(200, 208, words, won=gain > 0))
    elif not trial.draw:
        shapes += stage.row_of_faces(_FAIR, 28, f"{rules.FAIR} like this")
        shapes += stage.row_of_faces(_TRICK, 66, "1 like this")
        shapes += [stage.hat(lifted=False), stage.money(spare + STAKE, 0, STAKE)]
    elif not ended:
        shapes += [stage.hidden_die(fresh=not trial.paid), stage.hat(lifted=False)]
        shapes += [*stage.calls(trial.draw.rolls), stage.money(spare, 2 * STAKE, trial.paid)]
        moves = [
            kit.Button("Trick", "accuse", primary=True),
            kit.Button("Fair", "acquit", primary=True),
            kit.Button("Pay 1 for a roll", "roll" if spare else ""),
        ]
    else:
        shapes += stage.unmasked(_TRICK if trial.draw.trick else _FAIR, trial.draw.rolls[-1])
        shapes += [stage.hat(lifted=True), stage.money(MOST_PAID + STAKE + gain, 0, STAKE - gain)]
        words = f"{'Win' if gain > 0 else 'Lose'} {abs(gain)}"
        shapes.append(props.banner(200, 208, words, won=gain > 0, wait=0.4))
    return [kit.Place(_news(trial), props.WIDTH, stage.HEIGHT, shapes), kit.Buttons(moves)]


def _news(trial: Trial) -> str:
    if trial.lineup:
        return f"You accuse {RUN} dice that rolled two sixes. Trick dice: {sum(trial.lineup)}."
    if not trial.draw:
        return f"A right verdict wins {STAKE} coins, and a wrong one loses {STAKE}."
    if not (ended := outcome(trial)):
        return f"Your friend calls {listed(trial.draw.rolls)}. Which die is under the hat?"
    kind = "The trick die" if trial.draw.trick else "A fair die"
    cost = f", counting {trial.paid} for rolls" if trial.paid else ""
    return f"{kind}! You {'win' if ended.score > 0 else 'lose'} {abs(ended.score)} coins{cost}."


GAME = kit.Game(
    "trick-die-game",
    "Fair, or trick?",
    Trial(),
    step,
    view,
    outcomes,
    "coins",
    lambda _, coins: f"You are {up_or_down(coins)}.",
    won=won,
)
