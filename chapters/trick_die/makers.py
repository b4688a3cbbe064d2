"""Questions with fresh numbers, for practice and quizzes."""

from dicebook import parts as kit
from dicebook.puzzles.trick_die import next_chance, trick_chance, turned_chance

TURNED_ROUND = "That turns the chance round, and never looks at what is in the bag."


def _story(fair: int, sixes: int) -> str:
    return (
        f"A bag holds {fair} fair dice, and one trick die with a six on every face. One die is "
        f"drawn. It is rolled {('once, and shows a six', 'twice, and shows two sixes')[sixes - 1]}."
    )


def which_die(name: str, fair: int, sixes: int) -> kit.Exercise:
    seen = [6] * sixes
    return kit.Exercise(
        name,
        "Warm-up",
        f"{_story(fair, sixes)} What is the chance that it is the trick die?",
        trick_chance(seen, fair=fair),
        hint=f"Each die can fall in {6**sixes} ways. Count those that are all sixes.",
        solution=f"Each fair die has one way to do it, and the trick die has {6**sixes}. So the "
        f"trick die is behind {6**sixes} of the {fair + 6**sixes}.",
        traps=[(turned_chance(seen), TURNED_ROUND)],
    )


def next_roll(name: str, fair: int, sixes: int) -> kit.Exercise:
    seen = [6] * sixes
    trick = trick_chance(seen, fair=fair)
    return kit.Exercise(
        name,
        "Practice",
        f"{_story(fair, sixes)} What is the chance that its next roll is a six?",
        next_chance(seen, fair=fair),
        hint="First find the chance that it is the trick die.",
        solution=f"It is the trick die with chance {trick}, and then a six is certain. Add a sixth "
        f"of the other {1 - trick}.",
        traps=[
            (next_chance(seen, tricks=0), "That holds only for a die that is known to be fair."),
            (trick, "A fair die could roll a six as well."),
        ],
    )


_NUMBERS = {"fair": (4, 9, 12, 14, 18, 19, 24, 29, 39, 44, 49, 54, 64), "sixes": (1, 2)}
WHICH_DIE = kit.Maker("trick-die-which-die", which_die, _NUMBERS, called="Is it the trick die?")
NEXT_ROLL = kit.Maker(
    "trick-die-next-roll", next_roll, _NUMBERS, called="The next roll, after some sixes"
)
