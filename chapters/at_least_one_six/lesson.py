"""The card, the class experiment and the worksheets."""

from dicebook import parts as kit
from dicebook.formats import both, decimal
from dicebook.puzzles import at_least_one_six as six

from .simulation import ASIDE, ASKED, WRONG_TURN

GAMES = 20
ROLLS_NEEDED = GAMES / six.news_chance("asked")
_SIDES = (4, 5, 8)  # for versions A, B and C


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.Box(24, 8, 192, 32, "you", 16),
        kit.Label(120, 24, "“Yes, at least one six.”", size=15),
        kit.DieAt(84, 88, kit.Die("?"), 56),
        kit.DieAt(156, 88, kit.Die("?"), 56),
    ]
    return kit.Diagram("Two hidden dice, and the news that there is a six.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    sides = _SIDES[version]
    _, single, double = six.weighings("glimpsed", sides=sides)
    yeses = single.rolls + double.rolls
    none, *some = six.weighings("asked", dice=3, sides=sides)
    return [
        kit.Question(
            f"Two fair spinners are each numbered 1 to {sides}. Sketch a grid of all the outcomes. "
            f"How many get a yes to the question “Is there at least one {sides}?”",
            f"{yeses} of the {sides**2}: one row and one column, which share a corner.",
            8,
        ),
        kit.Question(
            f"You ask that question, and the answer is yes. What is the chance that both show "
            f"{sides}?",
            f"One of {yeses} equally likely outcomes: "
            f"{both(six.all_sixes_chance('asked', sides=sides))}.",
            2,
        ),
        kit.Question(
            f"Someone says: “One shows {sides}, and the other is independent of it, so the chance "
            f"is {six.independent_chance(sides=sides)}.” What has gone wrong?",
            "The yes is about the pair, and does not name a spinner. “The other” is whichever is "
            "left after looking at both, so it is not a fresh spin.",
        ),
        kit.Question(
            f"Instead you glimpse one spinner, picked by a coin toss, and it shows {sides}. Weigh "
            f"each outcome by its chance of giving you that glimpse. What is the chance that both "
            f"show {sides} now?",
            f"{single.rolls} outcomes weigh {single.news} each, and the double weighs 1. That is 1 "
            f"out of {single.weight + double.weight}: "
            f"{both(six.all_sixes_chance('glimpsed', sides=sides))}.",
            4,
        ),
        kit.Question(
            f"Stretch. With three of these spinners, you ask “Is there at least one {sides}?”, and "
            f"the answer is yes. What is the chance that all three show {sides}?",
            f"{sides**3} − {none.rolls} = {sum(line.rolls for line in some)} outcomes get a yes, "
            f"so {both(six.all_sixes_chance('asked', dice=3, sides=sides))}.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="At least one six",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The roll", "Tally", "Total"],
        rows=["Yes, and two sixes (wins)", "Yes, and just one six", "All yeses (games)"],
        expect=f"The exact chance is {both(ASKED)}. On average a pair needs "
        f"{decimal(ROLLS_NEEDED, 0)} rolls for {GAMES} yeses, and sees "
        f"{decimal(GAMES * ASKED, 1)} double sixes, where the wrong turn predicts "
        f"{decimal(GAMES * ASIDE, 1)}. It takes the whole class to tell these apart.",
        games={"": GAMES},
        needed=kit.games_needed(ASKED, ASIDE),
    ),
    questions=questions,
)

POOL = kit.Pool(
    "at-least-one-six-pool",
    "How many yeses were double sixes?",
    {"": ASKED},
    [(WRONG_TURN, ASIDE)],
)
