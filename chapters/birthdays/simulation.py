"""The simulation."""

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.puzzles.birthdays import match_chance, my_match_chance

from . import rules
from .hall import dated


def _last_room(days: rules.Days) -> kit.View:
    shared = [dated(day) for day in sorted(set(days)) if days.count(day) > 1]
    news = f"a match on {listed(shared)}" if shared else "no match"
    return [kit.Text(f"The last room had {news}.")]


SIMULATION = kit.Simulation(
    "birthdays-simulation",
    f"Room after room of {rules.ROOM} people",
    [kit.Player("Any match", rules.birthdays, rules.matched, _last_room, match_chance(rules.ROOM))],
    span=(0, 0.8),
    wrong=[("Only your birthday", my_match_chance(rules.ROOM))],
)
