"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import both, decimal, listed, percent, power
from dicebook.puzzles.doubling_up import goal_chance, ruin_chance, run_staked, run_worth

from .rules import FARE, POCKET
from .simulation import HOME

GAMES = {"timid": 2, "doubling": 4, "bold": 4}
NEEDED = kit.games_needed(HOME["timid"], HOME["bold"], raced=True)
_TABLES = ((Fraction(2, 5), 3), (Fraction(1, 4), 4), (Fraction(1, 3), 5))  # For A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [*kit.roll_at(58, 34, (5, 4), 32)]
    for pile in range(4):
        x, coins = 30 + 48 * pile, 1 << pile
        tone: kit.Tone = "you" if pile == 3 else "plain"
        shapes += [kit.Box(x, 92 - 11 * coin, 36, 9, tone, 4) for coin in range(coins)]
        shapes.append(kit.Label(x + 18, 114, str(coins), size=15))
    return kit.Diagram("Two dice, and piles of one, two, four and eight coins.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    win, stakes = _TABLES[version]
    purse, ruin = (1 << stakes) - 1, ruin_chance(stakes, chance=win)
    worth, staked = run_worth(stakes, chance=win), run_staked(stakes, chance=win)
    return [
        kit.Question(
            f"A bet pays even money, and wins with chance {win}. On average, how much do you lose "
            "for each coin that you stake?",
            f"{1 - win} − {win} = {1 - 2 * win} of a coin.",
        ),
        kit.Question(
            f"You have {purse} coins. You stake 1, and double after each loss until you win once. "
            "List the stakes that you can afford. What is the chance of losing them all?",
            f"{listed(1 << n for n in range(stakes))}. All lose with chance "
            f"{power(1 - win, stakes)} = {both(ruin)}.",
        ),
        kit.Question(
            "What is your mean gain from that run?",
            f"{1 - ruin} − {purse} × {ruin} = {decimal(worth)} coins.",
            4,
        ),
        kit.Question(
            "Use your first and third answers to find how many coins a run stakes on average.",
            f"The mean loss, divided by the loss on each coin: {decimal(staked)} coins.",
        ),
        kit.Question(
            "Stretch. You have 2 coins and need 4. Find your chance if you stake both at once, and "
            "if you stake one at a time. (Where can you be after two bets?)",
            f"At once, {percent(goal_chance(2, 4, plan='bold', chance=win))}. One at a time, a win "
            f"and a loss cancel, so weigh two wins against two losses: {win**2} ÷ ({win**2} + "
            f"{(1 - win) ** 2}) = {both(goal_chance(2, 4, plan='timid', chance=win))}.",
            5,
        ),
    ]


LESSON = kit.Lesson(
    title="Doubling up",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Plan", f"Reached {FARE} (tally)", "Broke (tally)", "Games"],
        rows=list(GAMES),
        expect=f"Timid play wins {percent(HOME['timid'])} of games, doubling "
        f"{percent(HOME['doubling'])} and bold play {percent(HOME['bold'])}. About {NEEDED} games "
        "of each tell timid from bold. Doubling against bold is usually too close for one class "
        "to call. All three win under half the time, so all lose on average.",
        games=GAMES,
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "doubling-up-pool",
    f"Which plan turns {POCKET} counters into {FARE}?",
    HOME,
    wrong=[("A win must come", 1, "doubling")],
)
