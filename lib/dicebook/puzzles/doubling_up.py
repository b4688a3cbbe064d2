"""Doubling up: can a way of staking beat a bad bet?

Each bet pays even money, and wins with the same `chance`: 5/12 for two dice to total more than 7.
You bet until your `purse` is empty or reaches the `goal`, by one of three plans:

- "timid" stakes one coin at a time.
- "doubling" stakes what would put you one coin above your best so far.
- "bold" stakes what would take you to the goal.

A plan that asks for more than you have stakes all that you have. A run is doubling up until you
gain one coin, from a purse that just covers so many `stakes`: 1 + 2 + 4 + ...

Limits: a `purse` and a `goal` of up to 256 coins, or 20 in `plain_goal_chance`; 100 `stakes`.
"""

from fractions import Fraction
from functools import lru_cache
from math import prod

from dicebook.puzzles._checks import shown, whole
from dicebook.puzzles._fractions import Exact, exact_chance, printable

__all__ = [
    "expected_bets",
    "goal_chance",
    "plain_goal_chance",
    "ruin_chance",
    "run_staked",
    "run_worth",
]

_OVER_SEVEN = Fraction(5, 12)
_MOST_COINS, _MOST_STAKES = 256, 100


def plain_goal_chance(
    purse: int, goal: int, *, plan: str = "doubling", chance: Exact = _OVER_SEVEN
) -> Fraction:
    """Write down where one bet leads from every state, then substitute the states away in turn."""
    purse, goal, win = _checked(purse, goal, plan, chance, most=20)
    if not 0 < purse < goal:
        return Fraction(purse >= goal)
    # A state is the coins that you hold, and the most that you have held.
    rows: dict[tuple[int, int], dict[tuple[int, int], Fraction]] = {}
    for best in range(purse, goal):
        for coins in range(1, best + 1):
            aim = {"timid": coins + 1, "doubling": best + 1, "bold": goal}[plan]
            stake = min(coins, aim - coins)
            up, down = coins + stake, coins - stake
            rows[coins, best] = {(up, max(best, up)): win, (down, best): 1 - win}
    start = {(purse, purse): Fraction(1)}
    while rows:
        state, onward = rows.popitem()
        leaves = 1 - onward.pop(state, Fraction(0))
        for row in (start, *rows.values()):
            if share := row.pop(state, 0):
                for after, step in onward.items():
                    row[after] = row.get(after, 0) + share * step / leaves
    return start.get((goal, goal), Fraction(0))


def goal_chance(
    purse: int, goal: int, *, plan: str = "doubling", chance: Exact = _OVER_SEVEN
) -> Fraction:
    """The chance of reaching the goal before the purse is empty.

    Timid play is the gambler's ruin, which has a formula. Doubling is bold play for one more
    coin, again and again.

    >>> goal_chance(7, 14, plan="timid")
    Fraction(78125, 901668)
    """
    purse, goal, win = _checked(purse, goal, plan, chance)
    if not 0 < purse < goal:
        return Fraction(purse >= goal)
    if plan == "bold":
        return _bold(purse, goal, win)[0]
    if plan == "doubling":
        climbs = (_bold(best, best + 1, win)[0] for best in range(purse, goal))
        return printable(Fraction(prod(climbs)))
    if not win:
        return win
    odds = (1 - win) / win
    return Fraction(purse, goal) if odds == 1 else (odds**purse - 1) / (odds**goal - 1)


def expected_bets(
    purse: int, goal: int, *, plan: str = "doubling", chance: Exact = _OVER_SEVEN
) -> Fraction:
    """The mean number of bets until the goal is reached or the purse is empty."""
    purse, goal, win = _checked(purse, goal, plan, chance)
    bets = Fraction(0)
    if not 0 < purse < goal:
        return bets
    if plan == "bold":
        return _bold(purse, goal, win)[1]
    if plan == "doubling":
        for best in reversed(range(purse, goal)):
            succeeds, length = _bold(best, best + 1, win)
            bets = length + succeeds * bets
        return printable(bets)
    if 2 * win == 1:
        return Fraction(purse * (goal - purse))
    # Every bet costs the same on average, so the mean loss says how many there were.
    return (purse - goal * goal_chance(purse, goal, plan=plan, chance=win)) / (1 - 2 * win)


def ruin_chance(stakes: int = 6, *, chance: Exact = _OVER_SEVEN) -> Fraction:
    """The chance that a run loses every one of its stakes, and so the whole purse."""
    return (1 - exact_chance("chance", chance)) ** whole("stakes", stakes, 0, _MOST_STAKES)


def run_worth(stakes: int = 6, *, chance: Exact = _OVER_SEVEN) -> Fraction:
    """The mean gain of a run, which wins one coin or loses the purse.

    >>> run_worth()
    Fraction(-70993, 46656)
    """
    stakes = whole("stakes", stakes, 0, _MOST_STAKES)
    ruin, purse = ruin_chance(stakes, chance=chance), (1 << stakes) - 1
    return (1 - ruin) - purse * ruin


def run_staked(stakes: int = 6, *, chance: Exact = _OVER_SEVEN) -> Fraction:
    """The mean of all the coins staked in a run. Each stake is made if those before it lost."""
    stakes, lose = whole("stakes", stakes, 0, _MOST_STAKES), 1 - exact_chance("chance", chance)
    return Fraction(sum((2 * lose) ** losses for losses in range(stakes)))


@lru_cache(maxsize=1024)
def _bold(coins: int, goal: int, win: Fraction) -> tuple[Fraction, Fraction]:
    """Bold play's chance of the goal, and its mean number of bets.

    One result of a bold bet always ends the game. Follow the other until it ends or repeats.
    """
    reach, won, bets = Fraction(1), Fraction(0), Fraction(0)
    seen = {}
    while coins and reach and coins not in seen:
        seen[coins] = reach, won, bets
        bets += reach
        if 2 * coins >= goal:
            coins, reach, won = 2 * coins - goal, reach * (1 - win), won + reach * win
        else:
            coins, reach = 2 * coins, reach * win
    if not coins or not reach:
        return won, bets
    # Each lap of the loop is a smaller copy of the last, so the laps are a geometric series.
    entered, won_before, bets_before = seen[coins]
    laps = entered / (entered - reach)
    return won_before + (won - won_before) * laps, bets_before + (bets - bets_before) * laps


def _checked(
    purse: int, goal: int, plan: str, chance: Exact, most: int = _MOST_COINS
) -> tuple[int, int, Fraction]:
    if not isinstance(plan, str) or plan not in ("timid", "doubling", "bold"):
        raise ValueError(f'plan must be "timid", "doubling" or "bold", not {shown(plan)}')
    purse, goal = whole("purse", purse, 0, most), whole("goal", goal, 1, most)
    return purse, goal, exact_chance("chance", chance)
