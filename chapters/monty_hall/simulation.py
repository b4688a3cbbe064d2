"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.monty_hall import even_chance, switch_chance

from .rules import CUPS, Round, play


def _last(played: Round) -> kit.View:
    notes = {played.pick: "picked", played.lifted: "lifted", played.other: "switched to"}
    cups = [kit.Die(cup, "sim" if cup == played.die else "plain", notes[cup]) for cup in CUPS]
    return [kit.Dice(cups, f"The last game: the die was under {played.die}")]


SIMULATION = kit.Simulation(
    "monty-hall-simulation",
    "Switch every time",
    [kit.Player("Switching", play, lambda played: played.wins("switch"), _last, switch_chance())],
    span=(0.3, 0.9),
    wrong=[("A half each", even_chance())],
    enough=1000,
)
