"""Roll runs, and average the ones that are kept."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules
from .faces import run_dice

_MOVES = kit.Buttons(
    [kit.Button("Roll until a six", "roll", primary=True), kit.Button("Skip to a kept run", "skip")]
)


@dataclass(frozen=True)
class Latest:
    run: rules.Run = ()
    skipped: int = 0


def step(_: Latest, action: str, roller: kit.Roller) -> Latest:
    return Latest(*rules.until_kept(roller)) if action == "skip" else Latest(rules.play_run(roller))


def outcome(latest: Latest) -> kit.Outcome | None:
    rolls = rules.score(latest.run)
    return kit.Outcome(rolls) if rolls else None


def view(latest: Latest) -> kit.View:
    # The moves come first, so that a long run cannot push them from under a finger.
    if not latest.run:
        example = kit.Text("The six counts, so this is a run of three. Only a kept run is a game.")
        return [_MOVES, kit.Dice([kit.Die(face) for face in (4, 2, 6)]), example]
    return [_MOVES, kit.Dice(run_dice(latest.run, "you", rolled=True)), kit.Text(_news(latest))]


def _news(latest: Latest) -> str:
    if rules.score(latest.run) is None:
        odd = plural(sum(map(rules.spoils, latest.run)), "odd number")
        return f"Thrown away: {odd} came up. This run is not counted."
    skipped = f" ({plural(latest.skipped, 'run')} thrown away first.)" if latest.skipped else ""
    return f"Kept: all even, in {plural(len(latest.run), 'roll')}.{skipped}"


GAME = kit.Game(
    "all-even-game",
    "No odd numbers allowed",
    Latest(),
    step,
    view,
    outcome,
    "rolls",
    pooled=lambda state: [outcome(state)],
)
