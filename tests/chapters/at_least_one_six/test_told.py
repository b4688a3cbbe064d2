"""What At least one six tells its reader, against a list of every way that the news can come."""

from fractions import Fraction as F
from itertools import product

from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

SLUG, SIX = "at-least-one-six", F(1, 6)


def rolls(sides=6):
    return list(product(range(1, sides + 1), repeat=2))


def yeses(sides=6):
    return [roll for roll in rolls(sides) if sides in roll]


def share(items, wanted=True):
    return F(items.count(wanted), len(items))


ASKED = share(yeses(), (6, 6))


def test_reveal():
    answers = [Answer("wrong", 100 * SIX, [SIX, SIX]), Answer("exact", 100 * ASKED, [ASKED, ASKED])]
    check_reveals(SLUG, {"reveal": answers})


def test_flaw():
    check_flaws(SLUG, {"flaw": ["Put that die aside", SIX]})


def test_exercises():
    left = [roll for roll in rolls() if roll[0] == 6]
    called = [roll for roll in rolls() for call in (max(roll), roll[0]) if call == 6]
    expected = {
        "four-sides": Told(share(yeses(4), (4, 4)), [2, 4, 4], [4, 4, 1, len(yeses(4))], [F(1, 4)]),
        "left-die": Told(share(left, (6, 6)), ["left die", 6], ["six rolls"], [ASKED]),
        "seven": Told(
            share([sum(roll) for roll in yeses()], 7), [6, 2, 7], [len(yeses()), 7], [SIX, ASKED]
        ),
        "trick-die": weigh(1, 4),
        "coin": Told(
            share(called, (6, 6)),
            ["On heads they call out the highest", 2, 6],
            [1, F(1, 2), 1, F(len(called), 2)],
            [SIX, ASKED, (SIX + ASKED) / 2],
        ),
    }
    check_exercises(SLUG, expected)


def cross_out(sides, least):
    high = [sum(roll) >= least for roll in yeses(sides)]
    aside = share([sides + other >= least for other in range(1, sides + 1)])
    working = [len(high), least, sum(high)]
    return Told(share(high), [2, 1, sides, sides, least], working, [aside, F(sum(high), sides**2)])


def weigh(ordinary, sixes):
    # Every face in the bag is as likely as any other, so count those that are sixes.
    faces, drawn = 6 * (ordinary + 1), F(1, ordinary + 1)
    trick, fair = F(sixes, faces), F(ordinary, faces)
    working = [drawn, F(sixes, 6), trick, 1 - drawn, SIX, fair, trick + fair]
    traps = [drawn, F(sixes, 6), trick]
    return Told(F(sixes, sixes + ordinary), [ordinary, 6, sixes, 6, 6], working, traps)


def test_makers():
    check_makers(SLUG, {"cross-out": cross_out, "weigh": weigh})
