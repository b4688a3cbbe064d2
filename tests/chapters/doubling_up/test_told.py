"""What Doubling up tells its reader, against every way that a run can end."""

from fractions import Fraction as F

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG, WIN = "doubling-up", F(15, 36)


def worth(stakes, win):
    mean = 0
    for stake in reversed([2**n for n in range(stakes)]):
        mean = win * stake + (1 - win) * (mean - stake)
    return mean


def timid(purse, goal, win):
    heights = [0, 1]
    while len(heights) <= goal:
        heights.append((heights[-1] - (1 - win) * heights[-2]) / win)
    return heights[purse] / heights[-1]


def doubling(purse, goal):
    """Sweep the first-step equations, over the coins in hand and the best so far."""
    home = {(coins, best): 0.0 for best in range(purse, goal) for coins in range(best + 1)}
    for _ in range(300):
        for coins, best in home:
            stake = min(coins, best + 1 - coins)
            up = home.get((coins + stake, max(best, coins + stake)), 1.0)
            home[coins, best] = coins and WIN * up + (1 - WIN) * home[coins - stake, best]
    return home[purse, purse]


def one_run(stakes, bet):
    win, purse = F(*bet), 2**stakes - 1
    traps = [1, -purse * (1 - win) ** stakes]
    return Told(worth(stakes, win), [*bet, purse, 1], [stakes, 1 - win, stakes, purse, 1], traps)


def coin_by_coin(purse, more, bet):
    win, goal = F(*bet), purse + more
    odds = F(bet[1] - bet[0], bet[0])
    working = [odds, purse, goal, odds, purse, 1, odds, goal, 1]
    traps = [F(purse, goal), win**more]
    return Told(timid(purse, goal, win), [*bet, purse, goal, goal], working, traps)


def test_reveals():
    staked = sum(2**n * (1 - WIN) ** n for n in range(6))
    assert worth(6, WIN) < -1 and timid(7, 14, WIN) < doubling(7, 14) < WIN
    expected = {
        "reveal": [
            Answer("wrong", "gain", [1]),
            Answer("wrong", "even", [0]),
            Answer("wrong", "little", [worth(1, WIN), "a single bet"]),
            Answer("exact", "more", [worth(6, WIN), staked]),
        ],
        "fare-reveal": [
            Answer("wrong", "timid", ["One at a time", timid(7, 14, WIN)]),
            Answer("wrong", "doubling", ["Doubling up", doubling(7, 14)]),
            Answer("wrong", "same", ["All the same"]),
            Answer("exact", "bold", ["Going for broke", WIN]),
        ],
    }
    check_reveals(SLUG, expected)


def test_flaws():
    expected = {
        "flaw-must-come": ["you will have a stake on it", 7, 63, 1, 2, 4, 8],
        "flaw-steady": ["cheapest bets loses least", 15, 36, 21, 6, 36, 14, 14],
    }
    check_flaws(SLUG, expected)


def test_exercises():
    home = timid(2, 3, WIN)
    climb = [WIN, 1 - WIN, WIN, WIN, 1 - WIN * (1 - WIN), home, 2, 3 * home]
    expected = {
        "deep": Told(sum(2**n for n in range(8)), [1, 7], [1, 2, 4, 128, 256], [128, 127]),
        "one-die": one_run(4, (1, 3)),
        "fair": Told(F(20, 25), [20, 1, 25, 25], [20, 25, 0, 25, 20], [F(1, 2), 1]),
        "climb": Told(home, [2, 5, 12, 2, 3], climb, [F(2, 3), WIN]),
    }
    check_exercises(SLUG, expected)


def test_makers():
    check_makers(SLUG, {"one-run": one_run, "coin-by-coin": coin_by_coin})
