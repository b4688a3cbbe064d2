"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.same_colour import full_bag_chance, same_chance

from .rules import Hand, play, same


def _last(hand: Hand) -> kit.View:
    dice = [kit.Die(colour[0].upper(), note=colour, material=colour) for colour in hand]
    return [kit.Dice(dice, f"The last round: {'the same' if same(hand) else 'different'}")]


SIMULATION = kit.Simulation(
    "same-colour-simulation",
    "Bet on “same” all night",
    [kit.Player("Same colour", play, same, _last, same_chance([2, 2]))],
    span=(0.1, 0.7),
    wrong=[("Half and half", full_bag_chance([2, 2]))],
    enough=1000,
)
