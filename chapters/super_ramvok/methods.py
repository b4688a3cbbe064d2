"""Explore two slow ways to value a Super game: solve every equation, or sweep through them."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, percent, plural
from dicebook.puzzles import ramvok

from .faces import brief
from .rules import SMALL_COST, SMALL_SIDES, Faces, full_die

_MOST_SWEEPS = 2000
# Evenly spread on a log axis.
_SWEEPS_DRAWN = sorted({round(_MOST_SWEEPS ** (n / 40)) for n in range(41)})


def system(sides: int, cost: Fraction) -> kit.View:
    values = ramvok.state_values(sides, cost)
    total = values[full_die(sides)]
    rows = [
        [
            f"{_name(faces)} = {brief(profit)} + ({' + '.join(map(_name, near))}) / {sides}",
            decimal(values[faces]),
        ]
        for faces, profit, near in reversed(ramvok.equations(sides, cost))
    ]
    stats = [
        kit.Stat.number("The Super game is worth", total, "exact"),
        kit.Stat("Equations", str(len(rows)), "one for each state but the blank die"),
    ]
    tones: list[kit.Tone] = ["plain" if place else "exact" for place in range(len(rows))]
    return [kit.Stats(stats), kit.Table(["Equation", "Solution"], rows, tones, framed=True)]


def _name(faces: Faces) -> str:
    return f"V({''.join(map(str, faces))})" if faces else "0"


def crawl(sides: int, sweeps: int) -> kit.View:
    truth = float(ramvok.super_profit(sides, 1))
    estimates = ramvok.sweep_estimates(sides, 1, sweeps)
    claimed = float(ramvok.claimed_shrink_rate(sides))
    done = [*(n for n in _SWEEPS_DRAWN if n < sweeps), sweeps]
    reached = [(n, estimates[n] / truth) for n in done]
    stats = [
        kit.Stat(
            "The sweeps say", decimal(estimates[-1]), f"after {plural(sweeps, 'sweep')}", "wrong"
        ),
        kit.Stat("The truth", decimal(truth), "at 1 point a turn", "exact"),
        kit.Stat(
            "Error left by a late sweep",
            percent(ramvok.shrink_rate(sides), 4),
            f"the promise was {percent(claimed, 0)}",
        ),
    ]
    if stats[0].value == stats[1].value:
        point = "the estimate has reached the truth, to two decimal places"
    else:
        point = f"the estimate has climbed to {percent(reached[-1][1], 1)} of the truth"
    chart = kit.Chart(
        f"After {plural(sweeps, 'sweep')}, {point}.",
        kit.Axis("Sweeps", (1, _MOST_SWEEPS), log=True),
        kit.Axis("Share of the true value", (0, 1.05), percent=True),
        [
            kit.Rule(1, "exact", "The truth"),
            kit.Line([(n, 1 - claimed**n) for n in _SWEEPS_DRAWN], "faint", "As promised"),
            kit.Line(reached, "wrong", "What happens"),
            kit.Dots(reached[-1:], "wrong", radius=6),
        ],
    )
    return [kit.Stats(stats), chart]


SYSTEM = kit.Explorable(
    "super-ramvok-system",
    "Every equation, solved",
    [
        kit.Slider("sides", "Sides", SMALL_SIDES, 2, 5),
        kit.Slider("cost", "Cost of a turn", SMALL_COST, 0, 5, Fraction(1, 4)),
    ],
    system,
    "Check one line by putting the solutions back into it. Then move each slider. Which one "
    "changes how the equations are joined up?",
)

CRAWL = kit.Explorable(
    "super-ramvok-sweeps",
    "Are we there yet?",
    [
        kit.Slider("sides", "Sides", 8, 3, 20),
        kit.Slider("sweeps", "Sweeps", 200, 10, _MOST_SWEEPS, 10),
    ],
    crawl,
    "How many sweeps does it take to get halfway with 8 sides? With 9, and with 10?",
)
