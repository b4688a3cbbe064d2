"""The simulation."""

from functools import partial

from dicebook import parts as kit
from dicebook.puzzles.sticky_dice import above_average_score, expected_score

from . import policies, rules


def _player(
    name: str, policy: rules.Policy, exact: kit.Number, tone: kit.Tone
) -> kit.Player[rules.Table]:
    def last(table: rules.Table) -> kit.View:
        dice = [kit.Die(face, tone, rolled=True) for face in table.dice]
        return [kit.Dice(dice, f"{name}: the last game scored {rules.score(table)}")]

    return kit.Player(name, partial(rules.play, policy), rules.score, last, exact, tone)


RACE = kit.Simulation(
    "sticky-dice-simulation",
    "Race the two policies",
    [
        _player("Best play", policies.best, expected_score(rules.DICE), "sim"),
        _player("Keep 4 or more", policies.above_average, above_average_score(rules.DICE), "wrong"),
    ],
    span=(16, 21),
    unit="points",
    enough=1000,
)
