"""The tree in which every newcomer has one face fewer to land on."""

from dicebook import parts as kit

from .rules import PLAYERS, SIDES

_HEADS = ("2nd", "3rd", "4th")


def shrinking_tree(people: int, sides: int, thing: str) -> kit.Figure:
    """The first fork is given, and the rest are blank. A path stops at its first match."""
    fork: list[kit.Branch] = []
    for taken in range(people - 1, 0, -1):
        hit, miss = f"{taken}/{sides}", f"{sides - taken}/{sides}"
        stale = f"By now, {taken} different numbers have been taken."
        fork = [
            kit.Branch("match", hit if taken == 1 else kit.Blank(hit, [(f"1/{sides}", stale)])),
            kit.Branch(
                "new",
                miss if taken == 1 else kit.Blank(miss, [(f"{sides - 1}/{sides}", stale)]),
                fork,
            ),
        ]
    summary = f"Each {thing} matches an earlier one, or is new."
    return kit.tree(summary, fork, heads=[f"{head} {thing}" for head in _HEADS[: people - 1]])


TREE = kit.FillIn(
    "birthdays-tree",
    "The first die can show anything. Complete the tree for the other three.",
    shrinking_tree(PLAYERS, SIDES, "die"),
    "If there has been no match so far, how many faces are taken?",
    "Each new number takes one more face, so the next die has one fewer to land on.",
)
