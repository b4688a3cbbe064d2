"""What peeking costs, and what a fair trial misses."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import fraction, percent, plural
from dicebook.puzzles.loaded_die import guilty_count, named_face_chance, peeking_chances
from dicebook.puzzles.pepys import six_chances, win_chance

from .rules import ROLLS

LEVEL = Fraction(1, 20)


def peeking(rolls: int, every: int) -> kit.View:
    convicted = peeking_chances(rolls, every=every)
    once = named_face_chance(rolls, guilty_count(rolls))
    looks = plural(rolls // every, "look")
    stats = [kit.Stat("One look, at the end", percent(once), tone="exact")]
    stats.append(kit.Stat(looks, percent(convicted[rolls]), tone="wrong"))
    chart = kit.Chart(
        f"{looks} in {rolls} rolls will convict {percent(convicted[rolls], 0)} of fair dice.",
        kit.Axis("Rolls so far", (0, rolls), whole=True),
        kit.Axis("Fair dice convicted", (0, Fraction(1, 3)), percent=True),
        [
            kit.Rule(LEVEL, "plain", "The promise"),
            kit.Line(list(convicted.items()), "wrong", "Peeking"),
        ],
        height=220,
    )
    return [kit.Stats(stats), chart]


def catching(weight: int, rolls: int) -> kit.View:
    six, line = Fraction(weight, 60), guilty_count(rolls)
    seen = [point for point in six_chances(rolls, chance=six).items() if point[1] > 1e-4]
    caught = win_chance(line, rolls, chance=six)
    chart = kit.Chart(
        f"It takes {line} sixes to convict. A die whose six has chance {fraction(six)} "
        f"is convicted {percent(caught)} of the time.",
        kit.Axis(f"Sixes in {rolls} rolls", (0, rolls * 0.6), whole=True),
        kit.Axis("Chance", percent=True),
        [
            kit.Bars([point for point in seen if point[0] < line], "faint", "Gets away", width=1),
            kit.Bars([point for point in seen if point[0] >= line], "exact", "Convicted", width=1),
            kit.Rule(line - 0.5, "plain", upright=True),
        ],
        height=220,
    )
    return [chart]


PEEKS = kit.Explorable(
    "loaded-die-peeks",
    "A fair die, tested again and again",
    [
        kit.Slider("rolls", "Most rolls", ROLLS, ROLLS, 600, ROLLS),
        kit.Slider("every", "Rolls between looks", 1, 1, ROLLS),
    ],
    peeking,
    "Does more patience help the fair die? How few looks are enough to break the promise?",
)

CATCHING = kit.Explorable(
    "loaded-die-catching",
    "A loaded die, tested once",
    [
        kit.Slider("weight", "Chance of a six, in 60ths", 15, 10, 20),
        kit.Slider("rolls", "Rolls", ROLLS, ROLLS, 600, 20),
    ],
    catching,
    "How many rolls catch this die four times in five? What if its six has chance 12 in 60?",
)
