"""Who is higher? Sample space grids, and what a mean does not tell you."""

from itertools import combinations

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.parts.bank import Ask, Choose, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ALL_ALIKE, added, multiplied, point

_MEANS = Turn("That goes by the means. A big number still wins only once.")
_CHAIN = Turn("“Beats” need not carry along a chain. Count the wins.", "efron-dice-flaw")
_THEIRS = Turn("That is the probability that the other one is higher.")
_DRAWS = Turn("That counts a draw as a win.")
_ODD, _EVEN = list(combinations((1, 3, 5, 7, 9), 3)), list(combinations((2, 4, 6, 8), 3))
Faces = tuple[int, ...]


def _beaten(mine: Faces, yours: Faces) -> Sum:
    """How many of `yours` each of `mine` is above."""
    return added([sum(a > b for b in yours) for a in mine])


def _higher(name: str, mine: Faces, yours: Faces, *traps: tuple[str, str]) -> Ask:
    wins, cells = _beaten(mine, yours), len(mine) * len(yours)
    return Ask(
        f"Find the probability that {name} is higher.",
        f"{wins.result}/{cells}",
        f"Take the numbers in turn. They win {wins} of the {cells} outcomes, so it is {{}}.",
        [(f"{_beaten(yours, mine).result}/{cells}", _THEIRS), *traps],
    )


@maker("Support", "Two spinners: read a grid", a=_ODD, b=_EVEN)
def winners_grid(a: Faces, b: Faces) -> Problem | None:
    if not 1 < _beaten(a, b).value < 8:
        return None
    cells = [["A" if one > other else "B" for other in b] for one in a]
    cells[1:] = [["?"] * len(b)] * 2
    table = kit.two_way(
        "The first row shows who is higher.", a, b, cells, row_label="A", column_label="B"
    )
    return Problem(
        "Two fair spinners, A and B, each have three numbers. Both are spun. The table has a "
        "cell for each outcome.",
        [
            Ask(
                "In how many of the outcomes is B higher?",
                _beaten(b, a),
                "Count B’s wins in each column: {}.",
                [(_beaten(a, b).result, "That counts the outcomes in which A is higher.")],
                marks=1,
            ),
            _higher("A", a, b),
        ],
        "Find the winner in each cell, and then count.",
        table,
    )


@maker(
    "Support",
    "Two hands of cards: win or draw",
    a=list(combinations(range(2, 8), 3)),
    b=((1, 4, 5, 7), (2, 3, 6, 8), (3, 4, 5, 6)),
)
def high_card(a: Faces, b: Faces) -> Problem | None:
    draws, wins = sorted(set(a) & set(b)), int(_beaten(a, b).value)
    if not draws or not wins:
        return None
    return Problem(
        f"Your cards are numbered {listed(a)}. A friend’s are numbered {listed(b)}. You each turn "
        "over one card at random.",
        [
            Ask(
                "Find the probability that the two numbers are the same.",
                f"{len(draws)}/12",
                f"There are {multiplied([3, 4])} outcomes. You both hold {listed(draws)}, so it "
                "is {}.",
                [
                    (
                        f"{len(draws)}/7",
                        "That divides by the number of cards. Count the pairs of cards.",
                    )
                ],
            ),
            _higher("your card", a, b, (f"{wins + len(draws)}/12", _DRAWS)),
        ],
        "Draw a grid, with your cards down the side and your friend’s along the top.",
    )


@maker(
    "Core",
    "The higher mean, or the likelier winner?",
    low=(1, 2, 3),
    middle=(3, 5, 7),
    high=(11, 14, 17),
    b=((4, 6, 8), (4, 8, 9), (2, 4, 6), (2, 4, 9)),
)
def mean_or_wins(low: int, middle: int, high: int, b: Faces) -> Problem | None:
    a = low, middle, high
    if len({*a, *b}) < 6 or sum(a) % 3 or sum(a) <= sum(b):
        return None
    wins = int(_beaten(a, b).value)
    return Problem(
        f"Fair spinner A has the numbers {listed(a)}. Fair spinner B has {listed(b)}. Both are "
        "spun, and the higher number wins.",
        [
            Ask(
                "Find the mean of the numbers on A.",
                Sum(f"({low} + {middle} + {high}) ÷ 3"),
                marks=1,
            ),
            _higher("A", a, b),
            Choose(
                "Which spinner is more likely to win?",
                ["A", "B"],
                "A" if wins > 4 else "B",
                f"A wins {wins} of the 9 outcomes, and B wins {9 - wins}. The means do not decide "
                "it.",
                [("A", _MEANS)],
            ),
        ],
        "Draw a grid of the outcomes, and mark the winner in each cell.",
    )


