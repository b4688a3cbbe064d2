"""The card, the class experiment and the worksheets."""

from dicebook import parts as kit
from dicebook.formats import decimal, out_of, percent
from dicebook.puzzles.galileo import (
    partition_chance,
    partition_counts,
    race_chance,
    total_chance,
    total_ways,
)

from .drawing import opened_in_words
from .simulation import WRONG

ROLLS = 60
DECIDING = total_chance(9) + total_chance(10)
# For versions A, B and C: two totals of two dice, and one total of three.
_VARIANTS = (((4, 5), 6), ((9, 10), 14), ((6, 7), 8))

GAMES_NEEDED = kit.games_needed(race_chance(10, 9), WRONG[0][1])
ROLLS_NEEDED = round(GAMES_NEEDED / DECIDING, -3)


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [*kit.roll_at(92, 38, (2, 3, 4), 46, "plain")]
    shapes += kit.roll_at(92, 92, (1, 4, 5), 46, "you")
    shapes.append(kit.Label(198, 38, "9", size=34, bold=True))
    shapes.append(kit.Label(198, 92, "10", "you", size=34, bold=True))
    return kit.Diagram(
        "Three dice that add up to 9, and three that add up to 10.", 240, 130, shapes
    )


def questions(version: int) -> list[kit.Question]:
    (low, high), total = _VARIANTS[version]
    two, ways = total_ways(dice=2), total_ways()
    outcomes, mirror = sum(ways.values()), min(ways) + max(ways) - total
    return [
        kit.Question(
            f"With two dice, {low} and {high} each have {partition_counts(dice=2)[low]} partitions "
            "(sums, ignoring order). Write them down. Then list every outcome (first die, second "
            "die) for each total. Which total is likelier?",
            f"With the numbers of orderings in brackets, {low} is {opened_in_words(low, 2)}, and "
            f"{high} is {opened_in_words(high, 2)}. So {max(low, high, key=two.__getitem__)} is "
            f"likelier: {max(two[low], two[high])} outcomes against {min(two[low], two[high])}.",
            5,
        ),
        kit.Question(
            f"Now take three dice. List the partitions of {total}. Beside each, write the number "
            "of orders in which it can be rolled.",
            f"{opened_in_words(total)}.",
            4,
        ),
        kit.Question(
            f"How many outcomes do three dice have? What is the chance of a total of {total}?",
            f"6 × 6 × 6 = {outcomes}. The chance is {out_of(total_chance(total), outcomes)} "
            f"({percent(total_chance(total))}).",
        ),
        kit.Question(
            f"Three dice have {sum(partition_counts().values())} partitions in all, so someone "
            f"says that the chance of {total} is {percent(partition_chance(total))}. What have "
            "they assumed, and why is it wrong?",
            "That all partitions are equally likely. One with three different numbers can be "
            "rolled in six orders, one with a pair in three, and a triple in only one.",
        ),
        kit.Question(
            f"Stretch. Opposite faces of a die add up to 7. Use that to find another total that is "
            f"exactly as likely as {total}, with no more counting.",
            f"{mirror}. Turn all three dice over: each outcome that makes {total} becomes one that "
            f"makes {total + mirror} − {total}, and the other way round.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Galileo’s dice",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The dice add up to", "Tally", "Total"],
        rows=["9", "10 (wins)", "Anything else", "9 and 10 together (games)"],
        expect=f"{ROLLS} rolls give {decimal(ROLLS * total_chance(9), 1)} nines and "
        f"{decimal(ROLLS * total_chance(10), 1)} tens on average, so many groups will see 9 ahead. "
        f"It takes about {decimal(ROLLS_NEEDED, 0)} rolls to show the difference reliably. Expect "
        "“too close to call”, and let counting settle it.",
        games={"": round(ROLLS * DECIDING)},
        needed=GAMES_NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool("galileo-pool", "How often did 10 come first?", {"": race_chance(10, 9)}, WRONG)
