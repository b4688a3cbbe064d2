"""The card, the class experiment and the worksheets."""

from itertools import combinations

from dicebook import parts as kit
from dicebook.formats import decimal, listed, out_of, percent
from dicebook.puzzles.four_numbers import added_counts_chance, overlap, sum_counts, win_chance

from .methods import FAVOURITES
from .pictures import paired
from .rules import Roll, sums
from .showing import EXAMPLE, OUTCOMES, gain, wins

ROLLS = 25
# For versions A, B and C: a roll, a number held, and a common and a rarer partner for it.
_VARIANTS: tuple[tuple[Roll, int, int, int], ...] = (
    ((1, 3, 4, 6), 6, 5, 10),
    ((2, 2, 3, 5), 5, 4, 11),
    ((1, 4, 5, 5), 8, 11, 2),
)


def card() -> kit.Diagram:
    summary = "Four dice, with each pair joined and added up."
    return kit.Diagram(summary, 240, 130, list(paired(EXAMPLE, 120, 81, 39)))


def questions(version: int) -> list[kit.Question]:
    roll, held, common, rare = _VARIANTS[version]
    counts, shared = sum_counts(), overlap(held, common)
    return [
        kit.Question(
            f"The dice show {listed(roll)}. Write down the sum of each of the six pairs. How many "
            "different numbers does this roll make?",
            f"The sums are {listed(sorted(map(sum, combinations(roll, 2))))}, so it makes "
            f"{len(sums(roll))} different numbers.",
        ),
        kit.Question(
            f"Of the {OUTCOMES} outcomes, {counts[held]} make {held} and {counts[common]} make "
            f"{common}. Someone says that naming both wins {counts[held] + counts[common]} "
            "outcomes. Give a roll that they have counted twice.",
            f"Any roll with a pair for each, such as {listed(_making(held, common))}.",
        ),
        kit.Question(
            f"In fact {shared} outcomes make both {held} and {common}. Draw a Venn diagram, and "
            "find the chance of winning with these two numbers.",
            f"{counts[held]} + {counts[common]} − {shared} = {wins([held, common])}, so "
            f"{out_of(win_chance([held, common]), OUTCOMES)} "
            f"({percent(win_chance([held, common]))}).",
            6,
        ),
        kit.Question(
            f"Only {counts[rare]} outcomes make {rare}, and {overlap(held, rare)} of those also "
            f"make {held}. Which is the better partner for {held}: {common} or {rare}? Why?",
            f"{rare}. It brings {gain((held,), rare)} new outcomes, and {common} brings only "
            f"{gain((held,), common)}.",
            4,
        ),
        kit.Question(
            "Stretch. Explain why naming 2, 4, 6, 8, 10 and 12 wins every time. What is the "
            "fewest dice for which your argument works?",
            "Among three dice or more, two are both odd or both even, so their sum is even. "
            "Three dice are enough. Two are not: they may show 1 and 2.",
            4,
        ),
    ]


def _making(first: int, second: int) -> Roll:
    """A roll with one pair for each number."""
    return first // 2, first - first // 2, second // 2, second - second // 2


LESSON = kit.Lesson(
    title="Four numbers",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The bet", "Tally", "Total"],
        rows=[
            "seven: makes 7",
            f"favourites: makes {listed(FAVOURITES, 'or')}",
            "All rolls (games)",
        ],
        expect=f"In {ROLLS} rolls, “seven” wins {decimal(ROLLS * win_chance([7]), 1)} on average "
        f"({percent(win_chance([7]))}) and “favourites” wins "
        f"{decimal(ROLLS * win_chance(FAVOURITES), 1)} ({percent(win_chance(FAVOURITES))}). "
        "No group can have more wins for “seven” than for “favourites”.",
        games={"seven": ROLLS, "favourites": ROLLS},
        needed=kit.games_needed(win_chance(FAVOURITES), added_counts_chance(FAVOURITES)),
    ),
    questions=questions,
)

POOL = kit.Pool(
    "four-numbers-pool",
    "How often did each bet win?",
    {"seven": win_chance([7]), "favourites": win_chance(FAVOURITES)},
    [("Adding the counts", added_counts_chance(FAVOURITES), "favourites")],
)
