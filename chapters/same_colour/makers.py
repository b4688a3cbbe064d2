"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import out_of
from dicebook.puzzles.same_colour import full_bag_chance, order_chances, same_chance


def next_sweet(name: str, mints: int, toffees: int) -> kit.Exercise:
    total = mints + toffees
    return kit.Exercise(
        name,
        "Warm-up",
        f"A bag holds {mints} mints and {toffees} toffees. You take a sweet at random. It is a "
        "mint, and you eat it. What is the probability that the next one you take is a mint too?",
        Fraction(mints - 1, total - 1),
        hint="What is in the bag now?",
        solution=f"There are {total - 1} sweets left, and {mints - 1} of them are mints.",
        traps=[
            (Fraction(mints, total), "That was the chance before you ate one."),
            (Fraction(mints - 1, total), "There is one mint fewer, so one sweet fewer in all."),
            (order_chances([mints, toffees])[0, 0], "The first mint has already happened."),
        ],
    )


def matching_socks(name: str, black: int, white: int) -> kit.Exercise:
    total, paths = black + white, order_chances([black, white])
    ways = total * (total - 1)
    return kit.Exercise(
        name,
        "Practice",
        f"A drawer holds {black} black socks and {white} white socks. You take two at random, "
        "without replacement. What is the probability that they are the same colour?",
        same_chance([black, white]),
        hint="Draw a tree. Multiply along each of the two matching paths, and add.",
        solution=f"Both black is {black}/{total} × {black - 1}/{total - 1} = "
        f"{out_of(paths[0, 0], ways)}. Both white is {white}/{total} × {white - 1}/{total - 1} = "
        f"{out_of(paths[1, 1], ways)}. Add the two paths.",
        traps=[
            (full_bag_chance([black, white]), "That puts the first sock back in the drawer."),
            (paths[0, 0], "That is the chance that both are black. Both white is a match too."),
        ],
    )


def one_of_each(name: str, green: int, yellow: int) -> kit.Exercise:
    total, paths = green + yellow, order_chances([green, yellow], replace=True)
    return kit.Exercise(
        name,
        "Practice",
        f"A bag holds {green} green counters and {yellow} yellow. You take one at random, put it "
        "back, and take one again. What is the probability that you see both colours?",
        paths[0, 1] + paths[1, 0],
        hint="The bag is the same both times. How many paths have one of each?",
        solution=f"Green then yellow is {green}/{total} × {yellow}/{total} = "
        f"{out_of(paths[0, 1], total**2)}. Yellow then green is the same, so double it.",
        traps=[
            (1 - same_chance([green, yellow]), "Read it again: this time the counter goes back."),
            (paths[0, 1], "That is one path. The colours can come in either order."),
        ],
    )


_COUNTS = range(3, 9)
NEXT = kit.Maker(
    "same-colour-next",
    next_sweet,
    {"mints": _COUNTS, "toffees": _COUNTS},
    called="The next one from the bag",
)
SOCKS = kit.Maker(
    "same-colour-socks",
    matching_socks,
    {"black": _COUNTS, "white": range(2, 7)},
    called="Two alike, without replacement",
)
EACH = kit.Maker(
    "same-colour-each",
    one_of_each,
    {"green": _COUNTS, "yellow": range(2, 7)},
    called="One of each, with replacement",
)
