"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import power
from dicebook.puzzles.doubling_up import goal_chance, ruin_chance, run_worth

_MUST_COME = "That counts on a win coming before the coins run out."
_AS_IF_FAIR = "That is the answer for a fair bet. This one is against you."


def _bet(wins: int, sides: int) -> str:
    return f"A bet pays even money, and wins {wins} times in {sides}."


def one_run(name: str, stakes: int, bet: tuple[int, int]) -> kit.Exercise:
    win, purse = Fraction(*bet), (1 << stakes) - 1
    return kit.Exercise(
        name,
        "Practice",
        f"{_bet(*bet)} You have {purse} coins. You stake 1, and double the stake after each loss, "
        "until you win once or are broke. What is your mean gain, in coins? A loss is negative.",
        run_worth(stakes, chance=win),
        hint="You gain 1 or lose everything. How many losses in a row does that take?",
        solution=f"The purse pays for {stakes} stakes, and all lose with chance "
        f"{power(1 - win, stakes)}. Take {purse} times that from the chance of gaining 1.",
        traps=[
            (1, _MUST_COME),
            (-purse * ruin_chance(stakes, chance=win), "That leaves out the runs that gain 1."),
        ],
        asks="number",
        places=2,
    )


def coin_by_coin(name: str, purse: int, more: int, bet: tuple[int, int]) -> kit.Exercise:
    win, goal = Fraction(*bet), purse + more
    odds = (1 - win) / win
    return kit.Exercise(
        name,
        "Stretch",
        f"{_bet(*bet)} You have {purse} coins, and stake one at a time until you have {goal} or "
        f"none. What is the chance that you reach {goal}?",
        goal_chance(purse, goal, plan="timid", chance=win),
        hint=f"Each extra coin adds {odds} times as much to your chance as the one before it.",
        solution=f"The steps up in your chance grow by {odds} each time. You have climbed {purse} "
        f"of the {goal}, so it is ({power(odds, purse)} − 1) ÷ ({power(odds, goal)} − 1).",
        traps=[
            (Fraction(purse, goal), _AS_IF_FAIR),
            (win**more, "That allows no losses. You can slip back, and still get there."),
        ],
    )


_BETS = ((2, 5), (3, 7), (3, 8), (4, 9), (5, 12))
ONE_RUN = kit.Maker(
    "doubling-up-one-run",
    one_run,
    {"stakes": (2, 3, 4, 5), "bet": _BETS},
    called="The mean gain from doubling up",
)
COIN_BY_COIN = kit.Maker(
    "doubling-up-coin-by-coin",
    coin_by_coin,
    {"purse": (2, 3, 4), "more": (2, 3), "bet": _BETS},
    called="Reach a goal, a coin at a time",
)
