"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.monty_hall import even_chance, stick_chance, switch_chance


def given_late(name: str, bus: int, walk: int, late_bus: int, late_walk: int) -> kit.Exercise:
    late = late_bus + late_walk
    return kit.Exercise(
        name,
        "Warm-up",
        f"In a year group, {bus} pupils come by bus and the other {walk} walk. Today {late_bus} "
        f"of those on the bus are late, and {late_walk} of the walkers. A pupil is picked at "
        "random. Given that they are late, what is the probability that they came by bus?",
        Fraction(late_bus, late),
        hint="Draw a frequency tree, and keep only the branches that end in “late”.",
        solution=f"There are {late_bus} + {late_walk} = {late} late pupils, and {late_bus} of "
        "them came by bus.",
        traps=[
            (Fraction(late_bus, bus), "That is P(late | bus). The question asks it the other way."),
            (Fraction(late_bus, bus + walk), "That is out of everyone. Count only the late ones."),
        ],
    )


def more_cups(name: str, cups: int, lifted: int) -> kit.Exercise | None:
    closed = cups - 1 - lifted
    if closed < 2:
        return None
    stick = stick_chance(cups=cups, lifted=lifted)
    return kit.Exercise(
        name,
        "Practice",
        f"A die is under one of {cups} cups, and you point at one. A host who knows where it is "
        f"always lifts {plural(lifted, 'empty cup')}, at random from those you did not pick. You "
        "switch to one of the other closed cups. What is the probability that you win?",
        switch_chance(cups=cups, lifted=lifted),
        hint="Your first cup must be wrong, and then your second must be right.",
        solution=f"Your first cup is wrong with probability {1 - stick}. The die is then under "
        f"one of the {closed} other closed cups, so multiply by {Fraction(1, closed)}.",
        traps=[
            (even_chance(cups=cups, lifted=lifted), "The closed cups are not all equally likely."),
            (1 - stick, "That is for all the other closed cups together. You get only one."),
        ],
    )


GIVEN = kit.Maker(
    "monty-hall-given",
    given_late,
    {"bus": (30, 40, 50), "walk": (60, 70, 80), "late_bus": (6, 9, 12), "late_walk": (3, 4, 8)},
    called="Given that a pupil is late",
)
MORE_CUPS = kit.Maker(
    "monty-hall-more-cups",
    more_cups,
    {"cups": range(4, 11), "lifted": range(1, 7)},
    called="Switch, with more cups",
)
