"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import fraction, listed
from dicebook.puzzles import chuck_a_luck as chuck

_ADDED = "That adds the dice’s chances, and so counts a roll with several matches as several wins."


def one_die(name: str, sides: int, prize: int, stake: int) -> kit.Exercise:
    mean = chuck.expected_gain(payouts=(-stake, prize), dice=1, sides=sides)
    return kit.Exercise(
        name,
        "Warm-up",
        f"A stall rolls a fair die with {sides} sides. You win {prize} coins if it shows your "
        f"face, and otherwise lose {stake}. What is your expected gain from a game, in coins? "
        "A loss is a negative gain.",
        mean,
        hint=f"Imagine {sides} games, in which each face comes up once.",
        solution=f"One face wins {prize} and {sides - 1} faces lose {stake}, so the expected gain "
        f"is ({prize} − {sides - 1} × {stake})/{sides} = {fraction(mean)}.",
        traps=[
            (Fraction(prize - stake, 2), "That treats winning and losing as equally likely."),
            (Fraction(prize, sides), "That leaves out the games that you lose."),
        ],
        asks="number",
    )


def two_dice(name: str, sides: int, single: int, double: int) -> kit.Exercise:
    payouts, ways = (-1, single, double), chuck.match_ways(dice=2, sides=sides)
    mean = chuck.expected_gain(payouts=payouts, dice=2, sides=sides)
    return kit.Exercise(
        name,
        "Practice",
        f"You back one face, and roll two fair dice with {sides} sides. You lose 1 coin if neither "
        f"shows it, win {single} if just one does, and win {double} if both do. What is your "
        "expected gain from a game, in coins? A loss is a negative gain.",
        mean,
        hint="Draw a grid of the rolls. How many have no match, one match, and two?",
        solution=f"No match, one and two come in {listed(ways.values())} of the {sides**2} rolls. "
        f"So the expected gain is (−{ways[0]} + {single} × {ways[1]} + {double})/{sides**2} = "
        f"{fraction(mean)}.",
        traps=[(chuck.added_gain(payouts=payouts, dice=2, sides=sides), _ADDED)],
        asks="number",
    )


def fair_prize(name: str, sides: int, single: int, double: int) -> kit.Exercise | None:
    payouts, ways = (-1, single, double, 0), chuck.match_ways(sides=sides)
    prize = chuck.fair_jackpot(payouts=payouts, sides=sides)
    if not single < double < prize:
        return None
    return kit.Exercise(
        name,
        "Stretch",
        f"You back one face, and roll three fair dice with {sides} sides. You lose 1 coin if none "
        f"shows it, win {single} if just one does, and win {double} if just two do. How many "
        "coins must three matches win to make the game fair?",
        prize,
        hint="Count the rolls with each number of matches. One roll must make up for all the rest.",
        solution=f"Of {sides**3} rolls, {ways[0]} have no match, {ways[1]} have one and {ways[2]} "
        f"have two. Together they gain −{ways[0]} + {single} × {ways[1]} + {double} × {ways[2]} = "
        f"{fraction(-prize)}, and the one roll left must pay it all back.",
        traps=[(-chuck.added_gain(payouts=payouts, sides=sides) * sides**3, _ADDED)],
        asks="count",
    )


ONE_DIE = kit.Maker(
    "chuck-a-luck-one-die",
    one_die,
    {"sides": (4, 6, 8, 10, 12), "prize": (3, 4, 6, 8, 10, 15), "stake": (1, 2)},
    called="Expected gain with one die",
)
TWO_DICE = kit.Maker(
    "chuck-a-luck-two-dice",
    two_dice,
    {"sides": (4, 5, 6, 8, 10), "single": (1, 2), "double": (3, 4, 5, 8, 10)},
    called="Expected gain with two dice",
)
FAIR_PRIZE = kit.Maker(
    "chuck-a-luck-fair-prize",
    fair_prize,
    {"sides": (6, 7, 8, 9, 10, 12), "single": (1, 2), "double": range(2, 7)},
    called="The prize that makes three dice fair",
)
