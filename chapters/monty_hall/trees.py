"""Frequency trees of games in which you point at X: one to fill in, and one for any host."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles.monty_hall import lift_chances

from .rules import CUPS

GAMES = 36
_HOSTS = {"knows": "Knows", "wind": "Is the wind", "lazy": "Knows, and prefers Y"}
_FORCED = "He never lifts the cup with the die, so here he has no choice."


def counts(games: int = GAMES, host: str = "knows") -> dict[tuple[str, str], int]:
    """The games to expect, by (the die's cup, the lifted cup)."""
    chances = lift_chances(knows=host != "wind", favour=1 if host == "lazy" else "1/2")
    return {leaf: int(games * chance) for leaf, chance in chances.items()}


def blank_tree(games: int) -> kit.Figure:
    each, leaves = games // len(CUPS), counts(games)

    def lifts(die: str) -> list[kit.Branch]:
        traps = [(each // 2, _FORCED), (each, "He has two empty cups to choose from here.")]
        return [
            kit.Branch(f"lifts {cup}", kit.Blank(leaves[die, cup], traps))
            for cup in "YZ"
            if leaves[die, cup]
        ]

    branches = [kit.Branch(f"under {die}", kit.Blank(each), lifts(die)) for die in CUPS]
    summary = f"In all {games} games, you point at X."
    return kit.frequency_tree(summary, games, branches, heads=["The die", "The host"])


def hosts(host: str, seen: str) -> kit.View:
    leaves = counts(host=host)
    fitting = sum(leaves[die, seen] for die in CUPS if die != seen)
    switches = fitting - leaves["X", seen]

    def leaf(die: str, cup: str) -> kit.Branch:
        if cup != seen or cup == die:
            shown = "die shown" if cup == die and leaves[die, cup] else ""
            return kit.Branch(f"{cup} lifted", leaves[die, cup], end=shown, tone="faint")
        winner = "stick wins" if die == "X" else "switch wins"
        return kit.Branch(f"{cup} lifted", leaves[die, cup], end=winner, tone="exact")

    tree = kit.frequency_tree(
        f"{seen} is lifted and empty in {fitting} games. Switching wins {switches} of them: "
        f"P(switch wins | {seen} lifted and empty) = {Fraction(switches, fitting)}.",
        GAMES,
        [
            kit.Branch(f"under {die}", GAMES // len(CUPS), [leaf(die, cup) for cup in "YZ"])
            for die in CUPS
        ],
    )
    return [tree]


def hoops() -> kit.View:
    leaves = counts()
    both, stuck = leaves["Z", "Y"], leaves["X", "Y"]
    regions = {"A": leaves["Z", "Z"], "AB": both, "B": stuck, "": GAMES - both - stuck}
    summary = (
        f"Given B, only its hoop counts. It holds {both + stuck} games, and {both} are in A too."
    )
    names = {"A": "die under Z", "B": "he lifts Y"}
    return [kit.venn(summary, names, regions, shaded=["AB", "B"])]


HOOPS = kit.Picture("monty-hall-hoops", hoops)

TREE = kit.FillIn(
    "monty-hall-tree",
    "How many games would you expect at each point of the tree?",
    blank_tree(GAMES),
    "Share the games equally between the three hiding places. When the host has a choice, he "
    "takes each cup half of the time.",
    f"Only the games with the die under X split in two, with {counts()['X', 'Y']} each way.",
)

HOSTS = kit.Explorable(
    "monty-hall-hosts",
    "Change the host",
    [
        kit.Choice("host", "The host", "wind", _HOSTS),
        kit.Choice("seen", "The empty cup you see", "Y", {"Y": "Y", "Z": "Z"}),
    ],
    hosts,
    "One host lifts Y whenever he can. When does he give the game away?",
)
