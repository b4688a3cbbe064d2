"""The solver's answers, for dice that go by name and not by place."""

from fractions import Fraction
from itertools import product

from dicebook.puzzles import efron_dice as efron

from .rules import DICE, NAMES

_FACES = list(DICE.values())

MEANS = dict(zip(NAMES, efron.means(faces=_FACES), strict=True))
[HIGHEST_MEAN] = [NAMES[place] for place in efron.highest_mean_picks(faces=_FACES)]
CIRCLE = [NAMES[place] for place in efron.circles(faces=_FACES)[0]]
BEST_REPLY = {
    name: NAMES[efron.best_replies(place, faces=_FACES).picks[0]]
    for place, name in enumerate(NAMES)
}
KNOCKOUT = ("Ash", "Oak", "Elm", "Yew")


def beats(first: str, second: str, dice: int = 1) -> Fraction:
    return efron.duel(DICE[first], DICE[second], dice=dice).chance


def better_of_two(first: str, second: str) -> Fraction:
    """The chance that `first` wins, when each die is rolled twice and the higher number kept."""
    mine, yours = ([max(two) for two in product(DICE[name], repeat=2)] for name in (first, second))
    return efron.duel(mine, yours).win


def champion(*order: str) -> str:
    """The winner of a knockout that the dice enter in `order`. No match in it may be even."""
    entrants = [DICE[name] for name in order]
    [place] = efron.knockout_winners(faces=entrants)
    return order[place]
