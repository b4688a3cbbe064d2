"""Any bet: change the dice, their sides and the rolls."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles.de_mere import added_chance, win_chance

_MOST_ROLLS = 160
_POINTS = 40
_TOP = Fraction(5, 4)


def verdict(chance: Fraction) -> str:
    if 2 * chance == 1:
        return "an even bet"
    return "a good bet" if 2 * chance > 1 else "a bad bet"


def bet(dice: int, sides: int, rolls: int) -> kit.View:
    size = {"dice": dice, "sides": sides}
    chance, added, hit = win_chance(rolls, **size), added_chance(rolls, **size), sides**dice
    stats = [
        kit.Stat("Chance of a win", percent(chance), verdict(chance), "exact"),
        kit.Stat(
            "Adding says", percent(added), "impossible" if added > 1 else verdict(added), "wrong"
        ),
        kit.Stat("One roll hits", f"1 in {hit:,}", f"every die shows {sides}"),
    ]
    widest = min(_MOST_ROLLS, max(rolls, 2 * hit))
    stops = sorted({widest * i // _POINTS for i in range(_POINTS + 1)} | {1, 2, rolls})
    # The straight line stops at the top of the chart, where clamping would bend it.
    end = min(Fraction(widest), _TOP * hit)
    chart = kit.Chart(
        f"With {plural(rolls, 'roll')} this is {verdict(chance)}. The line starts out along the "
        "curve, but each new roll helps only the games that have not been won already.",
        kit.Axis("Rolls", (0, widest), whole=True),
        kit.Axis("Chance of at least one hit", (0, _TOP), _quarters()),
        [
            kit.Rule(Fraction(1, 2), "faint", "Even odds"),
            kit.Line([(0, 0), (end, end / hit)], "wrong", "Adding"),
            kit.Line([(stop, win_chance(stop, **size)) for stop in stops], "exact", "The truth"),
            kit.Dots([(rolls, chance)], "you", "Your bet", radius=7),
        ],
    )
    return [kit.Stats(stats), chart]


def _quarters() -> list[tuple[Fraction, str]]:
    return [(Fraction(n, 4), percent(Fraction(n, 4), 0)) for n in range(5)]


BET = kit.Explorable(
    "de-mere-bet",
    "Design a bet",
    [
        kit.Slider("dice", "Dice", 2, 1, 3),
        kit.Slider("sides", "Sides", 6, 2, 20),
        kit.Slider("rolls", "Rolls", 24, 1, _MOST_ROLLS),
    ],
    bet,
    "How many rolls make the double six a good bet? How many does a triple six need? "
    "And can you find bets for which adding is very nearly right?",
)
