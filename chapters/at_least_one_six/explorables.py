"""Bayes' rule, worked for any dice and either way of learning."""

from collections.abc import Iterator
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, fraction, percent
from dicebook.puzzles import at_least_one_six as six

_MOST_DICE = 4
_HEAD, _BODY = 38, 160
_ROLLS, _NEWS, _WEIGHT, _SHARE, _BAR = 156, 196, 282, 298, 100


def bayes(dice: int, sides: int, learned: str) -> kit.View:
    chance = six.all_sixes_chance(learned, dice=dice, sides=sides)
    fresh = six.independent_chance(dice=dice, sides=sides)
    verdict = "right this time" if fresh == chance else f"{decimal(fresh / chance)} times the truth"
    stats = [
        kit.Stat.chance(f"Every die shows {sides}", chance, "exact"),
        kit.Stat("“Put one aside” says", percent(fresh), verdict, "wrong"),
    ]
    return [kit.Stats(stats), _working(dice, sides, learned)]


def _working(dice: int, sides: int, learned: str) -> kit.Diagram:
    lines = six.weighings(learned, dice=dice, sides=sides)
    total = sum((line.weight for line in lines), Fraction(0))
    shapes: list[kit.Shape] = [
        kit.Label(2, 24, "In any order", "faint", "start"),
        kit.Label(_ROLLS, 24, "Rolls", "faint", "end"),
        kit.Label(_NEWS, 9, "Chance", "faint"),
        kit.Label(_NEWS, 24, "of news", "faint"),
        kit.Label(_WEIGHT, 24, "Weight", "faint", "end"),
        kit.Label(_SHARE, 24, "Share", "faint", "start"),
    ]
    for line in lines:
        y = _HEAD + _BODY * (line.sixes + 0.5) / len(lines)
        shapes += _line(line, y, line.weight / total, dice, sides)
    if learned == "asked":
        point = f"A yes treats every roll with a top face ({sides}) alike."
    else:
        point = f"A glimpse favours the rolls with more top faces ({sides})."
    summary = f"{point} The last line has 1 out of a total weight of {decimal(total, 0)}."
    return kit.Diagram(summary, 400, _HEAD + _BODY, shapes)


def _line(
    line: six.Weighing, y: float, share: Fraction, dice: int, sides: int
) -> Iterator[kit.Shape]:
    wanted = line.sixes == dice
    tone: kit.Tone = "exact" if wanted else "plain" if share else "faint"
    for place in range(dice):
        die = (
            kit.Die(sides, "you" if wanted else "exact")
            if place < line.sixes
            else kit.Die(0, "faint")
        )
        yield kit.DieAt(14 + 26 * place, y, die, 25)
    yield kit.Label(_ROLLS, y, f"{line.rolls:,}", tone, "end", 14, wanted)
    yield kit.Label(_NEWS, y, f"× {fraction(line.news)}", tone, "middle", 14, wanted)
    yield kit.Label(_WEIGHT, y, f"= {decimal(line.weight, 0)}", tone, "end", 14, wanted)
    yield kit.Label(_SHARE, y - 5, percent(share), tone, "start", 13, wanted)
    yield kit.Box(_SHARE, y + 4, _BAR * share, 7, "exact", 1, solid=True)


BAYES = kit.Explorable(
    "at-least-one-six-bayes",
    "Weigh the news",
    [
        kit.Slider("dice", "Dice", 2, 2, _MOST_DICE),
        kit.Slider("sides", "Sides", 6, 2, 20),
        kit.Choice(
            "learned",
            "How you learned of it",
            "asked",
            {"asked": "You asked", "glimpsed": "You glimpsed one die"},
        ),
    ],
    bayes,
    "After asking, how many times too big is the wrong answer? Give the dice more and more sides. "
    "What number does it creep towards with two dice, and with three?",
)
