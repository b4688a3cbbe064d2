"""The card, the class experiment and the worksheets."""

from dicebook import parts as kit
from dicebook.formats import both, decimal, fraction, listed, percent
from dicebook.puzzles import chuck_a_luck as chuck

from .coins import signed

GAMES = 40
# The sides of each die, and what three matches pay, for versions A, B and C.
_VARIANTS = ((7, 20), (9, 50), (10, 100))
_EVENING = 400


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.DieAt(54, 48, kit.Die(6, "you"), 56),
        kit.DieAt(120, 40, kit.Die(2), 56),
        kit.DieAt(186, 48, kit.Die(6, "you"), 56),
    ]
    for x in (54, 186):
        shapes += [
            kit.Box(x - 17, 86, 34, 34, "you", 17),
            kit.Label(x, 103, "+1", "you", size=16, bold=True),
        ]
    return kit.Diagram("Three dice: two show a six, and win a coin each.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides, jackpot = _VARIANTS[version]
    payouts = (-1, 1, 2, jackpot)
    ways, rolls = chuck.match_ways(sides=sides), sides**3
    mean = chuck.expected_gain(payouts=payouts, sides=sides)
    return [
        kit.Question(
            f"A new stall rolls three {sides}-sided dice. You lose 1 coin for no match, and win 1 "
            f"for one match, 2 for two and {jackpot} for three. Of the {rolls:,} rolls, how many "
            "have no match? One? Two? Three?",
            f"{listed(ways.values())}. No match is {sides - 1}³. One is 3 × {sides - 1}², as any "
            f"of the three dice can be the match. Two is 3 × {sides - 1}.",
            4,
        ),
        kit.Question(
            f"Someone says: “Three dice, so I win 3 times in {sides}.” What is the true chance of "
            "a win, and what has gone wrong?",
            f"{both(chuck.win_chance(sides=sides))}, not "
            f"{percent(chuck.added_chance(sides=sides), 0)}. Adding counts a roll with two "
            "matches twice, and the roll with three matches three times.",
        ),
        kit.Question(
            "What is your expected gain from one game?",
            f"(−{ways[0]} + {ways[1]} + 2 × {ways[2]} + {jackpot})/{rolls:,} = {fraction(mean)}, "
            f"or {signed(mean, 3)} coins.",
            4,
        ),
        kit.Question(
            f"What is your expected fortune after {_EVENING} games? Who does the game favour?",
            f"{_EVENING} times as much: {signed(_EVENING * mean, 1)} coins. It favours "
            f"{'you' if mean > 0 else 'the stall'}.",
        ),
        kit.Question(
            "Stretch. What should three matches pay to make this game fair?",
            f"{fraction(chuck.fair_jackpot(sides=sides))} coins. The other rolls gain "
            f"−{ways[0]} + {ways[1]} + 2 × {ways[2]} in all, and that one roll must cancel it.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Chuck-a-luck",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Matches (gain)", "Tally", "Total", "Coins"],
        rows=["None (−1)", "One (+1)", "Two (+2)", "Three (+3)", "All games", "Any match (wins)"],
        expect=f"In {GAMES} games a pair averages {decimal(GAMES * chuck.win_chance(), 1)} wins "
        f"and a fortune of {signed(GAMES * chuck.expected_gain(), 1)} coins, with a standard "
        f"deviation of {decimal(chuck.standard_deviation(GAMES), 1)} coins. Even so, "
        f"{percent(chuck.ahead_chance(GAMES), 0)} of pairs finish ahead.",
        games={"": GAMES},
        needed=kit.games_needed(chuck.win_chance(), chuck.added_chance()),
    ),
    questions=questions,
)

POOL = kit.Pool(
    "chuck-a-luck-pool",
    "How often did the class win?",
    {"": chuck.win_chance()},
    [("Adding the chances", chuck.added_chance())],
)
