"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import out_of, percent
from dicebook.parts import props
from dicebook.puzzles.same_colour import full_bag_chance, order_chances, same_chance

from .trees import two_draws

GAMES = 10
SAME, HALF = same_chance([2, 2]), full_bag_chance([2, 2])
NEEDED = kit.games_needed(SAME, HALF)
_BAGS = ((3, 2), (4, 3), (5, 3))  # Red and blue, for versions A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        props.bag(70, 116, scale=1.2),
        kit.DieAt(148, 94, kit.Die(3, material="red"), 40),
        kit.DieAt(198, 94, kit.Die("?", material="bone"), 40),
    ]
    return kit.Diagram("A red die has come out of a bag. What comes next?", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    bag = red, blue = _BAGS[version]
    total, paths = red + blue, order_chances(bag)
    ends = [out_of(path, total * (total - 1)) for path in paths.values()]
    return [
        kit.Question(
            f"A bag holds {red} red dice and {blue} blue. Two are drawn at random, without "
            "replacement. Complete the tree diagram.",
            f"Each second branch is out of {total - 1}. Multiply along each path.",
            0,
            two_draws("The first die stays out of the bag.", bag, blank=True),
        ),
        kit.Question(
            "Use your tree to find P(the same colour) and P(at least one red).",
            f"{ends[0]} + {ends[3]} = {same_chance(bag)}, and 1 − {ends[3]} = {1 - paths[1, 1]}.",
            3,
        ),
        kit.Question(
            f"A student writes: P(both red) = {red}/{total} × {red}/{total}. Explain the mistake. "
            "How could you change the rules to make the student right?",
            f"After a red, only {red - 1} of the {total - 1} dice left are red. The sum is right "
            "if the first die goes back.",
            3,
        ),
        kit.Question(
            "Stretch. Find P(the second die is red). Compare it with P(the first die is red), "
            "and explain what you notice.",
            f"{ends[0]} + {ends[2]} = {Fraction(red, total)}, the same as for the first. Every die "
            "is as likely to come out second as any other.",
            3,
        ),
    ]


LESSON = kit.Lesson(
    title="Same colour",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Who draws", "Same (tally)", "Different (tally)", "Rounds"],
        rows=["Me", "My partner"],
        expect=f"The colours match in {percent(SAME)} of the rounds. One pair may well see a half "
        f"or more, but about {NEEDED} rounds tell the two apart.",
        games={"": GAMES},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "same-colour-pool", "How often do the colours match?", {"": SAME}, [("Half and half", HALF)]
)
