"""What Same colour tells its reader and its teacher, against draws listed one by one."""

from fractions import Fraction as F
from itertools import permutations, product

from dicebook._chapters.same_colour.lots import QUEUE
from dicebook._chapters.same_colour.trees import ANY_BAG, TREE

from keys import check_experiment, check_figures, check_key, every_version, games_to_tell
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def chance(red, blue, *wanted, back=False):
    dice, draws = "r" * red + "b" * blue, len(wanted[0])
    hands = list(product(dice, repeat=draws) if back else permutations(dice, draws))
    return F(sum("".join(hand) in wanted for hand in hands), len(hands))


def test_reveals():
    same = chance(2, 2, "rr", "bb")
    expected = {
        "reveal": [
            Answer("wrong", "fair", [chance(2, 2, "rr", "bb", back=True)]),
            Answer("exact", "different", [1 - same, same]),
        ],
        "reveal-queue": [
            Answer("wrong", "first", [chance(1, 3, "bbbr", back=True)]),
            Answer("wrong", "last", ["Last"]),
            Answer("exact", "any", [chance(1, 3, "bbbr")]),
        ],
    }
    check_reveals("same-colour", expected)


def test_flaws():
    bad = {"flaw-halves": ["After a red", F(2, 4), F(2, 4)], "flaw-queue": ["Anyone who", F(1, 4)]}
    check_flaws("same-colour", bad)


def test_the_tree_takes_its_answers_and_names_a_full_bag():
    assert set(TREE.mark(["1/3", "2/3", "1/6", "1/3", "2/3", "1/3", "4/12", "2/12"]).verdicts) == {
        "right"
    }
    assert set(TREE.mark(["1/2", "1/2", "1/4", "1/4"] * 2).verdicts) == {"wrong-turn"}


def test_the_book_picks_the_better_side():
    for red, blue, first in product((1, 3, 6), (1, 3), ("out", "back")):
        same = chance(red, blue, "rr", "bb", back=first == "back")
        stats, tree = ANY_BAG.view({"red": str(red), "blue": str(blue), "first": first})
        check_figures(stats.items[0].value, [same])
        assert (
            "fair" if same == F(1, 2) else "same" if same > F(1, 2) else "different"
        ) in tree.summary


def test_the_queue():
    check_figures(QUEUE.view({})[0].summary, ["Every place", chance(1, 3, "bbr")])
    check_figures(QUEUE.view({"red": "2"})[0].summary, [chance(2, 3, "r"), chance(2, 3, "bbbr")])


def sweets(mints, toffees):
    total, both = mints + toffees, chance(mints, toffees, "rr")
    first = chance(mints, toffees, "r")
    return Told(
        both / first, [mints, toffees], [total - 1, mints - 1], [first, first - F(1, total), both]
    )


def socks(black, white):
    first, both = ([chance(black, white, c * n) for c in "rb"] for n in (1, 2))
    working = [step for f, b in zip(first, both, strict=True) for step in (f, b / f, b)]
    traps = [chance(black, white, "rr", "bb", back=True), both[0]]
    return Told(sum(both), [black, white, 2], working, traps)


def counters(green, yellow):
    working = [chance(green, yellow, order, back=True) for order in ("r", "b", "rb")]
    traps = [chance(green, yellow, "rb", "br"), working[-1]]
    return Told(chance(green, yellow, "rb", "br", back=True), [green, yellow], working, traps)


def test_exercises():
    reds, blues = chance(4, 3, "rrr"), chance(4, 3, "bbb")
    expected = {
        "mints": sweets(4, 6),
        "socks": socks(5, 3),
        "counters": counters(3, 2),
        "raffle": Told(
            chance(3, 7, "rr", "br"),
            [10, 3],
            [F(3, 10), F(2, 9), chance(3, 7, "rr"), F(7, 10), F(3, 9), chance(3, 7, "br")],
            [chance(3, 6, "r"), chance(2, 7, "r")],
        ),
        "three": Told(
            reds + blues,
            [4, 3, 3, 3],
            [F(4, 7), F(3, 6), F(2, 5), reds, F(3, 7), F(2, 6), F(1, 5), blues],
            [chance(4, 3, "rrr", "bbb", back=True), reds],
        ),
    }
    check_exercises("same-colour", expected)


def test_makers():
    check_makers("same-colour", {"next": sweets, "socks": socks, "each": counters})


@every_version
def test_key(version):
    red, blue = ((3, 2), (4, 3), (5, 3))[version]
    rr, br, bb = (chance(red, blue, order) for order in ("rr", "br", "bb"))
    expected = [
        [red + blue - 1],
        [rr, bb, rr + bb, 1, bb, chance(red, blue, "rr", "rb", "br")],
        [red - 1, red + blue - 1],
        [rr, br, rr + br],
    ]
    check_key("same-colour", version, expected)


def test_experiment():
    check_experiment("same-colour", [chance(2, 2, "rr", "bb"), games_to_tell(F(1, 6), F(1, 4))])
