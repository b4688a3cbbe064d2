"""The race and the code cell."""

from functools import partial

from dicebook.parts import Dice, Die, Number, Player, Simulation, Tone, View
from dicebook.puzzles.sticky_dice import above_average_score, expected_score

from . import policies, rules


def _player(name: str, policy: rules.Policy, exact: Number, tone: Tone) -> Player[rules.Table]:
    def last(table: rules.Table) -> View:
        dice = [Die(face, tone, rolled=True) for face in table.dice]
        return [Dice(dice, f"{name}: the last game scored {rules.score(table)}")]

    return Player(name, partial(rules.play, policy), rules.score, last, exact, tone)


RACE = Simulation(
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
