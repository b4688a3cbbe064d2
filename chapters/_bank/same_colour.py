"""Picks without replacement, where the second fork of a tree depends on the first."""

from dicebook import parts as kit
from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ADDED, ONE_ORDER, ONE_PATH, OPPOSITE, added, multiplied, two_stages

_PUT_BACK = Turn("That puts the first one back. There is one fewer.", "same-colour-flaw-halves")
_TOP = Turn("The total is one fewer, but so is the number of that kind.", _PUT_BACK.flaw)


def _twice(kind: int, total: int) -> Sum:
    return Sum(f"{kind}/{total} × {kind - 1}/{total - 1}", total * (total - 1))


def _tree(names: list[str], a: int, b: int) -> kit.Figure:
    """The first fork is given, and the second is to fill in."""
    first = [f"{a}/{a + b}", f"{b}/{a + b}"]
    seconds = [
        [Blank(f"{n}/{a + b - 1}", [(old, _PUT_BACK)]) for n, old in zip(left, first, strict=True)]
        for left in ((a - 1, b), (a, b - 1))
    ]
    return two_stages(["First", "Second"], names, first, *seconds)


@maker("Support", "Complete a tree: not put back", red=range(2, 7), blue=range(3, 8))
def kept_out(red: int, blue: int) -> Problem:
    total = red + blue
    return Problem(
        f"A bag holds {red} red and {blue} blue counters. One is taken at random, and is not put "
        "back. Then another is taken.",
        [
            Complete(
                "Complete the tree diagram.",
                _tree(["red", "blue"], red, blue),
                f"There are {total - 1} counters left, with one fewer of the colour that came out.",
            ),
            Ask(
                "Find the probability that both are red.",
                _twice(red, total),
                "Multiply along the path: {}.",
                [(multiplied([f"{red}/{total}"] * 2), _PUT_BACK)],
            ),
        ],
        "What is left in the bag after the first counter?",
    )


@maker("Support", "Two cards, one after the other", cards=range(7, 14), stars=(3, 4, 5))
def star_cards(cards: int, stars: int) -> Problem:
    first, second = f"{stars}/{cards}", f"{stars - 1}/{cards - 1}"
    return Problem(
        f"There are {cards} cards, and {stars} of them have a star. You take one at random and "
        "keep it. Then you take another.",
        [
            Ask(
                "Suppose the first has a star. Find the probability that the second has one too.",
                second,
                f"Of the {cards - 1} cards left, {stars - 1} have a star, so it is {{}}.",
                [(first, _PUT_BACK), (f"{stars}/{cards - 1}", _TOP)],
                marks=1,
            ),
            Ask(
                "Before you start, what is the probability that both cards will have a star?",
                _twice(stars, cards),
                "A star, and then a star: {}.",
                [(multiplied([first, first]), _PUT_BACK), (added([first, second]), ADDED)],
            ),
        ],
        "After one star is taken, how many cards are left? How many stars?",
    )


@maker("Core", "A tree for one of each", milk=range(4, 10), dark=range(2, 6))
def chocolates(milk: int, dark: int) -> Problem:
    total = milk + dark
    over = total * (total - 1)
    one = Sum(f"{milk}/{total} × {dark}/{total - 1}", over)
    other = Sum(f"{dark}/{total} × {milk}/{total - 1}", over)
    return Problem(
        f"A box holds {milk} milk and {dark} dark chocolates. You eat one at random, and then "
        "another.",
        [
            Complete(
                "Complete the tree diagram.",
                _tree(["milk", "dark"], milk, dark),
                f"There are {total - 1} left, with one fewer of the kind that was eaten.",
            ),
            Ask(
                "Find the probability that you eat one of each kind.",
                added([one.result, other.result], over),
                f"Milk then dark is {one}. Dark then milk is {other}. Add the paths: {{}}.",
                [(one, ONE_ORDER), (Sum(f"2 × {milk}/{total} × {dark}/{total}"), _PUT_BACK)],
                marks=3,
            ),
        ],
        "Two paths give one of each.",
    )


