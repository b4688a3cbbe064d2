"""De Méré's two bets. A roll hits if every die shows a six, and one hit wins the bet."""

from typing import NamedTuple

from dicebook import parts as kit

Roll = tuple[int, ...]
Rolls = tuple[Roll, ...]


class Bet(NamedTuple):
    name: str
    dice: int
    rolls: int


SIX = Bet("six", dice=1, rolls=4)
DOUBLE_SIX = Bet("double six", dice=2, rolls=24)
BETS = (SIX, DOUBLE_SIX)


def is_hit(roll: Roll) -> bool:
    return min(roll) == 6


def won(rolls: Rolls) -> bool:
    """Play stops at a hit, so only the last roll can be one."""
    return bool(rolls) and is_hit(rolls[-1])


def is_over(bet: Bet, rolls: Rolls) -> bool:
    return len(rolls) == bet.rolls or won(rolls)


def roll_again(bet: Bet, rolls: Rolls, roller: kit.Roller) -> Rolls:
    return (*rolls, roller.dice(bet.dice))


def play_out(bet: Bet, roller: kit.Roller, rolls: Rolls = ()) -> Rolls:
    """Every roll of a bet, carrying on from any `rolls` already made."""
    while not is_over(bet, rolls):
        rolls = roll_again(bet, rolls, roller)
    return rolls
