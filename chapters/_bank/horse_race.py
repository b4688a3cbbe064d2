"""Equally likely outcomes, sample spaces, and relative and expected frequency."""

from fractions import Fraction
from itertools import product

from dicebook.parts.bank import (
    Ask,
    Complete,
    Lines,
    Problem,
    Sum,
    Turn,
    find_the_slip,
    maker,
)

from .shared import ALL_ALIKE, OPPOSITE, added, grid, point, rest, row_table, spinner

_FACES = Turn("That treats the colours as equally likely. Count the sectors.", ALL_ALIKE.flaw)
_TOTALS = Turn("That treats the totals as equally likely. Count the cells.", ALL_ALIKE.flaw)
_THE_REST = "That is what the others come to. All the probabilities add up to 1."
_COLOURS = ["red", "blue", "green", "white"]


@maker("Support", "Read a spinner", red=range(1, 5), blue=range(1, 5), green=range(1, 4))
def one_spinner(red: int, blue: int, green: int) -> Problem | None:
    total = red + blue + green
    if total < 5 or total > 10:
        return None
    return Problem(
        "This fair spinner is spun once. R is red, B is blue and G is green.",
        [
            Ask(
                "Find the probability that it lands on red.",
                f"{red}/{total}",
                f"Red has {red} of the {total} equal sectors, so it is {{}}.",
                [
                    ("1/3", _FACES),
                    (
                        f"{red}/{total - red}",
                        "That compares red with the rest. Divide by all the sectors.",
                    ),
                ],
                marks=1,
            ),
            Ask(
                "Find the probability that it does not land on blue.",
                Sum(f"1 − {blue}/{total}", total),
                "P(not blue) = {}.",
                [(f"{blue}/{total}", OPPOSITE)],
                marks=1,
            ),
        ],
        "Count the sectors that you want, and then count them all.",
        spinner("R" * red + "B" * blue + "G" * green),
    )


@maker(
    "Support", "Complete a sample space for a total", red=(3, 4), blue=(3, 4, 5), total=range(3, 8)
)
def total_grid(red: int, blue: int, total: int) -> Problem | None:
    rows, columns = range(1, red + 1), range(1, blue + 1)
    ways = sum(a + b == total for a, b in product(rows, columns))
    if not ways:
        return None
    return Problem(
        f"A fair red spinner is numbered 1 to {red}, and a fair blue one is numbered 1 to {blue}. "
        "Both are spun, and the two numbers are added.",
        [
            Complete(
                "Complete the table of totals.",
                grid(["Red", "Blue"], rows, columns, int.__add__),
                "Each cell is the red number added to the blue number.",
            ),
            Ask(
                f"Find the probability that the total is {total}.",
                f"{ways}/{red * blue}",
                f"That total is in {ways} of the {red * blue} cells, so it is {{}}.",
                [(f"1/{red + blue - 1}", _TOTALS)],
            ),
        ],
        "Every cell of the table is equally likely.",
    )


@maker("Support", "How many would you expect?", red=(1, 2, 3), blue=(4, 5, 7), times=(10, 20, 30))
def expect_red(red: int, blue: int, times: int) -> Problem:
    total = red + blue
    goes = total * times
    return Problem(
        f"A bag holds {red} red and {blue} blue counters. One is taken at random, and then put "
        "back.",
        [
            Ask(
                "Find the probability that it is red.",
                f"{red}/{total}",
                f"There are {added([red, blue])} counters, so it is {{}}.",
                [(f"{red}/{blue}", "That compares red with blue. Divide by all the counters.")],
                marks=1,
            ),
            Ask(
                f"This is done {goes} times. How many reds would you expect?",
                Sum(f"{red}/{total} × {goes}"),
                "Multiply the probability by the number of goes: {}.",
                [(Sum(f"{goes} ÷ 2"), ALL_ALIKE)],
            ),
        ],
        "The expected number is the probability times the number of goes.",
    )


@maker(
    "Core",
    "A missing probability, and an expected number",
    red=(10, 15, 30),
    blue=(20, 25, 35),
    green=(5, 15, 20),
    spins=(200, 300, 400),
)
def missing_chance(red: int, blue: int, green: int, spins: int) -> Problem:
    known = [point(each) for each in (red, blue, green)]
    white = Sum(f"1 − {added(known).result}")
    return Problem(
        "A biased spinner can land on red, blue, green or white.",
        [
            Ask(
                "Find the probability that it lands on white.",
                white,
                f"The others come to {added(known)}, which leaves {{}}.",
                [(added(known), _THE_REST), ("0.25", ALL_ALIKE)],
            ),
            Ask(
                f"It is spun {spins} times. Estimate the number of times that it lands on red or "
                "blue.",
                Sum(f"({known[0]} + {known[1]}) × {spins}"),
                traps=[(Sum(f"2/4 × {spins}"), ALL_ALIKE)],
            ),
        ],
        "The probabilities of all the outcomes add up to 1.",
        row_table("Colour", _COLOURS, "Probability", [*known, "?"]),
    )


