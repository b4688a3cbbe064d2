"""Spot both pairs in a long run, wait for them on other dice, and race any two patterns."""

from functools import lru_cache
from itertools import pairwise

from dicebook import parts as kit
from dicebook.formats import listed, percent, plural
from dicebook.puzzles.six_six import appear_chances, expected_rolls, mean_gap, race_chance

from .rules import PAIRS, SIX_FIVE, SIX_SIX, Run, named

_MOST_ROLLS, _POINTS = 18_000, 60
_TONES: tuple[kit.Tone, kit.Tone] = ("sim", "plain")


@lru_cache(maxsize=1)
def _seen_so_far(luck: int) -> list[list[int]]:
    """For each pair, how often it has turned up after every roll of one long run."""
    counts = [[0, 0] for _ in PAIRS]
    for last in pairwise(kit.Roller(f"afternoon {luck}").dice(_MOST_ROLLS)):
        for pair, seen in zip(PAIRS, counts, strict=True):
            seen.append(seen[-1] + (last == pair))
    return counts


def sightings(rolls: int, luck: int) -> kit.View:
    counts, gap = _seen_so_far(luck), mean_gap(SIX_SIX)
    stops = [rolls * point // _POINTS for point in range(_POINTS + 1)]
    marks: list[kit.Mark] = [kit.Line([(0, 0), (rolls, rolls / gap)], "faint", f"One in {gap}")]
    for pair, seen, tone in zip(PAIRS, counts, _TONES, strict=True):
        marks.append(kit.Line([(stop, seen[stop]) for stop in stops], tone, named(pair)))
    totals = (
        f"{named(p)} came {plural(n[rolls], 'time')}" for p, n in zip(PAIRS, counts, strict=True)
    )
    summary = f"In {rolls:,} rolls, {listed(totals)}. One in {gap} would be {rolls / gap}."
    x, y = kit.Axis("Rolls", (0, rolls), whole=True), kit.Axis("Times seen", whole=True)
    return [kit.Chart(summary, x, y, marks, height=220)]


def patience(sides: int, rolls: int) -> kit.View:
    faces, stats = range(1, sides + 1), []
    marks: list[kit.Mark] = [kit.Rule(0.5, "faint")]
    pairs: dict[Run, kit.Tone] = {(sides, sides): "exact", (sides, sides - 1): "plain"}
    ends = []
    for pair, tone in pairs.items():
        chances = appear_chances(pair, rolls, faces=faces)
        wait = expected_rolls(pair, faces=faces)
        stats.append(kit.Stat(f"Wait for {named(pair)}", str(wait), "rolls on average", tone))
        marks.append(kit.Line(list(enumerate(chances)), tone, named(pair)))
        ends.append(f"{named(pair)} has come {percent(chances[-1], 1)} of the time")
    x, y = (
        kit.Axis("Rolls", (0, rolls), whole=True),
        kit.Axis("Chance by now", (0, 1), percent=True),
    )
    return [
        kit.Stats(stats),
        kit.Chart(f"Within {rolls} rolls, {listed(ends)}.", x, y, marks, height=220),
    ]


def any_race(mine: Run, yours: Run, faces: Run) -> kit.View:
    if missing := sorted({*mine, *yours} - {*faces}):
        raise ValueError(f"This die has no {listed(missing, 'or')}. Change it, or the patterns.")
    waits, firsts = [], []
    for one, other in ((mine, yours), (yours, mine)):
        waits.append(kit.Stat.number(f"Wait for {named(one)}", expected_rolls(one, faces=faces)))
        chance = race_chance(one, other, faces=faces)
        firsts.append(kit.Stat.chance(f"{named(one)} comes first", chance, "exact"))
    if tie := 1 - race_chance(mine, yours, faces=faces) - race_chance(yours, mine, faces=faces):
        firsts.append(kit.Stat.chance("Both on the same roll", tie))
    return [
        kit.Text("On a die each:"),
        kit.Stats(waits),
        kit.Text("On one shared die:"),
        kit.Stats(firsts),
    ]


SIGHTINGS = kit.Explorable(
    "six-six-sightings",
    "One die, all afternoon",
    [
        kit.Slider("rolls", "Rolls", 3600, 360, _MOST_ROLLS, 360),
        kit.Slider("luck", "Another run", 1, 1, 10),
    ],
    sightings,
    "Does either pair keep its lead, from one run to another?",
)

PATIENCE = kit.Explorable(
    "six-six-patience",
    "Has it come yet?",
    [kit.Slider("sides", "Sides on the die", 6, 2, 12), kit.Slider("rolls", "Rolls", 60, 2, 200)],
    patience,
    "By which roll are half of the waits over? On which die does the double lag furthest behind?",
)

ANY_RACE = kit.Explorable(
    "six-six-any-race",
    "Any two patterns",
    [
        kit.Numbers("mine", "My pattern", SIX_FIVE[::-1], 1, 20, 1, 6, run=True),
        kit.Numbers("yours", "Your pattern", SIX_SIX, 1, 20, 1, 6, run=True),
        kit.Numbers("faces", "Faces of the die", (1, 2, 3, 4, 5, 6), 1, 20, 2, 20),
    ],
    any_race,
    "Which pattern of three does best against 6, 6, 6? Which does best against that one?",
)
