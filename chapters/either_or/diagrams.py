"""Venn diagrams and two-way tables: to explore, to look at and to fill in."""

from collections.abc import Sequence

from dicebook import parts as kit
from dicebook.formats import out_of
from dicebook.puzzles import either_or as cards

_SIGNS = {
    "and": ("A ∩ B", "A and B: the overlap", ["AB"]),
    "or": ("A ∪ B", "A or B, or both", ["A", "AB", "B"]),
    "not": ("A′", "not A", ["B", ""]),
    "only": ("A ∩ B′", "A but not B", ["A"]),
    "neither": ("(A ∪ B)′", "neither A nor B", [""]),
}
_FIRST = {"double": "a double", "six": "red six"}
_OVERLAP = "That is the whole hoop. Take off those in the overlap."


def sizes(hand: Sequence[str], sides: int = 6) -> dict[str, int]:
    return {name: len(rolls) for name, rolls in cards.regions(hand, sides=sides).items()}


def signs(shade: str) -> kit.View:
    sign, meaning, shaded = _SIGNS[shade]
    counts = sizes(["double", "total 10 or more"])
    summary = f"{sign} means {meaning}. P({sign}) = {sum(counts[r] for r in shaded)}/36."
    return [kit.venn(summary, {"A": "a double", "B": "10 or more"}, counts, shaded=shaded)]


def table(summary: str, hand: Sequence[str], names: Sequence[str], sides: int = 6) -> kit.Figure:
    n = sizes(hand, sides)
    cells = [[n["AB"], n["A"]], [n["B"], n[""]]]
    return kit.two_way(
        summary,
        ["A", "not A"],
        ["B", "not B"],
        cells,
        column_label=f"A: {names[0]}. B: {names[1]}",
        totals=True,
        shaded=[(0, 0)],
    )


def pair_tester(total: int, sides: int, first: str) -> kit.View:
    note = f" The highest total is {2 * sides}." if total > 2 * sides else ""
    second = f"total {min(total, 2 * sides)}"
    hand = ["red 6" if first == "six" else first, second]
    overall = cards.any_chance([second], sides=sides)
    within = cards.given_chance(second, hand[0], sides=sides)
    if cards.exclusive(hand, sides=sides):
        verdict = "They never happen together: mutually exclusive."
    elif cards.independent(hand, sides=sides):
        verdict = "The shares are equal: independent."
    else:
        verdict = "They are neither mutually exclusive nor independent."
    summary = (
        f"B takes {out_of(within, sides)} of A’s rolls, and {out_of(overall, sides**2)} of all "
        f"the rolls. {verdict}{note}"
    )
    return [table(summary, hand, [_FIRST[first], second], sides)]


def three_hoops() -> kit.View:
    counts = sizes(["red 6", "blue 6", "total 7"])
    summary = (
        f"Each pair shares a roll, but the middle is empty. The hoops hold {36 - counts['']} rolls."
    )
    hoops = {"A": "red six", "B": "blue six", "C": "total 7"}
    return [kit.venn(summary, hoops, counts, shaded=["ABC"])]


def club_venn(pupils: int, art: int, band: int, both: int) -> kit.Figure:
    regions = {
        "A": kit.Blank(art - both, [(art, _OVERLAP)]),
        "AB": kit.Blank(both),
        "B": kit.Blank(band - both, [(band, _OVERLAP)]),
        "": kit.Blank(
            pupils - art - band + both,
            [(pupils - art - band, "That takes off the pupils in the overlap twice.")],
        ),
    }
    return kit.venn(f"All {pupils} pupils go in the box.", {"A": "art", "B": "band"}, regions)


def _homes(row: int) -> list[kit.Blank | int]:
    never = [(0, "Independent does not mean that they never go together.")]
    return [*(kit.Blank(row * column // 40, never) for column in (8, 32)), row]


SIGNS = kit.Explorable(
    "either-or-signs",
    "Three signs",
    [kit.Choice("shade", "Shade", "and", {key: sign for key, (sign, _, _) in _SIGNS.items()})],
    signs,
    "Say which parts will be shaded before you press. Which two choices fill the box between them?",
)

PAIRS = kit.Explorable(
    "either-or-pairs",
    "Test a pair of cards",
    [
        kit.Slider("total", "Card B: the total", 7, 2, 20),
        kit.Slider("sides", "Sides on each die", 6, 6, 10),
        kit.Choice("first", "Card A", "double", {"double": "A double", "six": "Red six"}),
    ],
    pair_tester,
    "Just one total is independent of a red six. Which? Is it the same with bigger dice?",
)

THREE = kit.Picture("either-or-three", three_hoops)

_SIX = sizes(["double", "red 6"])
TABLE = kit.FillIn(
    "either-or-table",
    "Of the 36 rolls, six are doubles and six have a red six. Complete the table.",
    kit.two_way(
        "Each roll belongs in one of the four inner boxes.",
        ["Double", "No double", "Total"],
        ["Red six", "No red six", "Total"],
        [
            [kit.Blank(_SIX["AB"]), kit.Blank(_SIX["A"], [(6, _OVERLAP)]), 6],
            [kit.Blank(_SIX["B"], [(6, _OVERLAP)]), kit.Blank(_SIX[""]), 30],
            [6, 30, 36],
        ],
    ),
    "Start at the top left. Which doubles have a red six? Then make each row add up.",
    "Only the double six is both. The rest follows by taking away.",
)

CLUBS = kit.FillIn(
    "either-or-clubs",
    "In a class of 30, 14 do art club and 11 are in the band. Of these, 4 do both. "
    "Complete the Venn diagram.",
    club_venn(30, 14, 11, 4),
    "Start in the middle, and work outwards.",
    "Take the overlap from each club. Whoever is left over goes outside.",
)

PETS = kit.FillIn(
    "either-or-pets",
    "In this street, having a cat is independent of having a dog. Complete the table of homes.",
    kit.two_way(
        "Only the totals are known so far.",
        ["Cat", "No cat", "Total"],
        ["Dog", "No dog", "Total"],
        [_homes(10), _homes(30), [8, 32, 40]],
    ),
    "What share of all the homes have a dog? The same share of the cat owners do.",
    "One home in five has a dog, in the top row and in the second.",
)
