"""The partitions of 9 and 10, and every outcome of two dice."""

from collections.abc import Iterator, Mapping
from itertools import product

from dicebook import parts as kit
from dicebook.puzzles.galileo import orderings, partitions, total_ways

from .drawing import added
from .rules import BETS, SIDES, Roll

_SMALL_BETS = (2, 3)


def two_lists() -> Iterator[kit.Stage]:
    landed = {total: _some_rolls(total) for total in BETS}
    yield kit.Stage(_lists(landed, "Here are some rolls that make 9, and some that make 10."))
    tidied = {
        total: {key: tuple(sorted(roll)) for key, roll in rolls.items()}
        for total, rolls in landed.items()
    }
    repeats = _lists(tidied, "Now it is plain that some of these are the same sum.")
    yield kit.Stage(repeats, "Put the smallest die first")
    once = {total: {f"{p.faces}": p.faces for p in partitions(total)} for total in BETS}
    counts = " and ".join(f"{len(once[total])} ways to make {total}" for total in BETS)
    yield kit.Stage(
        _lists(once, f"The lists are the same length: {counts}."), "Write each way once"
    )


def _some_rolls(total: int) -> dict[str, Roll]:
    """Every partition in some order, and two of them again. Each is keyed to merge into its own."""
    found = [partition.faces for partition in partitions(total)]
    picks = [(3, 1), (0, -1), (4, 2), (1, 3), (5, -1), (0, 2), (2, 1), (4, -1)]
    return {f"{found[row]}/{order}": orderings(found[row])[order] for row, order in picks}


def _lists(lists: Mapping[int, Mapping[str, Roll]], summary: str) -> kit.View:
    shapes: list[kit.Shape] = []
    for side, (total, rolls) in enumerate(lists.items()):
        x, pitch = 99 + 202 * side, 240 / len(rolls)
        shapes += [
            kit.Box(x - 96, 2, 192, 286, "faint", 12),
            kit.Label(x, 23, f"Ways to make {total}", size=16, bold=True),
        ]
        for row, (key, roll) in enumerate(rolls.items()):
            y = 42 + pitch * (row + 0.5)
            shapes += kit.roll_at(x - 38, y, roll, min(32, pitch - 2), key=key)
            shapes.append(kit.Label(x + 52, y, added(roll), "faint", size=15))
    return [kit.Diagram(summary, 400, 290, shapes)]


def two_dice() -> kit.View:
    faces = range(1, SIDES + 1)
    shapes: list[kit.Shape] = []
    for first, second in product(faces, repeat=2):
        x, y, total = 66 * second - 31, 50 * first - 30, first + second
        tone: kit.Tone = "exact" if total in _SMALL_BETS else "plain"
        shapes += kit.roll_at(x, y, (first, second), 25, tone)
        words: kit.Tone = "exact" if total in _SMALL_BETS else "faint"
        shapes.append(kit.Label(x, y + 21, str(total), words, size=13, bold=total in _SMALL_BETS))
    ways = total_ways(dice=2)
    low, high = _SMALL_BETS
    summary = (
        f"The first die picks the row, and the second the column. Of the {SIDES**2} outcomes, "
        f"a total of {low} has only {ways[low]}, while a total of {high} has {ways[high]}."
    )
    return [kit.Diagram(summary, 400, 302, shapes)]


TWO_LISTS = kit.Stages("galileo-partitions", "Tidy the rolls into lists", two_lists)
TWO_DICE = kit.Picture("galileo-two-dice", two_dice)
