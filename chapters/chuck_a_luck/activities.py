"""The guess, the flaw, the simulation and the code cell."""

from dicebook.formats import plural
from dicebook.parts import (
    Dice,
    Die,
    Player,
    Simulation,
    View,
)
from dicebook.puzzles.chuck_a_luck import added_gain, expected_gain

from . import rules


def _last_game(dice: rules.Roll) -> View:
    gain = rules.gain(dice)
    drawn = [Die(face, "sim" if face == rules.BACKED else "plain", rolled=True) for face in dice]
    return [
        Dice(drawn, f"The last game {'won' if gain > 0 else 'lost'} {plural(abs(gain), 'coin')}")
    ]


SIMULATION = Simulation(
    "chuck-a-luck-simulation",
    f"Let the computer back the {rules.BACKED}",
    [Player("Average gain", rules.roll, rules.gain, _last_game, expected_gain())],
    span=(-0.6, 0.6),
    wrong=[("Adding the chances", added_gain())],
    unit="coins",
)
