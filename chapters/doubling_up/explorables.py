"""Watch one win pay for a losing streak, and compare the three plans."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles.doubling_up import goal_chance

from .rules import FARE, PLANS, POCKET, STAKES

_POINTS = 14
_TONES: dict[str, kit.Tone] = {"timid": "plain", "doubling": "you", "bold": "exact"}


def streak(losses: int) -> kit.View:
    """Every coin is a disc, so that the one left over can be seen."""
    won = 1 << losses
    shapes: list[kit.Shape] = [
        kit.Label(2, 9, f"Lost: {' + '.join(str(1 << n) for n in range(losses))}", anchor="start"),
        kit.Label(2, 85, f"Then won: {won}", anchor="start"),
    ]
    pitch = min(396 / won, 44)
    size = pitch - 1.5

    def coin(place: int, y: float, tone: kit.Tone, *, solid: bool = False) -> kit.Box:
        return kit.Box(2 + pitch * place, y - size / 2, size, size, tone, size, solid=solid)

    for loss in range(losses):
        stake = 1 << loss
        shapes.append(kit.Box(1 + pitch * (stake - 1), 19, pitch * stake - 0.5, 48, "faint", 4))
    for place in range(won - 1):
        shapes += [coin(place, 43, "plain"), coin(place, 119, "plain")]
    shapes.append(coin(won - 1, 119, "you", solid=True))
    end = 2 + pitch * won
    if end < 300:  # A short row leaves room beside its last coin, and none above it.
        shapes.append(kit.Label(end + 6, 119, "1 over", "you", "start", bold=True))
    else:
        shapes.append(kit.Label(end, 85, "1 over", "you", "end", bold=True))
    summary = f"After {plural(losses, 'loss', 'losses')}, one win repays {won - 1} with 1 over."
    return [kit.Diagram(summary, 400, 144, shapes)]


def plans(purse: int, goal: int, wins: int) -> kit.View:
    win, held = Fraction(wins, 36), min(purse, goal - 1)
    stops = sorted({held} | {goal * i // _POINTS for i in range(_POINTS + 1)})
    curves = {
        plan: {coins: goal_chance(coins, goal, plan=plan, chance=win) for coins in stops}
        for plan in PLANS
    }
    best = max(curve[held] for curve in curves.values())
    stats, marks = [], list[kit.Mark]()
    for plan, curve in curves.items():
        note = "none does better" if curve[held] == best else plan
        stats.append(kit.Stat(PLANS[plan], percent(curve[held]), note, _TONES[plan]))
        marks.append(kit.Line(list(curve.items()), _TONES[plan], PLANS[plan]))
        marks.append(kit.Dots([(held, curve[held])], _TONES[plan]))
    summary = "The bet is fair, so every plan has the same chance: the purse over the goal."
    if wins != 18:
        edge, advice = ("The house has", "little") if wins < 18 else ("You have", "much")
        summary = f"{edge} the edge, so it pays to stake as {advice} in all as you can."
    if held < purse:
        summary += f" The purse is cut to {held}, to be short of the goal."
    chart = kit.Chart(
        summary,
        kit.Axis("Coins at the start", (0, goal), whole=True),
        kit.Axis("Chance of the goal", (0, 1), percent=True),
        marks,
        height=220,
    )
    return [kit.Stats(stats), chart]


STREAK = kit.Explorable(
    "doubling-up-streak",
    "One win pays for all",
    [kit.Slider("losses", "Losses before the win", 2, 1, STAKES - 1)],
    streak,
    "Can you find a streak that the win does not repay?",
)

THREE_PLANS = kit.Explorable(
    "doubling-up-plans",
    "Three plans, any table",
    [
        kit.Slider("purse", "Purse", POCKET, 1, 125),
        kit.Slider("goal", "Goal", FARE, 2, 126),
        kit.Slider("wins", "Winning rolls, of 36", 15, 12, 24),
    ],
    plans,
    "When does the plan make no difference? When is one coin at a time the best?",
)
