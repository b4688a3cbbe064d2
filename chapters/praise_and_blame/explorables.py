"""The instructor's logbook, a squadron that flies on, and a fair trial of praise."""

from collections import Counter
from functools import cache
from statistics import fmean, pvariance

from dicebook import parts as kit
from dicebook.formats import decimal, fraction
from dicebook.puzzles.praise_and_blame import (
    first_mean,
    halved_variance,
    lasting_share,
    second_mean,
)

from .rules import BAD, GOOD, SCORES, Pilot

_PILOTS, _FLIGHTS = 1200, 8
_TWO_FLIGHTS = kit.Axis("Flight", (0.7, 2.3), [(1, "First"), (2, "Second")])


def _signed(change: kit.Number) -> str:
    return "+" * (change > 0) + decimal(change)


def logbook(praise: int, scold: int) -> kit.View:
    groups: list[tuple[str, range, kit.Tone]] = [
        ("Praised", range(praise, SCORES.stop), "you"),
        ("Scolded", range(SCORES.start, scold + 1), "plain"),
    ]
    marks: list[kit.Mark] = []
    changes = []
    for name, scores, tone in groups:
        points = [(1, first_mean(scores)), (2, second_mean(scores))]
        marks.append(kit.Line(points, tone, name, dots=True))
        marks += [kit.Note(flight, mean, decimal(mean), tone) for flight, mean in points]
        changes.append(decimal(abs(points[1][1] - points[0][1])))
    summary = "The praised lose {} points on average, and the scolded gain {}.".format(*changes)
    return [kit.Chart(summary, _TWO_FLIGHTS, kit.Axis("Average score", (1, 14), whole=True), marks)]


@cache
def _squadron() -> list[list[int]]:
    roller = kit.Roller("squadron")
    return [Pilot(roller.die()).fly(roller, _FLIGHTS).scores for _ in range(_PILOTS)]


def flying_on(flight: int) -> kit.View:
    everyone = [scores[flight - 1] for scores in _squadron()]
    stars = [scores[flight - 1] for scores in _squadron() if scores[0] in GOOD]
    stats = [
        kit.Stat("Variance, by halving", decimal(halved_variance(flight)), tone="wrong"),
        kit.Stat("Variance, as flown", decimal(pvariance(everyone)), tone="sim"),
    ]
    chart = kit.Chart(
        f"This time, {sum(score in GOOD for score in everyone)} of {_PILOTS:,} pilots "
        f"score {GOOD.start} or more. The first flight’s stars average {decimal(fmean(stars), 1)}.",
        kit.Axis("Score", (1, 13), whole=True),
        kit.Axis("Pilots", (0, _PILOTS // 5), whole=True),
        [
            kit.Bars(sorted(Counter(everyone).items()), "sim", "Everyone"),
            kit.Bars(sorted(Counter(stars).items()), "you", "The first flight’s stars", width=0.45),
        ],
        height=220,
    )
    return [kit.Stats(stats), chart]


def trial(effect: int, talent: int, luck: int) -> kit.View:
    top = 6 * (talent + luck)
    stars = range(5 * (talent + luck), top + 1)
    before = first_mean(stars, talent=talent, luck=luck)
    silent = second_mean(stars, talent=talent, luck=luck)
    praised = second_mean(stars, talent=talent, luck=luck, effect=effect)
    stats = [
        kit.Stat("Against their first flight", _signed(praised - before), tone="wrong"),
        kit.Stat("Against the control group", _signed(praised - silent), tone="exact"),
    ]
    chart = kit.Chart(
        f"The stars scored {stars.start} or more. Left alone, they keep "
        f"{fraction(lasting_share(talent=talent, luck=luck))} of their lead.",
        _TWO_FLIGHTS,
        kit.Axis("Average score", (top // 2 - 3, top + 3), whole=True),
        [
            kit.Line([(1, before), (2, praised)], "you", "Praised", dots=True),
            kit.Line([(1, before), (2, silent)], "plain", "Left alone", dots=True),
        ],
        height=220,
    )
    return [kit.Stats(stats), chart]


LOGBOOK = kit.Explorable(
    "praise-and-blame-logbook",
    "The logbook",
    [
        kit.Slider("praise", "Praise from", GOOD.start, 8, 12),
        kit.Slider("scold", "Scold up to", BAD[-1], 2, 6),
    ],
    logbook,
    "Can you find any rule under which the praised improve?",
)

FLYING_ON = kit.Explorable(
    "praise-and-blame-flying-on",
    "Keep them flying",
    [kit.Slider("flight", "Flight", 1, 1, _FLIGHTS)],
    flying_on,
    "Does the heap narrow? Do the stars go on sinking after the second flight?",
)

TRIAL = kit.Explorable(
    "praise-and-blame-trial",
    "A fair trial of praise",
    [
        kit.Slider("effect", "Points that praise adds", 1, -3, 3),
        kit.Slider("talent", "Talent dice", 1, 1, 6),
        kit.Slider("luck", "Luck dice", 1, 0, 6),
    ],
    trial,
    "How much must praise add before the praised improve? When do the two numbers agree?",
)