@maker(
    "Core",
    "Find the mistake: who is higher?",
    a=list(combinations(range(2, 8), 3)),
    b=((1, 3, 4, 6), (2, 3, 5, 7)),
    slip=(1, 2, 3),
)
def slip_higher(a: Faces, b: Faces, slip: int) -> Problem | None:
    if not set(a) & set(b) or not 1 < _beaten(a, b).value < 7:
        return None

    def working(slip: int) -> Lines:
        cells = Sum(f"3 {'+' if slip == 1 else '×'} 4")
        yield (
            f"Number of outcomes = {cells}",
            "Each number on A goes with every number on B, so multiply.",
        )
        wins = _beaten(tuple(n + (slip == 2) for n in a), b)
        yield f"Outcomes won by A’s numbers, in turn = {wins}", _DRAWS
        below = cells.value - wins.value * (slip == 3)
        yield (
            f"Probability = {wins.result}/{below}",
            "That divides by the other outcomes. Divide by all of them.",
        )

    return find_the_slip(
        f"Fair spinner A has the numbers {listed(a)}. Fair spinner B has {listed(b)}. Both are "
        "spun.",
        "the probability that A is higher than B",
        working,
        slip,
    )


_TRIOS = [  # The first two go round in a ring, and the rest have a best.
    ((2, 4, 9), (1, 6, 8), (3, 5, 7)),
    ((1, 7, 8), (4, 5, 6), (2, 3, 9)),
    ((2, 6, 9), (3, 4, 8), (1, 5, 7)),
    ((2, 7, 9), (3, 5, 6), (1, 4, 8)),
    ((3, 8, 9), (2, 5, 7), (1, 4, 6)),
    ((5, 8, 9), (2, 4, 7), (1, 3, 6)),
]


@maker(
    "Stretch",
    "Three spinners: is there a best?",
    trio=range(len(_TRIOS)),
    turn=range(3),
    shift=(0, 1, 3),
)
def three_spinners(trio: int, turn: int, shift: int) -> Problem | None:
    a, b, c = (tuple(n + shift for n in _TRIOS[trio][(at + turn) % 3]) for at in range(3))
    first, second, last = (int(_beaten(*pair).value) for pair in ((a, b), (b, c), (a, c)))
    if min(first, second) < 5:
        return None
    return Problem(
        f"Three fair spinners have these numbers. A: {listed(a)}. B: {listed(b)}. C: {listed(c)}. "
        "In a game, two are spun and the higher number wins. B beats C with probability "
        f"{second}/9.",
        [
            Ask(
                "Find the probability that A beats B.",
                f"{first}/9",
                f"A’s numbers win {_beaten(a, b)} outcomes, so it is {{}}.",
                [(f"{9 - first}/9", _THEIRS)],
            ),
            Choose(
                "A plays C. Which is more likely to win? Show how you know.",
                ["A", "C"],
                "A" if last > 4 else "C",
                f"A’s numbers win {_beaten(a, c)} of the 9 outcomes, and C wins the other "
                f"{9 - last}.",
                [("A", _CHAIN)],
                marks=2,
            ),
        ],
        "Draw a grid for each pair. Do not guess one from the others.",
    )


@maker(
    "Stretch",
    "Choose a number to win more often",
    low=range(1, 6),
    middle=range(3, 10),
    b=((2, 4, 7, 10), (3, 5, 8, 12), (2, 6, 9, 11), (1, 4, 6, 13)),
)
def blank_sector(low: int, middle: int, b: Faces) -> Problem | None:
    have = _beaten((low, middle), b)
    need = 7 - int(have.value)
    if low >= middle or not 2 <= need <= 4:
        return None
    return Problem(
        f"Fair spinner A has three sectors: {low}, {middle} and a blank. Fair spinner B has the "
        f"numbers {listed(b)}. Both are spun. A wins only if its number is higher.",
        [
            Ask(
                "What is the lowest whole number that can go in the blank, if A is to win more "
                "than half of the time?",
                b[need - 1] + 1,
                f"There are {multiplied([3, 4])} outcomes, so A needs 7. Its two numbers win "
                f"{have}, so the blank must beat {need} of B’s numbers. The lowest that does is "
                "{}.",
                [
                    (b[need - 1], _DRAWS),
                    (b[need - 2] + 1, "That wins exactly half of the time, and no more."),
                ],
                marks=4,
            ),
        ],
        "How many outcomes must A win? How many does it win already?",
    )


@maker("Stretch", "Two biased spinners", a=(20, 30, 40, 60), b=(30, 40, 60, 70, 80))
def biased_duel(a: int, b: int) -> Problem:
    low = multiplied([point(100 - a), point(100 - b)])
    return Problem(
        f"Spinner A lands on 7 with probability {point(a)}, and otherwise on 3. Spinner B lands on "
        f"5 with probability {point(b)}, and otherwise on 1. Both are spun.",
        [
            Ask(
                "Find the probability that A is higher.",
                added([point(a), low.result]),
                f"A’s 7 always wins. Its 3 wins only against B’s 1: {low}. In all, {{}}.",
                [("3/4", ALL_ALIKE), (point(a), "That leaves out the wins of A’s lower number.")],
                marks=3,
            ),
        ],
        "Draw a tree. Its paths are not equally likely.",
    )
