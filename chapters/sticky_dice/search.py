"""Search for a die that is worth more than a top face."""

from dicebook import parts as kit
from dicebook.formats import decimal, plural, scientific
from dicebook.puzzles.sticky_dice import Point, Policy

from . import steps

# Curves are found, and kept, this many dice at a time, so most of a drag costs nothing.
_STRIDE = 20
_POLICIES: dict[str, tuple[Policy, str]] = {
    "top": ("freeze sixes", "Keep the top face"),
    "best": ("best", "Best play"),
}


def search(dice: int, sides: int, policy: str, arithmetic: str) -> kit.Work[kit.View]:
    rule, _ = _POLICIES[policy]
    for reach in range(_STRIDE, dice + _STRIDE, _STRIDE):
        curve = steps.points(reach, sides, rule)
        yield min(1, reach / dice) ** 3  # The later dice take by far the longest.
    exact = steps.exact_steps(reach, sides, rule)[: dice + 1] if arithmetic != "floats" else []
    floats = steps.float_steps(reach, sides, rule)[: dice + 1] if arithmetic != "exact" else []
    stats = [_stat("Exact", exact, sides, "exact"), _stat("Floats", floats, sides, "wrong")]
    found = [_finding("Exact fractions", exact), _finding("Floats", floats)]
    summary = " ".join(sentence for sentence in found if sentence)
    chart = steps.step_chart(summary, sides, exact, floats, "Exact")
    return [kit.Stats(stats), chart, _shortfall(curve[: dice + 1], sides)]


def _stat(name: str, found: list[float], sides: int, tone: kit.Tone) -> kit.Stat:
    if not found:
        return kit.Stat(name, "–", "switched off", tone)
    step = found[-1]
    verdict = "more than" if step > 0 else "less than" if step < 0 else "exactly"
    value = ("+" if step > 0 else "") + scientific(step)
    return kit.Stat(name, value, f"die {len(found)} adds {verdict} {sides}", tone)


def _finding(name: str, found: list[float]) -> str:
    if not found:
        return ""
    first = steps.first_above_zero(found)
    if first is None:
        return f"{name} have not gone above zero yet."
    return f"{name} first go above zero at N = {first}."


def _shortfall(curve: list[Point], sides: int) -> kit.Chart:
    last = curve[-1]
    return kit.Chart(
        f"A perfect score with {plural(last.dice, 'die', 'dice')} is {sides * last.dice:,}. "
        f"This policy falls {decimal(last.deficit, 12)} short of it.",
        kit.Axis("Dice, N", (0, steps.MOST_DICE)),
        kit.Axis("Deficit"),
        [
            kit.Line([(point.dice, point.deficit) for point in curve], "exact"),
            kit.Dots([(last.dice, last.deficit)], "you", radius=6),
        ],
        height=160,
    )


SEARCH = kit.Explorable(
    "sticky-dice-search",
    "What does one more die add?",
    [
        kit.Slider("dice", "Dice, N", 140, 1, steps.MOST_DICE),
        kit.Slider("sides", "Sides", 6, 2, 6),
        kit.Choice("policy", "Policy", "top", {key: name for key, (_, name) in _POLICIES.items()}),
        kit.Choice(
            "arithmetic",
            "Arithmetic",
            "both",
            {"floats": "Floats", "exact": "Exact", "both": "Both"},
        ),
    ],
    search,
    "Add dice. Does the exact line stay below zero to the end? Switch to best play: does that "
    "change anything? Then try fewer sides.",
)
