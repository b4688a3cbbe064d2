"""The horse race: roll the `dice`, and the horse with their total moves one square.

The first to move `track` squares wins. The horses are numbered from 1, so with two dice horse 1
never moves.

Limits: 1 to 6 `dice` with 2 to 20 `sides`, a `track` of up to 100 squares, and 1,200 squares in
all the lanes together. `plain_race_chances` visits at most 100,000 positions.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from math import factorial, prod

from dicebook._totals import ways_by_total
from dicebook.puzzles._checks import affordable, whole, wholes

__all__ = [
    "equal_chance",
    "mean_rolls",
    "move_chance",
    "move_ways",
    "plain_race_chances",
    "race_chances",
    "share_chance",
    "win_chance",
    "win_chances",
]

_Lane = tuple[int, int]  # The rolls that move a horse, and the squares that it has to go.
_MOST_SQUARES = 1200


def move_ways(*, dice: int = 2, sides: int = 6) -> dict[int, int]:
    """How many of the rolls move each horse.

    >>> move_ways(sides=3)
    {1: 0, 2: 1, 3: 2, 4: 3, 5: 2, 6: 1}
    """
    dice, sides = whole("dice", dice, 1, 6), whole("sides", sides, 2, 20)
    die = dict.fromkeys(range(1, sides + 1), 1)
    return dict.fromkeys(range(1, dice), 0) | dict(ways_by_total(die, dice))


def move_chance(horse: int, *, dice: int = 2, sides: int = 6) -> Fraction:
    """The chance that one roll moves `horse`."""
    ways = move_ways(dice=dice, sides=sides)
    return Fraction(ways[whole("horse", horse, 1, len(ways))], sum(ways.values()))


def plain_race_chances(ways: Sequence[int], tracks: Sequence[int]) -> list[Fraction]:
    """Any race, a roll at a time: each horse moves on its `ways`, and has its own track."""
    ways, tracks = zip(*_lanes(ways, tracks), strict=True)
    affordable(prod(tracks), 100_000, "positions", tracks=tracks)
    wins, running = [Fraction(0)] * len(ways), {tuple(tracks): Fraction(1)}
    while running:
        before, running = running, {}
        for to_go, chance in before.items():
            for horse, rolls in enumerate(ways):
                moved = chance * Fraction(rolls, sum(ways))
                after = (*to_go[:horse], to_go[horse] - 1, *to_go[horse + 1 :])
                if after[horse]:
                    running[after] = running.get(after, 0) + moved
                else:
                    wins[horse] += moved
    return wins


def race_chances(ways: Sequence[int], tracks: Sequence[int]) -> list[Fraction]:
    """Any race, quickly. Here one horse moves on four faces of a die, and the other on two.

    >>> race_chances([4, 2], [2, 2])
    [Fraction(20, 27), Fraction(7, 27)]
    """
    lanes = _lanes(ways, tracks)
    affordable(sum(track for _, track in lanes), _MOST_SQUARES, "squares", tracks=tracks)
    return _wins(lanes)


def win_chances(*, track: int = 6, dice: int = 2, sides: int = 6) -> dict[int, Fraction]:
    """Each horse's chance of winning."""
    lanes = _level_lanes(track, dice, sides)
    return dict(enumerate(_wins(lanes), 1))


def win_chance(horse: int, *, track: int = 6, dice: int = 2, sides: int = 6) -> Fraction:
    """The chance that `horse` wins.

    >>> win_chance(7, track=2)
    Fraction(9745095569, 44079842304)
    """
    lanes = _level_lanes(track, dice, sides)
    return _win(lanes[whole("horse", horse, 1, len(lanes)) - 1], lanes, _unfinished(lanes))


def mean_rolls(*, track: int = 6, dice: int = 2, sides: int = 6) -> Fraction:
    """The mean length of a race: add up the chances that it is still on after 0, 1, 2... rolls."""
    lanes = _level_lanes(track, dice, sides)
    return _by_rolls(_unfinished(lanes), 0, sum(rolls for rolls, _ in lanes))


def equal_chance(*, dice: int = 2, sides: int = 6) -> Fraction:
    """Wrong turn: the dice are fair, so every horse that can move has the same chance."""
    return Fraction(1, sum(map(bool, move_ways(dice=dice, sides=sides).values())))


def share_chance(horse: int, *, dice: int = 2, sides: int = 6) -> Fraction:
    """Wrong turn: a horse wins the same share of the races as it has of the rolls."""
    return move_chance(horse, dice=dice, sides=sides)


# The quick method. Let the rolls come at random times, and the horses are independent. A horse
# that moves on q rolls has the polynomial with a term (qt)^k / k! for each square k short of the
# finish. In the product of several, m! times the term in t^m counts the runs of m rolls in which
# none of them finishes. Each polynomial is scaled to whole numbers, which are far quicker than
# fractions, and its first term remembers the scale.


def _wins(lanes: Sequence[_Lane]) -> list[Fraction]:
    field = _unfinished(lanes)
    chances = {lane: _win(lane, lanes, field) for lane in set(lanes)}
    return [chances[lane] for lane in lanes]


def _win(lane: _Lane, lanes: Sequence[_Lane], field: Sequence[int]) -> Fraction:
    """The horse makes all its moves but one while no rival finishes, and then its last."""
    rolls, track = lane
    outcomes = sum(rolls for rolls, _ in lanes)
    rivals = _divided(field, _short_of_finish(lane))
    own = Fraction(rolls**track, factorial(track - 1) * outcomes)
    return own * _by_rolls(rivals, track - 1, outcomes)


def _by_rolls(terms: Sequence[int], first: int, outcomes: int) -> Fraction:
    """Add up the chances of the runs that `terms` count, the shortest being `first` rolls long."""
    total, orders = 0, factorial(first)
    for length, term in enumerate(terms, first):
        total = total * outcomes + term * orders
        orders *= length + 1
    return Fraction(total, terms[0] * outcomes ** (first + len(terms) - 1))


def _unfinished(lanes: Sequence[_Lane]) -> list[int]:
    return reduce(_times, map(_short_of_finish, lanes), [1])


def _short_of_finish(lane: _Lane) -> list[int]:
    rolls, track = lane
    scale = factorial(track - 1)
    return [rolls**moves * scale // factorial(moves) for moves in range(track if rolls else 1)]


def _times(one: Sequence[int], other: Sequence[int]) -> list[int]:
    terms = [0] * (len(one) + len(other) - 1)
    for shift, factor in enumerate(other):
        for power, term in enumerate(one, shift):
            terms[power] += factor * term
    return terms


def _divided(terms: Sequence[int], factor: Sequence[int]) -> list[int]:
    rest: list[int] = []
    for term in terms[: len(terms) - len(factor) + 1]:
        known = sum(one * other for one, other in zip(factor[1:], reversed(rest), strict=False))
        rest.append((term - known) // factor[0])
    return rest


def _level_lanes(track: int, dice: int, sides: int) -> list[_Lane]:
    track, ways = whole("track", track, 1, 100), move_ways(dice=dice, sides=sides)
    affordable(track * len(ways), _MOST_SQUARES, "squares", track=track, dice=dice, sides=sides)
    return [(rolls, track) for rolls in ways.values()]


def _lanes(ways: Sequence[int], tracks: Sequence[int]) -> list[_Lane]:
    ways = wholes("ways", ways, 1, 10**6, most=100, ordered=True)
    tracks = wholes("tracks", tracks, 1, 100, most=100, ordered=True)
    if len(ways) != len(tracks):
        raise ValueError("ways and tracks must each hold one number for every horse")
    return list(zip(ways, tracks, strict=True))
