"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.four_numbers import win_chance

from . import rules
from .methods import BEST, GREEDY
from .showing import named, rolled


def _player(name: str, pick: rules.Pick, tone: kit.Tone) -> kit.Player[rules.Roll]:
    def won(dice: rules.Roll) -> bool:
        return bool(rules.hit(dice, pick))

    def last(dice: rules.Roll) -> kit.View:
        result = "won" if won(dice) else "lost"
        return [kit.Dice(rolled(dice, pick, "sim"), f"{named(pick)} {result} its last game")]

    return kit.Player(name, rules.roll, won, last, win_chance(pick), tone)


RACE = kit.Simulation(
    "four-numbers-race",
    "Greedy against best",
    [_player("Greedy", GREEDY, "wrong"), _player("Best", BEST, "sim")],
    span=(0.88, 1),
)
