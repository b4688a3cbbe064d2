"""A race between two policies, and whole Super games on a small die."""

from collections.abc import Sequence
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.ramvok import above_average_game, game_profit, super_profit

from . import policies, rules
from .faces import brief, turns_of
from .rules import (
    COST,
    FULL_DIE,
    SMALL_COST,
    SMALL_SIDES,
    Play,
    Policy,
)


def _racer(name: str, policy: Policy, exact: Fraction, tone: kit.Tone) -> kit.Player[Play]:
    def last(play: Play) -> kit.View:
        label = f"{name}: the last game made {brief(rules.profit([play]))}"
        return [kit.Dice(turns_of(play, tone, rolled=True), label)]

    return kit.Player(
        name,
        lambda roller: rules.play_game(policy, roller),
        lambda play: rules.profit([play]),
        last,
        exact,
        tone,
    )


RACE = kit.Simulation(
    "super-ramvok-race",
    "Race the two policies",
    [
        _racer("Best play", policies.best(FULL_DIE, COST), game_profit(FULL_DIE, COST), "sim"),
        _racer(
            "Above average",
            policies.above_average(FULL_DIE, COST),
            above_average_game(FULL_DIE, COST).profit,
            "wrong",
        ),
    ],
    span=(3.5, 5.5),
    unit="points",
    enough=1000,
)


def _play_super(roller: kit.Roller) -> list[Play]:
    return rules.play_super(lambda faces: policies.best(faces, SMALL_COST), roller, SMALL_SIDES)


def _total(plays: Sequence[Play]) -> Fraction:
    return rules.profit(plays, SMALL_COST)


def _last_walk(plays: Sequence[Play]) -> kit.View:
    sizes = [*(len(play.faces) for play in plays), 0]
    chart = kit.Chart(
        f"The last Super game lasted {plural(len(plays), 'game')}, and made "
        f"{brief(_total(plays))} points.",
        kit.Axis("Games finished", (0, max(20, len(plays))), whole=True),
        kit.Axis("Faces visible", (0, SMALL_SIDES), whole=True),
        [kit.Line(list(enumerate(sizes)), "sim", dots=True)],
        height=150,
    )
    return [chart]


SUPER_GAMES = kit.Simulation(
    "super-ramvok-simulation",
    "Whole Super games, on three sides",
    [
        kit.Player(
            "Total profit", _play_super, _total, _last_walk, super_profit(SMALL_SIDES, SMALL_COST)
        )
    ],
    span=(5, 25),
    unit="points",
    enough=1000,
)
