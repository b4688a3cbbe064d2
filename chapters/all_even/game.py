"""Roll runs, and average the ones that are kept."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import listed, plural
from dicebook.parts import props

from . import rules, works

BATCH = 20
_EXAMPLE = (4, 2, 6)
_MOVES = kit.Buttons(
    [kit.Button("Roll until a six", "roll", primary=True), kit.Button(f"Roll {BATCH} runs", "run")]
)


@dataclass(frozen=True)
class Belt:
    """The runs of the last press."""

    runs: tuple[rules.Run, ...] = ()

    def lengths(self, *, kept: bool) -> list[int]:
        return [len(run) for run in self.runs if bool(rules.score(run)) == kept]


def step(_: Belt, action: str, roller: kit.Roller) -> Belt:
    return Belt(tuple(rules.play_run(roller) for _ in range(BATCH if action == "run" else 1)))


def outcome(belt: Belt) -> list[kit.Outcome] | None:
    return [kit.Outcome(rolls) for rolls in belt.lengths(kept=True)] or None


def view(belt: Belt) -> kit.View:
    kept = belt.lengths(kept=True)
    mood: props.Mood = "glad" if kept else "cross" if belt.runs else "calm"
    shapes = [
        works.ROOM,
        props.book(190, 244, mood, scale=1.1),
        *works.on_the_belt(belt.runs[-1] if belt.runs else _EXAMPLE, thrown=bool(belt.runs)),
        *works.shelved(kept),
        *works.binned(belt.lengths(kept=False)),
        works.BIN,
    ]
    return [kit.Place(_news(belt), props.WIDTH, works.HEIGHT, shapes, flick="roll"), _MOVES]


def _news(belt: Belt) -> str:
    if not belt.runs:
        return "The six counts, so this is a run of three. Only a kept run is a game."
    kept = belt.lengths(kept=True)
    if len(belt.runs) > 1:
        lengths = f" Rolls in each: {listed(kept)}." if kept else ""
        return f"{len(kept)} of {BATCH} runs kept.{lengths}"
    (run,) = belt.runs
    if kept:
        return f"Kept: all even, in {plural(len(run), 'roll')}."
    odd = plural(sum(map(rules.spoils, run)), "odd number")
    return f"Thrown away: {odd} in {len(run)} rolls."


GAME = kit.Game(
    "all-even-game",
    "No odd numbers allowed",
    Belt(),
    step,
    view,
    outcome,
    "rolls",
    pooled=lambda belt: outcome(belt) or (),
    won=lambda belt: len(belt.runs) == 1 or None,
)
