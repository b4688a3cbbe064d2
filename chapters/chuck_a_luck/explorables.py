"""A crowd of gamblers, at a stall whose rules the reader sets."""

from functools import cache

from dicebook import parts as kit
from dicebook.formats import decimal, fraction, percent
from dicebook.puzzles import chuck_a_luck as chuck

from . import rules
from .coins import signed

GAMBLERS = 24
_MOST_GAMES = 1000
_STOPS = 25  # Points on each line. More would slow a drag, and a phone could not show them.


def house_payouts(dice: int, pair: int, triple: int) -> tuple[int, ...]:
    """The gain for each number of matches. Past three, each further match pays one more."""
    return (*rules.PAYOUTS[:2], pair, *range(triple, triple + dice))[: dice + 1]


@cache
def _matches(dice: int) -> list[list[int]]:
    """Each gambler's luck. It is fixed, so that a new payout is tried on the very same rolls."""
    if not dice:
        return [[0] * _MOST_GAMES] * GAMBLERS
    # One more die joins the rolls already made.
    roller = kit.Roller(f"gamblers {dice}")
    return [rules.add_die(matches, roller) for matches in _matches(dice - 1)]


def crowd(games: int, dice: int, pair: int, triple: int) -> kit.View:
    payouts = house_payouts(dice, pair, triple)
    mean = chuck.expected_gain(payouts=payouts, dice=dice)
    spread = chuck.standard_deviation(payouts=payouts, dice=dice)
    end_spread = chuck.standard_deviation(games, payouts=payouts, dice=dice)
    ahead = chuck.ahead_chance(games, payouts=payouts, dice=dice)
    claimed = chuck.added_gain(payouts=payouts, dice=dice)
    stats = [
        kit.Stat("Expected fortune", signed(games * mean, 1), f"{fraction(mean)} a game", "exact"),
        kit.Stat("Standard deviation", decimal(end_spread, 1), f"{decimal(spread)} for one game"),
        kit.Stat("Chance of being ahead", percent(ahead, 1), f"after {games:,} games"),
    ]

    stops = sorted({games * stop // _STOPS for stop in range(_STOPS + 1)})
    paths = [rules.fortunes(matches[:games], payouts) for matches in _matches(dice)]
    drift = float(mean)
    band = [(n, drift * n - spread * n**0.5, drift * n + spread * n**0.5) for n in stops]
    marks: list[kit.Mark] = [
        kit.Band(band, "exact", "Within one standard deviation"),
        *(kit.Line([(n, path[n]) for n in stops], "sim", thin=True) for path in paths),
        kit.Dots([(games, path[-1]) for path in paths], "sim", "A gambler", radius=3),
        kit.Rule(0),
        kit.Line([(0, 0), (games, games * claimed)], "wrong", "Adding the chances"),
        kit.Line([(0, 0), (games, games * mean)], "exact", "Expected fortune"),
    ]
    trend = "falls" if mean < 0 else "rises" if mean > 0 else "stays level"
    summary = (
        f"The expected fortune {trend}, and the gamblers spread out round it. After {games:,} "
        f"games, the number ahead is {sum(path[-1] > 0 for path in paths)} out of {GAMBLERS}."
    )
    if dice < rules.DICE:
        summary += f" With so few dice, nobody can match {'two or ' * (dice == 1)}three."
    elif dice > rules.DICE:
        summary += " Past three, each further match pays one coin more."
    x, y = (
        kit.Axis("Games played", (0, games), whole=True),
        kit.Axis("Fortune, in coins", whole=True),
    )
    return [kit.Stats(stats), kit.Chart(summary, x, y, marks, height=380)]


CROWD = kit.Explorable(
    "chuck-a-luck-crowd",
    f"{GAMBLERS} gamblers",
    [
        kit.Slider("games", "Games each", 300, 10, _MOST_GAMES, 10),
        kit.Slider("dice", "Dice", rules.DICE, 1, 6),
        kit.Slider("pair", "Two matches pay", rules.PAYOUTS[2], 1, 5),
        kit.Slider("triple", "Three matches pay", rules.PAYOUTS[3], 1, 30),
    ],
    crowd,
    "What must three matches pay to make the game fair? Is there another fair set of payouts, and "
    "does its crowd spread as widely? Could the stall afford a fourth die?",
)
