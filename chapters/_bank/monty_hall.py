"""Conditional probability from trees: keep the paths that fit, and compare them."""

from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import EVERYONE, TURNED, added, crowd, multiplied, point, rest, two_stages

_HALVES = Turn("That treats what is left as equally likely. It is not.", "monty-hall-flaw-halves")
_UNMOVED = Turn(
    "That is the probability before the news. The news changes it.", "monty-hall-flaw-wind"
)


@maker("Support", "Stick or switch, many times", boxes=range(3, 9), each=(10, 20, 30))
def many_games(boxes: int, each: int) -> Problem:
    games = boxes * each
    return Problem(
        f"A prize is put at random in one of {boxes} boxes, and you pick one. A host, who knows "
        "where it is, opens empty boxes until only yours and one other are shut. You play "
        f"{games} games.",
        [
            Ask(
                "In how many games would you expect your first pick to be right?",
                Sum(f"1/{boxes} × {games}"),
                "It is one box, picked before any is opened: {}.",
                [(Sum(f"{games} ÷ 2"), _HALVES)],
            ),
            Ask(
                "You always switch to the other shut box. Find the probability of a win.",
                f"{games - each}/{games}",
                f"Switching wins whenever the first pick is wrong. You expect that in "
                f"{Sum(f'{games} − {each}')} games, so it is {{}}.",
                [("1/2", _HALVES), (f"1/{boxes}", "That is the probability if you stick.")],
            ),
        ],
        "If your first pick is wrong, where must the prize be?",
    )


@maker(
    "Support",
    "A frequency tree: who is late?",
    bus=(30, 40, 50),
    walk=(60, 70),
    a=(8, 9, 12),
    b=(3, 5, 6),
)
def late_crowd(bus: int, walk: int, a: int, b: int) -> Problem:
    total, names = bus + walk, ["bus", "walk", "late", "on time"]
    splits = [Blank(a), Blank(bus - a)], [Blank(b), Blank(walk - b)]
    return Problem(
        f"Of {total} students, {bus} come by bus and the rest walk. One day {a + b} are late, and "
        f"{a} of those came by bus.",
        [
            Complete(
                "Complete the frequency tree.",
                crowd(total, names, [bus, Blank(walk)], *splits),
                f"Walkers: {Sum(f'{total} − {bus}')}. Late walkers: {Sum(f'{a + b} − {a}')}. The "
                "rest of each group are on time.",
                marks=3,
            ),
            Ask(
                "One of the late students is picked at random. Find the probability that they "
                "walked.",
                f"{b}/{a + b}",
                f"Of the {a + b} who are late, {b} walked, so it is {{}}.",
                [(f"{b}/{total}", EVERYONE), (f"{b}/{walk}", TURNED)],
            ),
        ],
        "Each number is the total of the two that come from it.",
    )


@maker("Core", "Given a win, was it wet?", wet=(20, 30, 40), a=(30, 40, 80), b=(50, 60, 70))
def wet_match(wet: int, a: int, b: int) -> Problem:
    forks = [[point(each), point(100 - each)] for each in (wet, a, b)]
    paths = [multiplied([forks[0][at], forks[at + 1][0]]) for at in (0, 1)]
    win = added([path.result for path in paths])
    return Problem(
        "The tree diagram shows the weather for a match, and whether a team wins it.",
        [
            Ask(
                "Find the probability that the team wins.",
                win,
                f"Wet and a win is {paths[0]}. Dry and a win is {paths[1]}. Add the paths: {{}}.",
                [(added([point(a), point(b)]), "Those are the last branches. Multiply each path.")],
            ),
            Ask(
                "Given that the team wins, find the probability that it was wet.",
                Sum(f"{paths[0].result} ÷ {win.result}"),
                "Divide the wet path by both winning paths: {}.",
                [(paths[0].result, EVERYONE), (point(a), TURNED), (point(wet), _UNMOVED)],
            ),
        ],
        "Keep only the paths that end in a win. What share of them is wet?",
        two_stages(["Weather", "Result"], ["wet", "dry", "win", "no win"], *forks),
    )


