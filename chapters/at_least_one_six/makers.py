"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.at_least_one_six import news_by_roll

_ASIDE = "That puts one die aside and treats the other as a fresh roll. The yes was about both."


def cross_out(name: str, sides: int, least: int) -> kit.Exercise | None:
    if not sides + 2 <= least <= 2 * sides:
        return None
    rolls = news_by_roll("asked", sides=sides)
    yeses = [roll for roll, news in rolls.items() if news]
    wanted = sum(sum(roll) >= least for roll in yeses)
    return kit.Exercise(
        name,
        "Warm-up",
        f"A friend rolls two fair dice, numbered 1 to {sides}, out of sight. You ask “Is there at "
        f"least one {sides}?”, and they look at both and say yes. What is the chance that the "
        f"dice add up to {least} or more?",
        Fraction(wanted, len(yeses)),
        hint="Draw the grid of rolls, and cross out those that get a no.",
        solution=f"One row and one column get a yes. They share a corner, so they hold "
        f"{len(yeses)} equally likely rolls. The total is {least} or more in {wanted} of them.",
        traps=[
            (Fraction(2 * sides - least + 1, sides), _ASIDE),
            (Fraction(wanted, len(rolls)), "That still divides by the rolls that were ruled out."),
        ],
    )


def weigh(name: str, ordinary: int, sixes: int) -> kit.Exercise:
    share = Fraction(1, ordinary + 1)
    trick, fair = share * Fraction(sixes, 6), (1 - share) / 6
    return kit.Exercise(
        name,
        "Practice",
        f"A bag holds {plural(ordinary, 'ordinary die', 'ordinary dice')}, and one trick die with "
        f"a six on {sixes} of its 6 faces. A friend takes one at random, rolls it once, and tells "
        "you the result: a six. What is the chance that it is the trick die?",
        trick / (trick + fair),
        hint="Weigh each kind of die: its share of the bag, times its chance of a six.",
        solution=f"The weights are {share} × {sixes}/6 = {trick} for the trick die, and "
        f"{1 - share} × 1/6 = {fair} for an ordinary one. Divide the first by their total, "
        f"{trick + fair}.",
        traps=[
            (share, "That is the chance before the roll. The six is a clue."),
            (Fraction(sixes, 6), "That is the chance of a six given the trick die. Turn it round."),
            (trick, "That is only the weight. Rescale it by the total of the weights."),
        ],
    )


CROSS_OUT = kit.Maker(
    "at-least-one-six-cross-out",
    cross_out,
    {"sides": (4, 5, 6, 8, 10, 12), "least": range(6, 25)},
    called="Given “at least one”, with two dice",
)
WEIGH = kit.Maker(
    "at-least-one-six-weigh",
    weigh,
    {"ordinary": range(1, 12), "sixes": range(2, 6)},
    called="Which die gave the six?",
)
