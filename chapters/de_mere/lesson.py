"""The card, the class experiment and the worksheets."""

from fractions import Fraction
from functools import partial

from dicebook import parts as kit
from dicebook.formats import both, decimal, percent, power
from dicebook.puzzles.de_mere import added_chance, rolls_to_favour, scaled_rolls, win_chance

from .rules import DOUBLE_SIX, SIX
from .simulation import ADDED, CHANCES, WRONG

GAMES = {SIX: 15, DOUBLE_SIX: 5}
# Sides and rolls, for versions A, B and C.
_VARIANTS = ((4, 2), (8, 3), (5, 3))

NEEDED = kit.games_needed(CHANCES[SIX], CHANCES[DOUBLE_SIX], raced=True)
games_to_separate = partial(int, NEEDED)  # Notebooks that readers have downloaded call this.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.DieAt(48, 52, kit.Die(6, "you"), 54),
        kit.Label(48, 100, f"in {SIX.rolls} rolls", size=15),
        kit.Label(98, 52, "or", "faint", size=15),
        kit.DieAt(148, 52, kit.Die(6), 54),
        kit.DieAt(204, 52, kit.Die(6), 54),
        kit.Label(176, 100, f"in {DOUBLE_SIX.rolls} rolls", size=15),
    ]
    return kit.Diagram("One die showing a six, or two dice showing a double six.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides, rolls = _VARIANTS[version]
    miss, chance = 1 - Fraction(1, sides), win_chance(rolls, sides=sides)
    longer, double_miss = rolls * sides, 1 - Fraction(1, sides**2)
    fewest = rolls_to_favour(dice=2, sides=sides)
    before, after = (win_chance(n, dice=2, sides=sides) for n in (fewest - 1, fewest))
    return [
        kit.Question(
            f"A die has {sides} sides. Someone says: “In {rolls} rolls, my chance of a 1 is "
            f"{rolls}/{sides}.” What would they say for {sides + 1} rolls? What is wrong?",
            f"{both(added_chance(sides + 1, sides=sides), 1)}. No chance is more than 1, so the "
            "method is wrong. It counts a game with several 1s several times.",
        ),
        kit.Question(
            f"What is the chance of no 1 in {rolls} rolls? Why may you multiply?",
            f"{power(miss, rolls)} = {both(1 - chance)}. The rolls are independent.",
        ),
        kit.Question(
            f"So what is the chance of at least one 1 in {rolls} rolls?",
            f"1 − {1 - chance} = {both(chance)}.",
        ),
        kit.Question(
            f"With two of these dice, a double 1 is {sides} times rarer, so you are given "
            f"{longer} rolls. Is that a better bet than the last one, or worse?",
            f"Worse: 1 − {power(double_miss, longer)} = "
            f"{percent(win_chance(longer, dice=2, sides=sides))}, against {percent(chance)}.",
            4,
        ),
        kit.Question(
            "Stretch. What is the fewest rolls that makes a double 1 more likely than not?",
            f"{fewest} rolls, which give {percent(after)}. One fewer gives {percent(before)}. "
            f"(Scaling up from one die suggests {scaled_rolls(sides=sides)}.)",
            5,
        ),
    ]


LESSON = kit.Lesson(
    title="De Méré’s bets",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The bet", "Won (tally)", "Lost (tally)", "Games", "Wins"],
        rows=[bet.name for bet in GAMES],
        expect=f"The chances are {percent(CHANCES[SIX])} and {percent(CHANCES[DOUBLE_SIX])}, so a "
        f"pair averages {decimal(GAMES[SIX] * CHANCES[SIX], 1)} and "
        f"{decimal(GAMES[DOUBLE_SIX] * CHANCES[DOUBLE_SIX], 1)} wins. A class can usually rule out "
        f"{ADDED}. Ranking the two bets would take about {NEEDED:,} games of each.",
        games={bet.name: games for bet, games in GAMES.items()},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "de-mere-pool",
    "Can the class tell the bets apart?",
    {bet.name: chance for bet, chance in CHANCES.items()},
    [(*claim, bet.name) for claim in WRONG for bet in CHANCES],
)
