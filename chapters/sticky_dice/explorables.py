"""A coach for any roll, and the rules of thumb against best play."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, listed, plural, scientific
from dicebook.puzzles import sticky_dice

from . import policies
from .drawing import split_roll

_MOST_DICE = 30
_MOST_SIDES = 20
_ROW = 46
_RULES: dict[str, tuple[sticky_dice.Policy, str]] = {
    "average": ("above average", "Keep above average"),
    "top": ("freeze sixes", "Keep the top face"),
}


def coach(roll: tuple[int, ...], sides: int) -> kit.View:
    needed = max(sides, *roll)
    options = sticky_dice.choices(roll, sides=needed)
    best = [option for option in options if option.best]
    thumb = options[policies.above_average(roll, needed) - 1]
    most, size = best[0].value, min(34, 200 / len(roll))
    shapes: list[kit.Shape] = []
    for row, option in enumerate(options):
        y = _ROW * (row + 0.5)
        if option.best or option is thumb:
            shapes.append(kit.Box(1, y - 21, 398, 42, "exact" if option.best else "wrong", 8))
        tone: kit.Tone = "exact" if option.best else "plain"
        shapes += split_roll(7, y, option.frozen, option.rerolled, tone, size)
        kept = sum(option.frozen)
        working = f"{kept} + {decimal(option.value - kept, 3)} = {decimal(option.value, 3)}"
        note = "✓ best" if option.best else f"costs {_points(most - option.value)}"
        shapes.append(kit.Label(392, y - 8, working, tone, "end", 15, option.best))
        shapes.append(kit.Label(392, y + 10, note, tone if option.best else "faint", "end"))
    picks = ", or else ".join(f"the {listed(option.frozen)}" for option in best)
    summary = f"Freeze {picks}. Each sum is the frozen dice plus the worth of the rest."
    if not thumb.best:
        summary += " The dashed row keeps whatever is above average."
    if needed > sides:
        summary += f" To show a {needed}, the dice have been given {needed} sides."
    stats = [
        kit.Stat.number("Best play expects", most, "exact", places=3),
        kit.Stat("“Above average” costs", _points(most - thumb.value), "on this roll", "wrong"),
    ]
    return [kit.Stats(stats), kit.Diagram(summary, 400, _ROW * len(options), shapes)]


def _points(gap: Fraction) -> str:
    """A loss, written so that a tiny one is not taken for none."""
    if not gap:
        return "nothing"
    return decimal(gap, 3) if gap >= Fraction(1, 100) else scientific(gap, 1)


def rivals(dice: int, sides: int, policy: str) -> kit.View:
    rule, name = _RULES[policy]
    best = sticky_dice.expected_score(dice, sides=sides)
    score = sides * dice - sticky_dice.deficit(dice, sides=sides, policy=rule)
    stats = [
        kit.Stat("Best play", decimal(best, 3), f"out of {sides * dice}", "exact"),
        kit.Stat(name, decimal(score, 3), f"out of {sides * dice}", "wrong"),
        kit.Stat("The rule costs", _points(best - score), "a game, on average"),
    ]
    least = [(p.dice, p.deficit) for p in sticky_dice.curve(_MOST_DICE, sides=sides)]
    more = [(p.dice, p.deficit) for p in sticky_dice.curve(_MOST_DICE, sides=sides, policy=rule)]
    chart = kit.Chart(
        f"With {plural(dice, 'die', 'dice')}, best play falls {decimal(least[dice][1])} short of a "
        f"perfect score, and the rule falls {decimal(more[dice][1])} short. Lower is better.",
        kit.Axis("Dice", (0, _MOST_DICE), whole=True),
        kit.Axis("Deficit: points short of perfect"),
        [
            kit.Line(least, "exact", "Best play"),
            kit.Line(more, "wrong", name),
            kit.Dots([least[dice], more[dice]], "you", radius=6),
        ],
    )
    return [kit.Stats(stats), chart]


COACH = kit.Explorable(
    "sticky-dice-coach",
    "A coach for any roll",
    [
        kit.Numbers("roll", "Your roll", (6, 5, 4, 1), 1, _MOST_SIDES, 1, 12),
        kit.Slider("sides", "Sides", 6, 2, _MOST_SIDES),
    ],
    coach,
    "Change the 4 to a 5. How many dice should you freeze now? Does it ever pay to freeze a 3 when "
    "you do not have to? Try other numbers of sides. What about a 1?",
)

RIVALS = kit.Explorable(
    "sticky-dice-rivals",
    "Rules of thumb against best play",
    [
        kit.Slider("dice", "Dice", 4, 1, _MOST_DICE),
        kit.Slider("sides", "Sides", 6, 2, _MOST_SIDES),
        kit.Choice("policy", "Rule", "average", {key: name for key, (_, name) in _RULES.items()}),
    ],
    rivals,
    "Which rule is better with three ordinary dice, and which with thirty? What happens to the "
    "deficit of best play between fifteen dice and thirty?",
)