@maker("Core", "Find the mistake: a switch", doors=range(4, 11), slip=(1, 2, 3))
def slip_switch(doors: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        wrong = Sum(f"1 − 1/{doors - (slip == 1)}")
        yield (
            f"P(your first pick is wrong) = {wrong}",
            Turn("You picked from all the doors, before one was opened.", _HALVES.flaw),
        )
        then = f"1/{doors - (1 if slip == 2 else 2)}"
        yield (
            f"If it is wrong, P(a switch finds the prize) = {then}",
            "You switch to neither your own door nor the open one.",
        )
        join = added if slip == 3 else multiplied
        yield f"P(you win) = {join([wrong.result, then])}", "Both must happen, so multiply."

    return find_the_slip(
        f"A prize is behind one of {doors} doors, and you pick one at random. A host, who knows "
        "where it is, always opens one other door that is empty. You switch at random to another "
        "shut door.",
        "the probability that you win",
        working,
        slip,
    )


@maker("Stretch", "The other side of the card", red=range(2, 6), mixed=range(2, 7), white=(2, 3))
def two_sides(red: int, mixed: int, white: int) -> Problem:
    faces = Sum(f"2 × {red} + {mixed}")
    return Problem(
        f"A hat holds {red} cards that are red on both sides, {white} that are white on both "
        f"sides, and {mixed} with one side of each colour. One is taken at random, and laid down "
        "with a random side up. That side is red.",
        [
            Ask(
                "Find the probability that its other side is red.",
                f"{2 * red}/{faces.result}",
                f"The {faces} red sides are equally likely to be showing. Of these, {2 * red} have "
                "red behind them, so it is {}.",
                [
                    (
                        f"{red}/{red + mixed}",
                        Turn(
                            "That counts cards. An all-red card shows red twice as often.",
                            _HALVES.flaw,
                        ),
                    ),
                    (f"{red}/{red + mixed + white}", _UNMOVED),
                ],
                marks=3,
            ),
        ],
        "Count sides, and not cards.",
    )


@maker(
    "Stretch",
    "A host with a habit",
    habit=(
        "1/3",
        "2/3",
        "1/4",
        "3/4",
        "1/5",
        "2/5",
        "3/5",
        "4/5",
        "1/6",
        "5/6",
        "3/8",
        "5/8",
        "7/8",
    ),
)
def host_habit(habit: str) -> Problem:
    stay = multiplied(["1/3", habit])
    opens = added([stay.result, "1/3"])
    return Problem(
        "A prize is equally likely to be in box A, B or C. You pick A. The host knows where it "
        "is, and always opens an empty box from B and C. When both are empty, the host opens B "
        f"with probability {habit}.",
        [
            Ask(
                "Find the probability that the host opens B.",
                opens,
                f"The prize is in A and B is opened: {stay}. If it is in C, B must be opened. Add "
                "the paths: {}.",
                [(stay, "That leaves out the prize being in C."), ("1/2", _HALVES)],
            ),
            Ask(
                "The host opens B. Find the probability that the prize is in C.",
                Sum(f"(1/3) ÷ ({opens.result})"),
                "Divide the path for C by both paths that open B: {}.",
                [("1/2", _HALVES), ("2/3", "That is for a host who has no favourite box.")],
                marks=3,
            ),
        ],
        "Draw a tree: first where the prize is, and then which box is opened.",
    )


@maker("Stretch", "Which bag was it?", first=("1/3", "1/4", "2/5", "2/3"), a=(1, 3, 4), b=(1, 3, 5))
def which_bag(first: str, a: int, b: int) -> Problem:
    paths = [multiplied([first, f"{a}/5"]), multiplied([rest(first), f"{b}/8"])]
    red = added([path.result for path in paths])
    return Problem(
        f"Bag A holds {a} red and {5 - a} blue counters. Bag B holds {b} red and {8 - b} blue "
        f"counters. A spinner picks bag A with probability {first}, and otherwise bag B. A counter "
        "is taken at random from that bag.",
        [
            Ask(
                "Given that it is red, find the probability that it came from bag A.",
                Sum(f"({paths[0].result}) ÷ ({red.result})"),
                f"A and red is {paths[0]}. B and red is {paths[1]}. So P(red) = {red}, and "
                "P(A | red) = {}.",
                [
                    (paths[0].result, EVERYONE),
                    (
                        f"{a}/{a + b}",
                        Turn("The red counters are not equally likely.", _HALVES.flaw),
                    ),
                ],
                marks=4,
            ),
        ],
        "Draw a tree, and keep the paths that end in red.",
    )
