"""Chuck-a-luck. `payouts` lists the gain, in coins, for no match, one match, and so on."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from dicebook._parts.roller import Roller

FACES = range(1, 7)
DICE = 3
PAYOUTS = (-1, 1, 2, 3)
BACKED = 6  # Every face is as good as any other, so the book's own gamblers all back this one.

Roll = tuple[int, ...]


def roll(roller: Roller, dice: int = DICE) -> Roll:
    return roller.dice(dice, len(FACES))


def gain(dice: Roll, backed: int = BACKED) -> int:
    return PAYOUTS[dice.count(backed)]


def play_games(games: int, roller: Roller, dice: int = DICE) -> list[int]:
    """The matches in each of one gambler's games."""
    return [roll(roller, dice).count(BACKED) for _ in range(games)]


def fortunes(matches: Iterable[int], payouts: Sequence[int]) -> list[int]:
    """A gambler's fortune at the start, and after each game."""
    return list(accumulate([payouts[count] for count in matches], initial=0))
