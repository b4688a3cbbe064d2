"""Independent events, and “at least one” by way of “none”."""

from dicebook.formats import listed
from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ADDED, OPPOSITE, OVERLAP, added, multiplied, point, rest, two_stages

_BOTH = Turn("That is the probability that every one happens. One is enough.")
_NOT_ALL = Turn("That is “not all of them”. “None” needs each one to fail.")


@maker(
    "Support",
    "Two spinners: both, and neither",
    first=("1/3", "1/4", "2/5", "3/8"),
    second=("1/5", "2/3", "3/4", "1/6", "3/10"),
)
def both_red(first: str, second: str) -> Problem:
    both = multiplied([first, second])
    return Problem(
        f"Spinner A lands on red with probability {first}. Spinner B lands on red with "
        f"probability {second}. Each is spun once.",
        [
            Ask(
                "Find the probability that both land on red.",
                both,
                "The spins are independent, so multiply: {}.",
                [(added([first, second]), ADDED)],
            ),
            Ask(
                "Find the probability that neither lands on red.",
                multiplied([rest(first), rest(second)]),
                "Take each probability from 1, and multiply: {}.",
                [(Sum(f"1 − {both.result}"), _NOT_ALL)],
            ),
        ],
        "For one thing and another, when they are independent, multiply.",
    )


@maker("Support", "A tree for two goes", red=range(1, 6), blue=range(2, 8))
def two_goes(red: int, blue: int) -> Problem | None:
    total = red + blue
    if red == blue or total > 10:
        return None
    hit, miss = f"{red}/{total}", f"{blue}/{total}"
    none = multiplied([miss, miss], total**2)
    again = [Blank(hit), Blank(miss)]
    return Problem(
        f"A bag holds {red} red and {blue} blue counters. One is taken at random, and put back. "
        "Then one is taken again.",
        [
            Complete(
                "Complete the tree diagram.",
                two_stages(["First", "Second"], ["red", "blue"], [hit, Blank(miss)], again, again),
                "The counter goes back, so the second go is just like the first.",
            ),
            Ask(
                "Find the probability that both are blue.",
                none,
                "Multiply along the path: {}.",
                [(added([miss, miss], total), ADDED)],
            ),
            Ask(
                "Find the probability that at least one is red.",
                Sum(f"1 − {none.result}", total**2),
                "That is everything but two blues: {}.",
                [(added([hit, hit], total), OVERLAP)],
                marks=1,
            ),
        ],
        "Multiply along a path. “At least one red” is the opposite of “both blue”.",
    )


@maker("Core", "Rain on at least one day", rain=(10, 20, 30, 40, 60, 15, 25), days=(2, 3, 4))
def wet_days(rain: int, days: int) -> Problem | None:
    if rain % 10 and days > 3:
        return None  # Too many decimal places.
    dry = multiplied([rest(point(rain))] * days)
    return Problem(
        f"A camp lasts {days} days. On each day the probability of rain is {point(rain)}, "
        "whatever happens on the others.",
        [
            Ask(
                "Find the probability that it rains on at least one day.",
                Sum(f"1 − {dry.result}"),
                f"P(no rain at all) = {dry}. So P(at least one wet day) = {{}}.",
                [(Sum(f"{days} × {point(rain)}"), OVERLAP), (dry, OPPOSITE)],
                marks=3,
            ),
        ],
        "Find the probability that every day is dry.",
    )


@maker(
    "Core", "Find the mistake: at least one", sectors=(4, 5, 6, 8, 10), spins=(2, 3), slip=(1, 2, 3)
)
def slip_at_least(sectors: int, spins: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        miss = f"1/{sectors - 1}" if slip == 1 else f"{sectors - 1}/{sectors}"
        yield (
            f"P(no star on one spin) = {miss}",
            "Count the sectors with no star, out of all the sectors.",
        )
        none = Sum(f"1 − {spins} × 1/{sectors}") if slip == 2 else multiplied([miss] * spins)
        yield f"P(no star on any spin) = {none}", OVERLAP
        some = Sum(f"1 − {miss if slip == 3 else none.result}")
        yield (
            f"P(at least one star) = {some}",
            "That takes away a miss on one spin. Take away a miss on every spin.",
        )

    return find_the_slip(
        f"A fair spinner has {sectors} sectors, and one has a star. You get {spins} spins.",
        "the probability of at least one star",
        working,
        slip,
    )


@maker("Stretch", "Three alarms", a=(90, 80, 70), b=(60, 75, 80), c=(40, 50, 70))
def alarms(a: int, b: int, c: int) -> Problem:
    works = [point(each) for each in (a, b, c)]
    every, none = multiplied(works), multiplied(list(map(rest, works)))
    return Problem(
        "A building has three smoke alarms. In a test, they go off with probabilities "
        f"{listed(works)}, independently.",
        [
            Ask(
                "Find the probability that at least one goes off.",
                Sum(f"1 − {none.result}"),
                f"P(none goes off) = {none}, so it is {{}}.",
                [(added(works), OVERLAP), (every, _BOTH)],
                marks=3,
            ),
            Ask(
                "Find the probability that some go off, but not all.",
                Sum(f"1 − {none.result} − {every.result}"),
                f"P(all go off) = {every}. Take away both “none” and “all”: {{}}.",
                [(Sum(f"1 − {every.result}"), "That includes the times when none goes off.")],
            ),
        ],
        "Two outcomes are easy to work out: that all go off, and that none does.",
    )


@maker(
    "Stretch",
    "Work back from “at least one”",
    heads=(10, 20, 30, 40, 60, 70, 80, 15, 25, 35, 45, 55, 65),
)
def work_back(heads: int) -> Problem:
    tails = rest(point(heads))
    none = multiplied([tails, tails]).result
    some = Sum(f"1 − {none}").result
    return Problem(
        f"A biased coin is thrown twice. The probability of at least one head is {some}.",
        [
            Ask(
                "Find the probability of a head on one throw.",
                Sum(f"1 − {tails}"),
                f"P(two tails) = {Sum(f'1 − {some}')}. Its square root is P(tail) = {tails}. So "
                "P(head) = {}.",
                [(Sum(f"{some} ÷ 2"), OVERLAP), (tails, OPPOSITE)],
                marks=4,
            ),
        ],
        "Find the probability of two tails. What number, times itself, gives that?",
    )


@maker("Stretch", "Work back from “both”", a=(20, 40, 60, 80), b=(15, 25, 30, 70))
def from_both(a: int, b: int) -> Problem:
    both = multiplied([point(a), point(b)]).result
    return Problem(
        f"A and B are independent events. P(A) = {point(a)} and P(A and B) = {both}.",
        [
            Ask(
                "Find P(B).",
                Sum(f"{both} ÷ {point(a)}"),
                "P(A) × P(B) = P(A and B), so P(B) = {}.",
                [(Sum(f"{point(a)} − {both}"), "That subtracts. To undo multiplying, divide.")],
            ),
            Ask(
                "Find the probability that at least one of A and B happens.",
                Sum(f"1 − {rest(point(a))} × {rest(point(b))}"),
                "Take away the probability that neither does: {}.",
                [(added([point(a), point(b)]), OVERLAP)],
            ),
        ],
        "For independent events, P(A and B) = P(A) × P(B).",
    )
