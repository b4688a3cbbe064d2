"""What Monty Hall tells its reader and its teacher, against games listed one by one."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations, product

from dicebook._chapters.monty_hall.trees import HOSTS, TREE

from keys import check_experiment, check_figures, check_key, every_version, games_to_tell
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals


def games(total, wishes="YZ", knows=True):
    """You point at X. The host lifts the cup that he wishes to, unless he knows that it is full."""
    dealt = list(product("XYZ", wishes))
    dodge = {"Y": "Z", "Z": "Y"}
    ends = [(die, dodge[cup] if knows and cup == die else cup) for die, cup in dealt]
    return Counter(ends * (total // len(dealt)))


def test_reveal():
    stick = F(sum(n for (die, _), n in games(36).items() if die == "X"), 36)
    answers = [
        Answer("wrong", "stick", ["Stick", stick]),
        Answer("wrong", "same", ["No difference"]),
        Answer("exact", "switch", ["Switch", 1 - stick]),
    ]
    check_reveals("monty-hall", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-halves": ["share that equally", F(1, 3), 1, F(1, 2)],
        "flaw-wind": ["cannot change that chance", F(1, 3), 1],
    }
    check_flaws("monty-hall", bad)


def test_the_trees():
    assert [gap.blank.answer for gap in TREE.figure.gaps] == [12, 12, 12, *games(36).values()]
    hosts = {"knows": games(36), "wind": games(36, knows=False), "lazy": games(36, "Y")}
    for (host, ends), (seen, other) in product(hosts.items(), ("YZ", "ZY")):
        wins, fit = ends[other, seen], ends[other, seen] + ends["X", seen]
        check_figures(
            HOSTS.view({"host": host, "seen": seen})[0].summary, [fit, wins, F(wins, fit)]
        )


def given(bus, walk, late_bus, late_walk):
    late = ["bus"] * late_bus + ["walk"] * late_walk
    return Told(
        F(late.count("bus"), len(late)),
        [bus, walk, late_bus, late_walk],
        [late_bus, late_walk, len(late), late_bus],
        [F(late_bus, bus), F(late_bus, bus + walk)],
    )


def more_cups(cups, lifted):
    wins, left = F(0), cups - 1 - lifted
    for die in range(1, cups):
        lifts = list(combinations(set(range(1, cups)) - {die}, lifted))
        wins += sum(F(1, cups * len(lifts) * (cups - 1 - len(lift))) for lift in lifts)
    wrong = F(cups - 1, cups)
    return Told(wins, [cups, lifted], [wrong, left, F(1, left)], [F(1, left + 1), wrong])


def test_exercises():
    ends = games(36, "YYYZ")
    stuck, switched = ends["X", "Y"], ends["Z", "Y"]
    expected = {
        "late": given(40, 60, 12, 3),
        "four-cups": more_cups(4, 1),
        "favourite": Told(
            F(switched, stuck + switched), [3, 4], [36, stuck, switched], [F(2, 3), F(1, 2)]
        ),
    }
    check_exercises("monty-hall", expected)


def test_makers():
    check_makers("monty-hall", {"given": given, "more-cups": more_cups})


@every_version
def test_key(version):
    total = (60, 90, 120)[version]
    ends, wind = games(total), games(total, knows=False)
    bus = ((F(10, 20), F(10, 25), F(25, 100)), (F(12, 30), F(12, 20), F(20, 100)))
    bus += ((F(18, 40), F(18, 24), F(24, 100)),)
    expected = [
        [total // 3, ends["X", "Y"], ends["X", "Z"]],
        [ends["X", "Y"] + ends["Z", "Y"], ends["Z", "Y"], F(2, 3)],
        [*bus[version], "No"],
        [wind["X", "Y"] + wind["Z", "Y"], wind["Z", "Y"], F(1, 2)],
    ]
    check_key("monty-hall", version, expected)


def test_experiment():
    check_experiment("monty-hall", [F(2, 3), games_to_tell(F(1, 6), F(1, 4))])
