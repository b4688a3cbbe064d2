"""Trees for two draws: the wrong one, one to fill in, and one for any bag."""

from collections.abc import Sequence
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import out_of
from dicebook.puzzles.same_colour import order_chances, same_chance

from .rules import COLOURS

_HEADS = ["First die", "Second die", "Both"]


def two_draws(
    summary: str,
    counts: Sequence[int],
    *,
    replace: bool = False,
    blank: bool = False,
    tone: kit.Tone = "exact",
) -> kit.Figure:
    """Fractions are left uncancelled, so that the dice can be counted in them."""
    total, leaves = sum(counts), order_chances(counts, replace=replace)
    stale, left = order_chances(counts, replace=True), total - (not replace)

    def second(first: int, then: int) -> kit.Branch:
        count = counts[then] - (first == then and not replace)
        chance, end = f"{count}/{left}", out_of(leaves[first, then], total * left)
        if not blank:
            return kit.Branch(
                COLOURS[then], chance, end=end, tone=tone if first == then else "plain"
            )
        full = "That is for a full bag. The first die is still out."
        traps = [
            (Fraction(counts[then], total), full),
            (Fraction(count, total), f"There are only {left} dice in the bag now."),
            (Fraction(counts[then], left), f"One of the {COLOURS[first]} dice has gone."),
        ]
        product = kit.Blank(end, [(stale[first, then], full)])
        return kit.Branch(COLOURS[then], kit.Blank(chance, _distinct(traps)), end=product)

    branches = [
        kit.Branch(colour, f"{counts[first]}/{total}", [second(first, then) for then in (0, 1)])
        for first, colour in enumerate(COLOURS)
    ]
    return kit.tree(summary, branches, heads=_HEADS)


def _distinct(traps: list[tuple[Fraction, str]]) -> list[tuple[Fraction, str]]:
    return list(dict(reversed(traps)).items())


def any_bag(red: int, blue: int, first: str) -> kit.View:
    replace = first == "back"
    same = same_chance([red, blue], replace=replace)
    if same == 1 - same:
        verdict = "The book cannot choose. This bag is fair!"
    else:
        verdict = (
            f"The book picks “{'same' if same > 1 - same else 'different'}”, and has the edge."
        )
    stats = [kit.Stat.chance("Same", same, "exact"), kit.Stat.chance("Different", 1 - same)]
    return [kit.Stats(stats), two_draws(verdict, [red, blue], replace=replace)]


def _wrong_tree() -> kit.View:
    summary = "Our tree has four equal paths, and two of them match."
    return [two_draws(summary, [2, 2], replace=True, tone="wrong")]


WRONG_TREE = kit.Picture("same-colour-halves", _wrong_tree)

TREE = kit.FillIn(
    "same-colour-tree",
    "Mend the tree. Write each chance for the second die, and then multiply along each path.",
    two_draws("The bag starts with two red dice and two blue.", [2, 2], blank=True),
    "After a red, the bag holds one red and two blue. To multiply fractions, multiply the tops, "
    "and multiply the bottoms.",
    "The two branches of each fork add up to 1, and so do the four ends.",
)

ANY_BAG = kit.Explorable(
    "same-colour-bag",
    "You fill the bag",
    [
        kit.Slider("red", "Red dice", 3, 1, 15),
        kit.Slider("blue", "Blue dice", 3, 1, 15),
        kit.Choice("first", "The first die", "out", {"out": "Stays out", "back": "Goes back"}),
    ],
    any_bag,
    "Find a fair bag, with the first die staying out. There is one with only four dice.",
)
