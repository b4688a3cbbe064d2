"""Tree diagrams: multiply along a path, and add the paths."""

from fractions import Fraction
from itertools import product

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ADDED, LEAVES, ONE_PATH, added, multiplied, point, rest, two_stages

_LAST_BRANCH = Turn("That is the last branch alone. Multiply along the whole path.")


@maker(
    "Support", "Complete a tree: bus and train", bus=(10, 20, 30, 40), train=(10, 20, 30, 40, 60)
)
def late_tree(bus: int, train: int) -> Problem:
    first, second = ([point(each), point(100 - each)] for each in (bus, train))
    paths = [multiplied(pair) for pair in product(first, second)]
    ends = [
        Blank(path.result, [(added(pair).result, ADDED)])
        for path, pair in zip(paths, product(first, second), strict=True)
    ]
    then = second[0], Blank(second[1])
    tree = two_stages(
        ["Bus", "Train", "Path"],
        ["late", "on time"],
        [first[0], Blank(first[1])],
        then,
        then,
        ends=ends,
    )
    return Problem(
        f"The probability that a bus is late is {first[0]}. The probability that a train is late "
        f"is {second[0]}. These are independent.",
        [
            Complete(
                "Complete the tree diagram, with the probability of each path.",
                tree,
                f"Each pair of branches adds up to 1. The paths are {listed(paths)}.",
                marks=3,
            ),
            Ask(
                "Find the probability that both are on time.",
                paths[3],
                "That is the last path: {}.",
                [("1/4", LEAVES)],
                marks=1,
            ),
        ],
        "Multiply along each path. The four answers should add up to 1.",
    )


@maker(
    "Support",
    "Exactly one win in two games",
    first=("1/3", "1/4", "2/5", "3/5"),
    second=("1/4", "2/3", "1/5", "3/4", "1/6"),
)
def one_win(first: str, second: str) -> Problem:
    over = Fraction(first).denominator * Fraction(second).denominator
    paths = [multiplied([first, rest(second)], over), multiplied([rest(first), second], over)]
    then = [second, rest(second)]
    return Problem(
        "You play one game of hoopla and one of darts at a fair. The tree diagram shows the "
        "probabilities.",
        [
            Ask(
                "Find the probability that you win at hoopla and lose at darts.",
                paths[0],
                "Multiply along the path: {}.",
                [(added([first, rest(second)]), ADDED)],
            ),
            Ask(
                "Find the probability that you win exactly one game.",
                added([path.result for path in paths], over),
                f"Win then lose is {paths[0]}. Lose then win is {paths[1]}. Add the paths: {{}}.",
                [(paths[0], ONE_PATH), ("2/4", LEAVES)],
            ),
        ],
        "Multiply along a path. If more than one path will do, add them.",
        two_stages(["Hoopla", "Darts"], ["win", "lose"], [first, rest(first)], then, then),
    )


@maker(
    "Core",
    "A tree that stops early: a second try",
    first=(40, 55, 60, 70),
    second=(30, 60, 70, 80, 90),
)
def second_try(first: int, second: int) -> Problem:
    one, two = point(first), point(second)
    later = multiplied([rest(one), two])
    again = [kit.Branch("pass", Blank(two)), kit.Branch("fail", Blank(rest(two)))]
    tree = kit.tree(
        "A pass at the first try ends it.",
        [kit.Branch("pass", one), kit.Branch("fail", Blank(rest(one)), again)],
        heads=["First try", "Second try"],
    )
    return Problem(
        f"A learner passes a test at the first try with probability {one}. If they fail, they try "
        f"once more, and then pass with probability {two}.",
        [
            Complete("Complete the tree diagram.", tree, "Each pair of branches adds up to 1."),
            Ask(
                "Find the probability that the learner passes.",
                added([one, later.result]),
                f"Fail then pass is {later}. Add the two paths that end in a pass: {{}}.",
                [(added([one, two]), _LAST_BRANCH), ("2/3", LEAVES)],
                marks=3,
            ),
        ],
        "Two paths end in a pass. One of them has a single branch.",
    )