@maker(
    "Core",
    "Find the mistake: an expected number",
    sides=(4, 5, 6),
    total=(3, 4, 5),
    times=(5, 10),
    slip=(1, 2, 3),
)
def slip_expected(sides: int, total: int, times: int, slip: int) -> Problem:
    goes = 2 * sides**2 * times

    def working(slip: int) -> Lines:
        outcomes = Sum(f"{sides} {'+' if slip == 1 else '×'} {sides}")
        yield (
            f"Number of equally likely outcomes = {outcomes}",
            "Each red number goes with every blue number, so multiply.",
        )
        ways = total // 2 if slip == 2 else total - 1
        yield (
            f"Number of outcomes with this total = {ways}",
            Turn("Swapping the red and blue numbers gives a different outcome.", ALL_ALIKE.flaw),
        )
        below = outcomes.value - ways * (slip == 3)
        yield (
            f"Probability = {ways}/{below}",
            "That divides by the other outcomes. Divide by all of them.",
        )
        yield f"Expected number = {Sum(f'{ways}/{below} × {goes}')}", ""

    return find_the_slip(
        f"A red and a blue spinner are fair, and each is numbered 1 to {sides}. Both are spun "
        f"{goes} times.",
        f"the expected number of times that the total is {total}",
        working,
        slip,
    )


@maker(
    "Stretch",
    "Probabilities in a ratio",
    red=(10, 16, 28, 40),
    blue=(12, 18, 24, 30),
    times=(2, 3, 5),
    bag=(50, 100, 200),
)
def in_ratio(red: int, blue: int, times: int, bag: int) -> Problem | None:
    green, odd = divmod(100 - red - blue, times + 1)
    if odd or green * bag % 100:
        return None
    left = Sum(f"1 − {point(red)} − {point(blue)}")
    reds = red * bag // 100
    return Problem(
        "A bag holds only red, blue, green and white counters. One is taken at random. "
        f"There are {times} white counters for every green one.",
        [
            Ask(
                "Find the probability that it is green.",
                Sum(f"{left.result} ÷ {times + 1}"),
                f"Green and white share {left}. Green has 1 part in {times + 1}: {{}}.",
                [
                    (
                        Sum(f"{left.result} ÷ {times}"),
                        "That has one part too few. Green is a part as well.",
                    )
                ],
            ),
            Ask(
                f"There are {reds} red counters. How many counters are in the bag?",
                Sum(f"{reds} ÷ {point(red)}"),
                traps=[
                    (
                        Sum(f"{reds} × {point(red)}"),
                        "That multiplies. The red counters are a share of the bag, so divide.",
                    )
                ],
            ),
        ],
        "Call the probability of green x. What is the probability of white?",
        row_table("Colour", _COLOURS, "Probability", [point(red), point(blue), "?", "?"]),
    )


@maker(
    "Stretch",
    "Add counters to reach a probability",
    red=range(2, 8),
    blue=(6, 8, 9, 12),
    chance=("2/3", "3/4", "3/5", "4/7"),
)
def add_counters(red: int, blue: int, chance: str) -> Problem | None:
    wanted = Fraction(chance)
    total = blue / (1 - wanted)
    if total.denominator != 1 or total <= red + blue:
        return None
    return Problem(
        f"A bag holds {red} red and {blue} blue counters. More red counters are added, until "
        f"the probability of taking a red one at random is {chance}.",
        [
            Ask(
                "How many red counters are added?",
                Sum(f"{total} − {blue} − {red}"),
                f"The {blue} blue counters are now {rest(chance)} of the bag, so it holds "
                f"{Sum(f'{blue} ÷ ({rest(chance)})')}. The number added is {{}}.",
                [
                    (int(total - blue), "That is all the red counters. Some were there already."),
                    (
                        Sum(f"{chance} × {red + blue} − {red}"),
                        "That forgets that the total grows as well.",
                    ),
                ],
                marks=3,
            ),
        ],
        "The number of blue counters does not change. What share of the bag are they now?",
    )


@maker(
    "Stretch",
    "Estimate the fish in a lake",
    marked=(30, 45, 60),
    netted=(40, 50, 80),
    again=(4, 5, 10),
)
def fish(marked: int, netted: int, again: int) -> Problem | None:
    if marked * netted % again:
        return None
    total = Sum(f"{marked} × {netted} ÷ {again}")
    return Problem(
        f"A warden catches {marked} fish from a lake, marks them, and puts them back. The next day "
        f"the warden catches {netted} fish at random, and {again} of these are marked.",
        [
            Ask(
                "Estimate the number of fish in the lake.",
                total,
                f"About {again}/{netted} of all the fish are marked, and that is {marked} fish. So "
                "the estimate is {}.",
                [(marked + netted - again, "That counts only the fish that have been seen.")],
                marks=3,
            ),
        ],
        "The share that is marked should be about the same in the catch as in the lake.",
    )
