"""A birthday is one roll of a die with a face for every day. Any two alike are a match."""

from collections.abc import Sequence

from dicebook.parts import Roller

DAYS = 365
ROOM = 23
PLAYERS, SIDES = 4, 6  # The same puzzle, shrunk to fit a table.

Days = tuple[int, ...]


def birthdays(roller: Roller, people: int = ROOM) -> Days:
    return roller.dice(people, DAYS)


def throw(roller: Roller) -> Days:
    return roller.dice(PLAYERS, SIDES)


def matched(days: Sequence[int]) -> bool:
    return len(set(days)) < len(days)


def matched_first(days: Sequence[int]) -> bool:
    """Whether anybody matches the first person, who is the reader."""
    return days[0] in days[1:]


def party(roller: Roller, so_far: Days = ()) -> Days:
    """Let guests in until two match."""
    days = so_far
    while not matched(days):
        days += birthdays(roller, 1)
    return days
