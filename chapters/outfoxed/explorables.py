"""Change the dice, the rolls and the faces."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate

from dicebook import parts as kit
from dicebook.formats import listed, percent, plural
from dicebook.puzzles import outfoxed

_MOST_ROLLS = 7
_SOME_DICE = (1, 2, 3, 5, 10, 20, 50)
_MOST_PAW_DICE = 12


def turn(dice: int, rolls: int, hits: int) -> kit.View:
    faces = (0,) * (6 - hits) + (1,) * hits
    chance = outfoxed.success_chance(dice=dice, rolls=rolls, faces=faces)
    at_once = outfoxed.all_at_once_chance(dice=dice, rolls=rolls, faces=faces)
    by_leaves = outfoxed.leaf_count_chance(dice=dice, rolls=rolls)
    stats = [
        kit.Stat.chance("Chance of success", chance, "exact"),
        kit.Stat.chance("“All at once” says", at_once, "wrong"),
        kit.Stat.chance("Counting leaves says", by_leaves, "wrong"),
    ]
    return [kit.Stats(stats), _heat(dice, rolls, faces)]


def _heat(dice: int, rolls: int, faces: outfoxed.Faces) -> kit.Heat:
    nearest = min(_SOME_DICE, key=lambda count: abs(count - dice))
    columns = [dice if count == nearest else count for count in _SOME_DICE]
    rows = range(1, _MOST_ROLLS + 1)
    grid = [[outfoxed.success_chance(dice=d, rolls=r, faces=faces) for d in columns] for r in rows]
    return kit.Heat(
        "More dice pull the chance down, and more rolls win it back.",
        row_label="Rolls",
        rows=[str(row) for row in rows],
        column_label="Dice",
        columns=[str(column) for column in columns],
        shades=grid,
        texts=[[percent(chance, 0) for chance in row] for row in grid],
        marked=[(rolls - 1, columns.index(dice))],
    )


def median(chances: Mapping[int, Fraction]) -> int:
    running = zip(chances, accumulate(chances.values()), strict=True)
    return next(paws for paws, so_far in running if 2 * so_far >= 1)


def highest(values: Mapping[int, Fraction]) -> list[int]:
    """Every key that ties for the highest value."""
    top = max(values.values())
    return [key for key, value in values.items() if value == top]


def paws(dice: int, rolls: int, faces: outfoxed.Faces, turns: str) -> kit.View:
    if not any(faces):
        raise ValueError("Give at least one face a paw, or no turn can succeed.")
    if turns == "all":
        chances = outfoxed.paws_per_turn(dice=dice, rolls=rolls, faces=faces)
    else:
        chances = outfoxed.paws_given_success(dice=dice, faces=faces)
    mean = sum((total * chance for total, chance in chances.items()), Fraction(0))
    stats = [
        kit.Stat.number("Mean paws", mean, "exact"),
        kit.Stat("Median", str(median(chances)), "the middle turn"),
        kit.Stat("Mode", listed(highest(chances)), "the commonest turn"),
    ]
    which = "Over all turns" if turns == "all" else "When a turn succeeds"
    spread = kit.Chart(
        f"{which}, the likeliest number of paws is {listed(highest(chances), 'or')}.",
        kit.Axis("Paws", (-0.6, max(chances) + 0.6), whole=True),
        kit.Axis("Chance", percent=True),
        [kit.Bars(list(chances.items()), "exact")],
        height=220,
    )
    return [kit.Stats(stats), kit.Row([[spread], [_by_dice(dice, rolls, faces)]])]


def _by_dice(dice: int, rolls: int, faces: outfoxed.Faces) -> kit.Chart:
    counts = range(1, _MOST_PAW_DICE + 1)
    means = {n: outfoxed.expected_paws(dice=n, rolls=rolls, faces=faces) for n in counts}
    best = highest(means)
    if best == [_MOST_PAW_DICE]:
        point = f"are still rising at {_MOST_PAW_DICE} dice"
    else:
        point = f"peak at {listed(best)} {'die' if best == [1] else 'dice'}"
    return kit.Chart(
        f"With {plural(rolls, 'roll')}, and counting failures, paws per turn {point}.",
        kit.Axis("Dice", whole=True),
        kit.Axis("Mean paws over all turns"),
        [
            kit.Line(list(means.items()), "exact", dots=True),
            kit.Dots([(dice, means[dice])], "you", radius=7),
        ],
        height=220,
    )


TURN = kit.Explorable(
    "outfoxed-turn",
    "Any dice, any rolls",
    [
        kit.Slider("dice", "Dice", 3, 1, _SOME_DICE[-1]),
        kit.Slider("rolls", "Rolls", 3, 1, _MOST_ROLLS),
        kit.Slider("hits", "Faces with paws", 3, 1, 5),
    ],
    turn,
    "With three rolls, how many dice can you take on and still succeed at least half of the time? "
    "How many with four rolls, and with five?",
)

PAWS = kit.Explorable(
    "outfoxed-paws",
    "How far do you move?",
    [
        kit.Slider("dice", "Dice", 3, 1, _MOST_PAW_DICE),
        kit.Slider("rolls", "Rolls", 3, 1, 6),
        kit.Numbers("faces", "Faces (0 is an eye)", outfoxed.PAWS, 0, 5, 2, 12),
        kit.Choice(
            "turns", "Count", "success", {"success": "Turns that succeed", "all": "All turns"}
        ),
    ],
    paws,
    "Count all turns, and the commonest result changes. Then add dice: more of them bring more "
    "paws, but fail more often. Why do seven dice tie exactly with eight?",
)
