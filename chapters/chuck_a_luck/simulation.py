"""The simulation."""

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.chuck_a_luck import added_gain, expected_gain

from . import rules


def _last_game(dice: rules.Roll) -> kit.View:
    gain = rules.gain(dice)
    drawn = [
        kit.Die(face, "sim" if face == rules.BACKED else "plain", rolled=True) for face in dice
    ]
    return [
        kit.Dice(
            drawn, f"The last game {'won' if gain > 0 else 'lost'} {plural(abs(gain), 'coin')}"
        )
    ]


SIMULATION = kit.Simulation(
    "chuck-a-luck-simulation",
    f"Let the computer back the {rules.BACKED}",
    [kit.Player("Average gain", rules.roll, rules.gain, _last_game, expected_gain())],
    span=(-0.6, 0.6),
    wrong=[("Adding the chances", added_gain())],
    unit="coins",
)
