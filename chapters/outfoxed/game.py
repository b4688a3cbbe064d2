"""Play turns of Outfoxed."""

from dataclasses import dataclass

from dicebook.formats import plural
from dicebook.parts import Button, Buttons, Game, Outcome, Place, Roller, Shape, Tone, View, props

from . import rules, woods
from .faces import solid_die

RUN = 20


@dataclass(frozen=True)
class Turn:
    rolls: tuple[rules.Roll, ...] = ()
    aside: frozenset[int] = frozenset()
    just_rolled: bool = False
    run: tuple[bool, ...] = ()  # Which turns succeeded, if this is the last of a run.


def step(turn: Turn, action: str, roller: Roller) -> Turn:
    if action == "run":
        turns = [rules.play_turn(roller) for _ in range(RUN)]
        return Turn(tuple(turns[-1]), just_rolled=True, run=tuple(map(rules.succeeded, turns)))
    if action != "roll":
        return Turn(turn.rolls, turn.aside | {int(action)})
    rolls = () if outcome(turn) else turn.rolls
    before = rolls[-1] if rolls else rules.UNROLLED
    aside = frozenset(place for place, paws in enumerate(before) if paws)
    return Turn((*rolls, rules.roll_again(before, roller)), aside, just_rolled=True)


def outcome(turn: Turn) -> Outcome | None:
    rolls = list(turn.rolls)
    return Outcome(rules.succeeded(rolls)) if rules.is_over(rolls) else None


def outcomes(turn: Turn) -> list[Outcome] | Outcome | None:
    return [Outcome(won) for won in turn.run] or outcome(turn)


def pooled(turn: Turn) -> list[Outcome | None]:
    return [Outcome(won) for won in turn.run] or [outcome(turn)]


def view(turn: Turn) -> View:
    ended = outcome(turn)
    paws = sum(turn.rolls[-1]) if turn.rolls else 0
    shapes = [
        woods.CLEARING,
        *woods.chase(bool(ended.score) if ended else None, paws),
        woods.rolls_left(rules.ROLLS - len(turn.rolls)),
        *(_die(turn, place) for place in range(rules.DICE)),
    ]
    if turn.run:
        shapes.append(props.scorecard(200, 24, turn.run))
    elif ended:
        verdict = "On the trail!" if ended.score else "Outfoxed!"
        shapes.append(props.banner(200, 22, verdict, won=bool(ended.score), wait=0.3))
    news, move = _news(turn)
    place = Place(news, props.WIDTH, woods.HEIGHT, shapes, flick="roll")
    moves = [Button(move, "roll", primary=True)]
    if ended or not turn.rolls:
        moves.append(Button(f"Play {RUN} turns", "run"))
    return [place, Buttons(moves)]


def _die(turn: Turn, place: int) -> Shape:
    if not turn.rolls:
        return woods.on_stump(place, solid_die((1, 0, 2)[place]))
    paws = turn.rolls[-1][place]
    if place in turn.aside:
        return woods.set_aside(place, solid_die(paws, "you"))
    action = str(place) if paws and not outcome(turn) else ""
    tone: Tone = "you" if paws else "plain"
    return woods.on_stump(place, solid_die(paws, tone, action, rolled=turn.just_rolled))


def _news(turn: Turn) -> tuple[str, str]:
    """What has happened, and the next move."""
    if not turn.rolls:
        return "You have called paws. You need a paw on every die.", "Roll the dice"
    if turn.run:
        return f"All paws in {sum(turn.run)} turns of {RUN}.", "Play another turn"
    paws, eyes = sum(turn.rolls[-1]), turn.rolls[-1].count(0)
    if not eyes:
        return f"All paws! You move {paws} squares.", "Play another turn"
    if outcome(turn):
        return "Out of rolls. The fox gets further away.", "Play another turn"
    left = plural(rules.ROLLS - len(turn.rolls), "roll")
    loose = len(turn.aside) < rules.DICE - eyes
    move = "Set the paws aside and roll the rest" if loose else "Roll the eyes again"
    return f"{plural(eyes, 'eye')} to go, and {left} left.", move


GAME = Game(
    "outfoxed-game", "Three rolls to get three paws", Turn(), step, view, outcomes, pooled=pooled
)
