"""Point at a cup, watch the host lift another, and then stick or switch."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.parts import props

from . import studio
from .rules import CUPS, Round, play

RUN = 30
PLANS = {"stick": "Sticking", "switch": "Switching"}


@dataclass(frozen=True)
class Show:
    """`plan` is empty until the player decides. A `run` has the wins of each plan."""

    round: Round | None = None
    plan: str = ""
    run: tuple[int, ...] = ()


def step(show: Show, action: str, roller: kit.Roller) -> Show:
    if action == "run":
        return Show(run=tuple(sum(play(roller).wins(p) for _ in range(RUN)) for p in PLANS))
    if action in PLANS:
        return replace(show, plan=action)
    return Show() if action == "again" else Show(play(roller, action))


def outcome(show: Show) -> kit.Outcome | list[kit.Outcome] | None:
    if show.round and show.plan:
        return kit.Outcome(show.round.wins(show.plan), PLANS[show.plan])
    runs = zip(PLANS.values(), show.run, strict=False)
    return [kit.Outcome(game < wins, name) for name, wins in runs for game in range(RUN)] or None


def pooled(show: Show) -> list[kit.Outcome]:
    """The class counts only the games in which the player switched."""
    if show.run:
        return [kit.Outcome(game < show.run[-1]) for game in range(RUN)]
    return [kit.Outcome(show.round.wins("switch"))] if show.round and show.plan == "switch" else []


def view(show: Show) -> kit.View:
    now = show.round
    won = now.wins(show.plan) if now and show.plan else None
    shapes: list[kit.Shape] = [
        studio.SET,
        studio.player("calm" if won is None else "glad" if won else "sad"),
        studio.host("shocked" if won else "sly" if now else "calm"),
    ]
    for row, (plan, wins) in enumerate(zip(PLANS, show.run, strict=False)):
        shapes.append(studio.score(row, plan, wins, RUN))
    if now and show.plan:
        prize = kit.Die(6, material="gold")
        shapes.append(kit.DieAt(studio.PLACES[now.die], studio.FOOT - 18, prize, 36))
    for cup, x in studio.PLACES.items():
        lifted = bool(now and (show.plan or cup == now.lifted))
        paint = studio.PAINTS[cup]
        shapes.append(props.cup(x, studio.FOOT, paint, cup, lifted=lifted, wait=0.25, key=cup))
        if not now:
            shapes.append(kit.Spot(x, studio.FOOT - 30, 72, 84, f"Cup {cup}", cup))
    if now:
        shapes.append(studio.pointer(now.kept(show.plan)))
    else:
        shapes.append(kit.Group([props.words(200, 236, "Which cup hides the die?", size=16)]))
    if won is not None:
        shapes.append(props.banner(200, 35, "You win" if won else "Empty!", won=won, wait=0.6))
    elif not show.run:
        shapes.append(studio.TITLE)
    return [kit.Place(_news(show), props.WIDTH, studio.HEIGHT, shapes), kit.Buttons(_moves(show))]


def _moves(show: Show) -> list[kit.Button]:
    run = kit.Button(f"Play {RUN} each way", "run")
    if not show.round:
        return [*(kit.Button(cup, cup, primary=True) for cup in CUPS), run]
    if show.plan:
        return [kit.Button("Hide it again", "again", primary=True), run]
    return [
        kit.Button(f"Stick with {show.round.pick}", "stick", primary=True),
        kit.Button(f"Switch to {show.round.other}", "switch", primary=True),
    ]


def _news(show: Show) -> str:
    if show.run:
        return f"In {RUN} games each, sticking wins {show.run[0]} and switching {show.run[1]}."
    if not show.round:
        return "A die is under one cup, and the host knows which. Point at one."
    if not show.plan:
        return f"The host lifts {show.round.lifted}, which is empty. Stick, or switch?"
    result = "win!" if show.round.wins(show.plan) else "lose."
    return f"The die was under {show.round.die}. You {show.plan}, and {result}"


GAME = kit.Game("monty-hall-game", "Three cups", Show(), step, view, outcome, pooled=pooled)
