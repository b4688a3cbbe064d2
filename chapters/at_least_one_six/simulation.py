"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.at_least_one_six import all_sixes_chance, independent_chance

from . import rules

ASKED = all_sixes_chance("asked")
ASIDE = independent_chance()
WRONG_TURN = "Put one aside"


def _last_round(played: rules.Round) -> kit.View:
    dice = [
        kit.Die(
            face, "sim" if face == rules.SIX else "plain", "seen" if place == played.seen else ""
        )
        for place, face in enumerate(played.dice)
    ]
    return [kit.Dice(dice, "The last yes" if played.seen is None else "The last glimpse of a six")]


SIMULATION = kit.Simulation(
    "at-least-one-six-simulation",
    "How often are both dice sixes?",
    [
        kit.Player("Asked", rules.ask, rules.double_six, _last_round, ASKED),
        kit.Player(
            "Glimpsed",
            rules.glimpse,
            rules.double_six,
            _last_round,
            all_sixes_chance("glimpsed"),
            "plain",
        ),
    ],
    span=(0, 0.4),
)
