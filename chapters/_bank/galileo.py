"""Listing and counting outcomes that are equally likely."""

from collections import Counter
from itertools import combinations_with_replacement, permutations, product
from math import comb

from dicebook.formats import listed
from dicebook.parts.bank import (
    Ask,
    Choose,
    Complete,
    Lines,
    Problem,
    Sum,
    Turn,
    find_the_slip,
    maker,
)

from .shared import added, grid, multiplied

_SUMMED = Turn("That adds the choices. Each one goes with every other, so multiply.")
_ORDER = Turn("That counts each set of numbers once, whatever its order.", "galileo-flaw")
_RESULTS = Turn("That treats the different scores as equally likely.", "galileo-flaw")


@maker("Support", "Count the choices on a menu", mains=range(3, 8), sides=range(2, 6), plain=(2, 3))
def menu(mains: int, sides: int, plain: int) -> Problem | None:
    if plain >= mains:
        return None
    return Problem(
        f"A meal deal is one sandwich and one drink. There are {mains} sandwiches and {sides} "
        f"drinks to choose from. Of the sandwiches, {plain} have cheese. Just one of the drinks "
        "is milk.",
        [
            Ask(
                "How many different meal deals are there?",
                multiplied([mains, sides]),
                "Each sandwich goes with each drink: {}.",
                [(added([mains, sides]), _SUMMED)],
                marks=1,
            ),
            Ask(
                "A meal deal is picked at random. Find the probability that it is a cheese "
                "sandwich with milk.",
                f"{plain}/{mains * sides}",
                f"That is {plain} of the {mains * sides} meal deals, so it is {{}}.",
                [
                    (
                        f"{plain}/{mains}",
                        "That is any meal deal with cheese. The drink must be milk too.",
                    )
                ],
            ),
        ],
        "List the meal deals with the first sandwich, then those with the second, and so on.",
    )


@maker(
    "Support", "Complete a sample space for a difference", red=(3, 4), blue=(4, 5, 6), gap=(1, 2, 3)
)
def difference_grid(red: int, blue: int, gap: int) -> Problem:
    rows, columns = range(1, red + 1), range(1, blue + 1)
    gaps = Counter(b - a for a, b in product(rows, columns))
    ways, cells = gaps[gap] + gaps[-gap], red * blue
    return Problem(
        f"Red cards are numbered 1 to {red}, and blue cards 1 to {blue}. One of each colour is "
        "picked at random. The score is the difference between the two numbers.",
        [
            Complete(
                "Complete the table of scores.",
                grid(["Red", "Blue"], rows, columns, lambda a, b: abs(a - b)),
                "Take the smaller number from the larger. Equal numbers score 0.",
            ),
            Ask(
                f"Find the probability that the score is {gap}.",
                f"{ways}/{cells}",
                f"That score is in {ways} of the {cells} cells, so it is {{}}.",
                [(f"1/{blue}", _RESULTS)],
            ),
        ],
        "Either card may be the larger one.",
    )


@maker("Core", "A sample space for a product", red=(3, 4), blue=(4, 5, 6), least=(6, 8, 10, 12))
def product_grid(red: int, blue: int, least: int) -> Problem | None:
    rows, columns = range(1, red + 1), range(1, blue + 1)
    scores = [a * b for a, b in product(rows, columns)]
    over, cells = sum(score > least for score in scores), len(scores)
    if not over or least not in scores:
        return None
    return Problem(
        f"A fair red spinner is numbered 1 to {red}, and a fair blue one 1 to {blue}. Both are "
        "spun. The score is the two numbers multiplied together.",
        [
            Complete(
                "Complete the table of scores.",
                grid(["Red", "Blue"], rows, columns, int.__mul__),
                "Each cell is the red number times the blue number.",
            ),
            Ask(
                f"Find the probability that the score is more than {least}.",
                f"{over}/{cells}",
                f"That is true in {over} of the {cells} cells, so it is {{}}.",
                [
                    (
                        f"{over + scores.count(least)}/{cells}",
                        "“More than” leaves out the number itself.",
                    )
                ],
            ),
        ],
        "Count cells, since a score may be in more than one.",
    )