@maker("Core", "Find the mistake: exactly one", a=(20, 30, 60, 70), b=(10, 40, 80), slip=(1, 2, 3))
def slip_exactly_one(a: int, b: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        alone = "Only one scores, so the other must miss. Multiply by the probability of that."
        first = point(a) if slip == 1 else multiplied([point(a), point(100 - b)])
        yield f"P(only A scores) = {first}", alone
        second = multiplied([point(a if slip == 2 else 100 - a), point(b)])
        yield f"P(only B scores) = {second}", alone
        paths = [first.split()[-1], second.result]
        yield (
            f"P(exactly one scores) = {multiplied(paths) if slip == 3 else added(paths)}",
            "These are different paths, so add them.",
        )

    return find_the_slip(
        f"Players A and B each take one penalty. A scores with probability {point(a)}, and B with "
        f"probability {point(b)}, independently.",
        "the probability that exactly one of them scores",
        working,
        slip,
    )


@maker(
    "Stretch",
    "Best of three",
    win=(
        "1/3",
        "2/3",
        "1/4",
        "3/4",
        "1/5",
        "2/5",
        "3/5",
        "4/5",
        "0.3",
        "0.7",
        "0.9",
        "0.55",
        "0.45",
    ),
)
def best_of_three(win: str) -> Problem:
    lose = rest(win)
    straight, close = multiplied([win, win]), multiplied([win, lose, win])
    return Problem(
        "A match ends as soon as one player has won two sets. You win each set with probability "
        f"{win}, whatever happened before.",
        [
            Ask(
                "Find the probability that the match goes to a third set.",
                Sum(f"2 × {win} × {lose}"),
                "The first two sets are shared, in either order: {}.",
                [(multiplied([win, lose]), ONE_PATH), ("4/6", LEAVES)],
            ),
            Ask(
                "Find the probability that you win the match.",
                Sum(f"{straight.result} + 2 × {close.result}"),
                f"Win, win is {straight}. Win, lose, win is {close}, and so is lose, win, win. In "
                "all, {}.",
                [
                    (
                        Sum(f"3 × {close.result}"),
                        Turn(
                            "That needs a loss as well. Two straight wins end the match.",
                            "outfoxed-flaw-tries",
                        ),
                    ),
                    ("3/6", LEAVES),
                ],
                marks=3,
            ),
        ],
        "Draw a tree, and stop each path when someone has two sets.",
    )


@maker(
    "Stretch",
    "Weather that depends on the day before",
    stays=(60, 70, 80),
    turns=(10, 20, 30, 40, 25),
)
def three_days(stays: int, turns: int) -> Problem:
    wet, dry = [point(stays), point(100 - stays)], [point(turns), point(100 - turns)]
    paths = [multiplied([wet[0], wet[0]]), multiplied([wet[1], dry[0]])]
    forgot = "After a dry day, the probabilities are different."
    after_dry = [Blank(value, [(same, forgot)]) for value, same in zip(dry, wet, strict=True)]
    boxes = list(map(Blank, wet))
    return Problem(
        f"After a wet day, the next day is wet with probability {wet[0]}. After a dry day, the "
        f"next day is wet with probability {dry[0]}. Monday is wet.",
        [
            Complete(
                "Complete the tree diagram.",
                two_stages(["Tuesday", "Wednesday"], ["wet", "dry"], boxes, boxes, after_dry),
                "Tuesday follows a wet day. Wednesday’s branches depend on Tuesday.",
            ),
            Ask(
                "Find the probability that Wednesday is wet.",
                added([path.result for path in paths]),
                f"Wet then wet is {paths[0]}. Dry then wet is {paths[1]}. Add the paths: {{}}.",
                [(paths[0], ONE_PATH), (added([wet[0], dry[0]]), _LAST_BRANCH)],
                marks=3,
            ),
        ],
        "Tuesday may be wet or dry, so two paths lead to a wet Wednesday.",
    )


@maker("Stretch", "Three sets of lights", a=(20, 30, 40), b=(10, 60, 70), c=(20, 50, 80))
def lights(a: int, b: int, c: int) -> Problem:
    reds = [point(each) for each in (a, b, c)]
    paths = [
        multiplied([red if at == stop else rest(red) for at, red in enumerate(reds)])
        for stop in range(3)
    ]
    return Problem(
        "A cyclist passes three sets of traffic lights. The probabilities of having to stop at "
        f"them are {listed(reds)}, independently.",
        [
            Ask(
                "Find the probability that the cyclist has to stop exactly once.",
                added([path.result for path in paths]),
                f"The three paths are {listed(paths)}. Add them: {{}}.",
                [(added(reds), "That leaves out getting through the other two."), ("3/8", LEAVES)],
                marks=4,
            ),
        ],
        "To stop just once, the cyclist must get through the other two.",
    )
