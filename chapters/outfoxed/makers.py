"""Questions with fresh numbers, for practice and quizzes."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import percent, power
from dicebook.puzzles.outfoxed import all_at_once_chance, leaf_count_chance, success_chance


def _faces(hits: int, sides: int) -> tuple[int, ...]:
    return (0,) * (sides - hits) + (1,) * hits


def one_die(name: str, hits: int, sides: int, rolls: int) -> kit.Exercise | None:
    """One leaf of the tree for a single die."""
    if hits >= sides:
        return None
    faces = _faces(hits, sides)
    hit = success_chance(dice=1, rolls=1, faces=faces)
    by_then, before = (success_chance(dice=1, rolls=n, faces=faces) for n in (rolls, rolls - 1))
    return kit.Exercise(
        name,
        "Warm-up",
        f"A fair die has paws on {hits} of its {sides} faces. You roll it until it shows paws. "
        f"What is the chance that this takes exactly {rolls} rolls?",
        by_then - before,
        hint="Draw the tree. Just one path ends on that roll: multiply along it.",
        solution="Every roll but the last must miss, and the last must hit: "
        f"{' × '.join([str(1 - hit)] * (rolls - 1))} × {hit}.",
        traps=[
            (hit, "That is the chance for the last roll alone. The earlier ones must miss."),
            (by_then, "That also counts the times when paws come sooner."),
        ],
    )


def whole_turn(name: str, dice: int, rolls: int, hits: int) -> kit.Exercise | None:
    faces = _faces(hits, 6)
    chance, one = (success_chance(dice=n, rolls=rolls, faces=faces) for n in (dice, 1))
    if not Fraction(1, 50) < chance < Fraction(49, 50):
        return None
    return kit.Exercise(
        name,
        "Practice",
        f"You have {dice} fair dice, each with paws on {hits} of its 6 faces, and up to {rolls} "
        "rolls. After each roll you set aside the dice that show paws, and roll the rest. "
        "What is the chance that every die ends up showing paws?",
        chance,
        hint="Follow one die. It fails only if it misses on every roll.",
        solution=f"One die gets its paws with chance 1 − {power(Fraction(6 - hits, 6), rolls)} = "
        f"{one}. The dice are independent, so all do with chance {power(one, dice)} = "
        f"{percent(chance)}.",
        traps=[
            (
                all_at_once_chance(dice=dice, rolls=rolls, faces=faces),
                "That needs all the paws on one roll. But paws are set aside.",
            ),
            (
                leaf_count_chance(dice=dice, rolls=rolls),
                "That counts the leaves of the tree, which are not equally likely.",
            ),
        ],
    )


ONE_DIE = kit.Maker(
    "outfoxed-first-paw",
    one_die,
    {"hits": (1, 2, 3, 4), "sides": (4, 6, 8), "rolls": (2, 3, 4)},
    called="The first success on a given roll",
)
WHOLE_TURN = kit.Maker(
    "outfoxed-whole-turn",
    whole_turn,
    {"dice": range(2, 6), "rolls": (2, 3, 4), "hits": range(1, 6)},
    called="Every die succeeds, with rerolls",
)