@maker("Core", "Find the mistake: a match", black=range(3, 7), grey=range(3, 7), slip=(1, 2, 3))
def slip_pens(black: int, grey: int, slip: int) -> Problem:
    total = black + grey

    def working(slip: int) -> Lines:
        blacks = multiplied([f"{black}/{total}"] * 2) if slip == 1 else _twice(black, total)
        yield f"P(both black) = {blacks}", _PUT_BACK
        greys = Sum(f"{grey}/{total} × {grey - (slip != 2)}/{total - 1}", total * (total - 1))
        yield f"P(both grey) = {greys}", _TOP
        join = multiplied if slip == 3 else added
        yield (
            f"P(same colour) = {join([blacks.result, greys.result])}",
            "These are different paths, so add them.",
        )

    return find_the_slip(
        f"A pencil case holds {black} black pens and {grey} grey pens. Two are taken at random, "
        "without replacement.",
        "the probability that they are the same colour",
        working,
        slip,
    )


@maker("Stretch", "Two picks from three colours", red=(3, 4, 5), blue=(2, 3, 6), green=(2, 4, 5))
def three_colours(red: int, blue: int, green: int) -> Problem:
    total = red + blue + green
    over, pairs = total * (total - 1), [_twice(kind, total) for kind in (red, blue, green)]
    same = added([pair.result for pair in pairs], over)
    return Problem(
        f"A bag holds {red} red, {blue} blue and {green} green counters. Two are taken at random, "
        "without replacement.",
        [
            Ask(
                "Find the probability that they are different colours.",
                Sum(f"1 − {same.result}", over),
                f"Two reds: {pairs[0]}. Two blues: {pairs[1]}. Two greens: {pairs[2]}. So "
                f"P(same) = {same}, and P(different) = {{}}.",
                [
                    (same.result, OPPOSITE),
                    (f"{total**2 - red**2 - blue**2 - green**2}/{total**2}", _PUT_BACK),
                ],
                marks=4,
            ),
        ],
        "There are fewer ways to match than to differ.",
    )


@maker("Stretch", "How many are red?", total=(10, 12, 15, 16), red=range(4, 10))
def how_many_red(total: int, red: int) -> Problem:
    both, pairs = Sum(_twice(red, total).result).result, red * (red - 1)
    return Problem(
        f"A bag holds {total} counters, and n of them are red. Two are taken at random, without "
        f"replacement. The probability that both are red is {both}.",
        [
            Ask(
                "Find n.",
                red,
                f"Of the {multiplied([total, total - 1])} ways to take two in order, "
                f"n × (n − 1) are both red. That must be {Sum(f'{both} × {total * (total - 1)}')}. "
                f"Since {multiplied([red, red - 1])}, n = {{}}.",
                [
                    (pairs, "That is the number of ways to take two reds, which is n × (n − 1)."),
                    (red - 1, "That is how many reds are left after the first."),
                ],
                marks=4,
            ),
        ],
        "Write the probability of two reds in terms of n.",
    )


@maker("Stretch", "From one bag to another", a=(2, 3, 5), b=(3, 4), c=(2, 4, 5), d=(2, 3, 6))
def moved(a: int, b: int, c: int, d: int) -> Problem:
    size = c + d + 1
    over = (a + b) * size
    red = Sum(f"{a}/{a + b} × {c + 1}/{size}", over)
    blue = Sum(f"{b}/{a + b} × {c}/{size}", over)
    return Problem(
        f"Bag A holds {a} red and {b} blue counters. Bag B holds {c} red and {d} blue counters. "
        "A counter is moved at random from A to B. Then one is taken at random from B.",
        [
            Ask(
                "Find the probability that the counter taken from B is red.",
                added([red.result, blue.result], over),
                f"B now holds {size}. Move a red, then take a red: {red}. Move a blue, then take "
                f"a red: {blue}. Add the paths: {{}}.",
                [(red, ONE_PATH), (f"{c}/{c + d}", "That leaves out the counter that was moved.")],
                marks=4,
            ),
        ],
        "Draw a tree. What is in B depends on which colour was moved.",
    )
