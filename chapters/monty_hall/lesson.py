"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import percent
from dicebook.parts import props
from dicebook.puzzles.monty_hall import even_chance, switch_chance

from .studio import PAINTS
from .trees import blank_tree, counts

GAMES = 10
NEEDED = kit.games_needed(switch_chance(), even_chance())
# For versions A, B and C: the games in the tree, then wet days and dry, as (days, late on).
_NUMBERS = ((60, (20, 10), (80, 15)), (90, (30, 12), (70, 8)), (120, (40, 18), (60, 6)))


def card() -> kit.Diagram:
    cups = [
        props.cup(50 + 70 * n, 108, paint, "" if n == 1 else "?", lifted=n == 1, scale=0.85, key="")
        for n, paint in enumerate(PAINTS.values())
    ]
    return kit.Diagram("Three cups, and one is lifted to show nothing.", 240, 130, cups)


def questions(version: int) -> list[kit.Question]:
    games, (wet, wet_late), (dry, dry_late) = _NUMBERS[version]
    leaves, wind = counts(games), counts(games, "wind")
    stuck, switched = leaves["X", "Y"], leaves["Z", "Y"]
    lifts, blown = stuck + switched, wind["X", "Y"] + wind["Z", "Y"]
    late = wet_late + dry_late
    return [
        kit.Question(
            f"You play {games} games, and always point at X. The host tosses a coin when he has a "
            "choice. Complete the frequency tree with the numbers that you would expect.",
            f"{switched} for each hiding place. Those under X split into {stuck} and {stuck}.",
            0,
            blank_tree(games),
        ),
        kit.Question(
            "Use your tree to find P(the die is under Z | the host lifts Y).",
            f"He lifts Y in {lifts} games, and the die is under Z in {switched}. "
            f"That is {Fraction(switched, lifts)}.",
            2,
        ),
        kit.Question(
            f"Of {wet + dry} days, {wet} were wet. A bus was late on {wet_late} wet days and "
            f"{dry_late} dry days. For a day picked at random, find P(late | wet), P(wet | late) "
            "and P(late). Is being late independent of the weather?",
            f"{Fraction(wet_late, wet)}, {Fraction(wet_late, late)} and "
            f"{Fraction(late, wet + dry)}. No: P(late | wet) is not P(late).",
            4,
        ),
        kit.Question(
            f"Stretch. In another {games} games, the host lifts Y or Z at random, and may show "
            "the die. Given that he lifts Y and it is empty, find the probability that "
            "switching wins.",
            f"Y is lifted and empty in {blown} games, and switching wins {wind['Z', 'Y']}. "
            f"That is {switch_chance(knows=False)}.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Monty Hall",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Host", "Switching wins (tally)", "Switching loses (tally)", "Games"],
        rows=["Me", "My partner"],
        expect=f"Switching wins {percent(switch_chance())} of the games. One pair may well see "
        f"a half or less, but about {NEEDED} games tell the two apart.",
        games={"": GAMES},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "monty-hall-pool",
    "How often does switching win?",
    {"": switch_chance()},
    [("A half each", even_chance())],
)
