"""What Chuck-a-luck tells its reader, against a list of every roll."""

from fractions import Fraction as F
from itertools import product
from statistics import pstdev

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG, USUAL = "chuck-a-luck", (-1, 1, 2, 3)


def matches(dice, sides):
    return [roll.count(0) for roll in product(range(sides), repeat=dice)]


def mean(pays, sides=6):
    rolls = matches(len(pays) - 1, sides)
    return F(sum(pays[count] for count in rolls), len(rolls))


def added(pays, sides=6):
    """The wrong turn takes each extra match for a roll that wins, and not one that loses."""
    rolls = matches(len(pays) - 1, sides)
    extra = F(sum(max(0, count - 1) for count in rolls), len(rolls))
    return mean(pays, sides) + extra * (pays[1] - pays[0])


def one_die(sides, prize, stake):
    gain = mean((-stake, prize), sides)
    working = [prize, sides - 1, stake, prize, sides - 1, stake, sides, gain]
    return Told(gain, [sides, prize, stake], working, [F(prize - stake, 2), F(prize, sides)])


def two_dice(sides, single, double):
    pays, (none, one) = (-1, single, double), map(matches(2, sides).count, (0, 1))
    working = [none, one, 1, sides**2, -none, single, one, double, sides**2, mean(pays, sides)]
    return Told(mean(pays, sides), [2, sides, 1, single, double], working, [added(pays, sides)])


def fair_prize(sides, single, double):
    pays, (none, one, two) = (-1, single, double, 0), map(matches(3, sides).count, range(3))
    prize = none - single * one - double * two
    working = [sides**3, none, one, two, -none, single, one, double, two, -prize]
    trap = -added(pays, sides) * sides**3
    return Told(prize, [3, sides, 1, single, double, 2, 3], working, [trap])


def test_reveal():
    gains = [("wrong", added(USUAL)), ("exact", mean(USUAL))]
    check_reveals(SLUG, {"reveal": [Answer(t, 100 * g, [100 * g, g]) for t, g in gains]})


def test_flaw():
    check_flaws(SLUG, {"flaw": ["you win with chance", *[F(1, 6)] * 3, F(1, 2), 17, 216, 15, 1]})


def test_exercises():
    jackpot, luck = (-1, 1, 2, 10), pstdev(USUAL[count] for count in matches(3, 6))
    season = [luck, 2500, round(-2500 * mean(USUAL))]
    expected = {
        "one-die": one_die(6, 4, 1),
        "two-dice": two_dice(6, 1, 2),
        "jackpot": Told(mean(jackpot), [3, 10, 3], [-125, 75, 2, 15, 10, 216], [added(jackpot)]),
        "eight-sides": fair_prize(8, 1, 2),
        "season": Told(round(50 * luck), [luck, 2500], season, [round(2500 * luck)]),
    }
    check_exercises(SLUG, expected)


def test_makers():
    check_makers(SLUG, {"one-die": one_die, "two-dice": two_dice, "fair-prize": fair_prize})
