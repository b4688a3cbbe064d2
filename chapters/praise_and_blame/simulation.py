"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.praise_and_blame import first_mean, second_mean

from .rules import BAD, GOOD, Pilot, picked

CHANGES = {
    word: second_mean(scores) - first_mean(scores)
    for word, scores in (("praised", GOOD), ("scolded", BAD))
}


def _unpraised(roller: kit.Roller) -> Pilot:
    return picked(roller, GOOD).fly(roller)


def _dice(pilot: Pilot) -> kit.View:
    first, second = pilot.lucks
    dice = [kit.Die(pilot.talent, note="talent"), kit.Die(first, note="luck")]
    dice.append(kit.Die(second, "sim", "new luck", rolled=True))
    return [kit.Dice(dice, "The last pilot scored {}, then {}".format(*pilot.scores))]


SIMULATION = kit.Simulation(
    "praise-and-blame-simulation",
    "A good flight, and then silence",
    [kit.Player("Second flight", _unpraised, lambda p: p.scores[1], _dice, second_mean(GOOD))],
    span=(6, 12),
    wrong=[("As good as before", first_mean(GOOD))],
    unit="points",
    enough=1000,
)