@maker("Core", "Find the mistake: three dice", sides=(4, 6, 8, 10), total=(5, 6), slip=(1, 2, 3))
def slip_three_dice(sides: int, total: int, slip: int) -> Problem:
    sets = [s for s in combinations_with_replacement(range(1, sides + 1), 3) if sum(s) == total]

    def working(slip: int) -> Lines:
        outcomes = added([sides] * 3) if slip == 1 else multiplied([sides] * 3)
        yield f"Number of equally likely outcomes = {outcomes}", _SUMMED
        orders = [len(set(permutations(each))) for each in sets]
        ways = added([1 if slip == 2 else each for each in orders])
        shown = listed("-".join(map(str, each)) for each in sets)
        yield f"The dice can show {shown}. Outcomes that give these = {ways}", _ORDER
        below = outcomes.value - ways.value * (slip == 3)
        yield (
            f"Probability = {ways.result}/{below}",
            "That divides by the other outcomes. Divide by all of them.",
        )

    return find_the_slip(
        f"Three fair dice are rolled. Each is numbered 1 to {sides}.",
        f"the probability that the total is {total}",
        working,
        slip,
    )


@maker("Stretch", "Count the codes for a lock", digits=range(5, 10), length=(3, 4, 5))
def lock(digits: int, length: int) -> Problem:
    every, unlike = multiplied([digits] * length), multiplied(range(digits, digits - length, -1))
    return Problem(
        f"The code for a lock has {length} digits. Each is from 1 to {digits}, and digits may "
        "repeat.",
        [
            Ask(
                "How many codes are there?",
                every,
                traps=[(multiplied([digits, length]), _SUMMED)],
                marks=1,
            ),
            Ask(
                "A code is picked at random. Find the probability that its digits are all "
                "different.",
                f"{unlike.result}/{every.result}",
                f"Each digit has one choice fewer than the last, so there are {unlike} such "
                "codes. It is {}.",
                [(f"{comb(digits, length)}/{every.result}", _ORDER)],
                marks=3,
            ),
        ],
        "Choose the digits one at a time. How many choices are there for each?",
    )


@maker(
    "Stretch",
    "Three spinners: which total is likelier?",
    sides=(4, 5),
    low=range(5, 12),
    gap=(1, 2),
)
def two_totals(sides: int, low: int, gap: int) -> Problem | None:
    totals = low, low + gap
    every = list(combinations_with_replacement(range(1, sides + 1), 3))
    sets = [[each for each in every if sum(each) == total] for total in totals]
    if not sets[1]:
        return None
    ways = [[len(set(permutations(each))) for each in some] for some in sets]
    told = [
        f"A total of {total} comes from {listed('-'.join(map(str, each)) for each in some)}. "
        f"Counting every order gives {added(orders) if len(orders) > 1 else orders[0]}."
        for total, some, orders in zip(totals, sets, ways, strict=True)
    ]
    options = [f"A total of {low}", f"A total of {low + gap}", "They are equally likely"]

    def best(first: int, second: int) -> str:
        return options[2 if first == second else second > first]

    return Problem(
        f"Three fair spinners are each numbered 1 to {sides}. All are spun, and the numbers are "
        "added.",
        [
            Ask(
                f"Find the probability that the total is {low}.",
                f"{sum(ways[0])}/{sides**3}",
                f"{told[0]} There are {multiplied([sides] * 3)} outcomes in all, so it is {{}}.",
                [(f"{len(sets[0])}/{sides**3}", _ORDER)],
                marks=3,
            ),
            Choose(
                "Which total is more likely? Show how you know.",
                options,
                best(*map(sum, ways)),
                " ".join(told),
                [(best(*map(len, sets)), _ORDER)],
                marks=2,
            ),
        ],
        "List the sets of three numbers, smallest first. Then count the orders of each.",
    )


@maker("Stretch", "When does order matter?", players=range(6, 19))
def captains(players: int) -> Problem:
    ordered, three = multiplied([players, players - 1]), multiplied(range(players, players - 3, -1))
    return Problem(
        f"A club has {players} players.",
        [
            Ask(
                "In how many ways can it choose a captain, and a different player as deputy?",
                ordered,
                "Any captain goes with any of the others: {}.",
                [
                    (players**2, "That lets one player do both jobs."),
                    (
                        comb(players, 2),
                        Turn("Swapping the two jobs is a different choice.", _ORDER.flaw),
                    ),
                ],
            ),
            Ask(
                "In how many ways can it choose a group of three, with no special jobs?",
                Sum(f"{three.result} ÷ 6"),
                f"In order, there are {three} ways. Each group has {multiplied([3, 2, 1])} orders, "
                "so there are {} groups.",
                [(three, "That counts the same group again for each of its orders.")],
                marks=3,
            ),
        ],
        "If two people swap places, is it a different choice?",
    )
