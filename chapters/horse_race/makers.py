"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, listed


def ways(red: int, blue: int, total: int) -> list[str]:
    """The outcomes with this total, for spinners numbered from 1 to `red` and to `blue`."""
    return [f"{n} + {total - n}" for n in range(1, red + 1) if 1 <= total - n <= blue]


def one_total(name: str, red: int, blue: int, total: int) -> kit.Exercise | None:
    wanted, totals = ways(red, blue, total), red + blue - 1
    if len(wanted) < 2:
        return None
    return kit.Exercise(
        name,
        "Warm-up",
        f"A fair red spinner is numbered 1 to {red}, and a fair blue one 1 to {blue}. You spin "
        f"both and add the scores. What is the probability that the total is {total}?",
        Fraction(len(wanted), red * blue),
        hint="Draw a grid, with a row for each red score and a column for each blue one.",
        solution=f"The grid has {red} × {blue} = {red * blue} outcomes. With red first, those that "
        f"you want are {listed(wanted)}. That is {len(wanted)} of them.",
        traps=[(Fraction(1, totals), "That treats the totals as equally likely. Count outcomes.")],
    )


def expected_moves(name: str, total: int, rolls: int) -> kit.Exercise:
    wanted = len(ways(6, 6, total))
    return kit.Exercise(
        name,
        "Practice",
        f"You roll two fair six-sided dice {rolls:,} times. How many times would you expect their "
        f"total to be {total}?",
        rolls * wanted // 36,
        hint="Find the probability for one roll. Then multiply it by the number of rolls.",
        solution=f"The total comes from {wanted} of the 36 outcomes, and "
        f"{wanted}/36 × {rolls} = {rolls * wanted // 36}.",
        traps=[(round(rolls / 11), "That shares the rolls equally among the eleven totals.")],
        asks="count",
    )


def bent_die(name: str, rolls: int, sixes: int, more: int) -> kit.Exercise:
    share = Fraction(sixes, rolls)
    return kit.Exercise(
        name,
        "Practice",
        f"A lopsided die is rolled {rolls} times, and shows a six {sixes} times. It is then rolled "
        f"{more} more times. Estimate how many of these new rolls will not be a six.",
        int(more * (1 - share)),
        hint="The faces are not equally likely, so use the relative frequency of a six.",
        solution=f"The relative frequency of a six is {sixes}/{rolls} = {decimal(share)}. So P(not "
        f"six) is about 1 − {decimal(share)} = {decimal(1 - share)}. Multiply that by {more}.",
        traps=[
            (more * 5 // 6, "That is for a fair die. Use what this one has done."),
            (int(more * share), "That is how many will be a six."),
        ],
        asks="count",
    )


ONE_TOTAL = kit.Maker(
    "horse-race-total",
    one_total,
    {"red": (3, 4, 5), "blue": (4, 5, 6, 8), "total": range(3, 10)},
    called="A total of two spinners",
)
EXPECTED = kit.Maker(
    "horse-race-expected",
    expected_moves,
    {"total": (2, 3, 5, 6, 7, 8, 9, 11, 12), "rolls": (180, 360, 540, 720, 900)},
    called="Expected frequency of a total",
)
BENT_DIE = kit.Maker(
    "horse-race-lopsided",
    bent_die,
    {"rolls": (100, 200), "sixes": (56, 60, 64, 70, 80), "more": (300, 600, 900)},
    called="Estimate from a lopsided die’s record",
)
