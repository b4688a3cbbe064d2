"""The wait that is left after a drought, and the size of the sheets' illusion."""

from fractions import Fraction
from functools import lru_cache

from dicebook import parts as kit
from dicebook.formats import percent, plural
from dicebook.puzzles.overdue import drought_chance, mean_sheet_share, pooled_share, wait_chances

from .rules import DROUGHT, SHEET

_SHOWN, _LONGEST = 30, 20


def wait(drought: int) -> kit.View:
    before, now = wait_chances(_SHOWN), wait_chances(_SHOWN, drought)
    first = drought + 1
    summary = f"Before any rolls, the first six is likeliest on roll 1: {percent(now[first])}."
    if drought:
        summary = (
            f"Roll {first} began with a chance of {percent(before[first])}. After "
            f"{plural(drought, 'miss', 'misses')} it has {percent(now[first])}, as roll 1 had."
        )
    chart = kit.Chart(
        summary,
        kit.Axis("The roll that brings the first six", (0.4, _SHOWN + 0.6), whole=True),
        kit.Axis("Chance", (0, Fraction(1, 5)), percent=True),
        [
            kit.Bars(list(before.items()), "faint", "At the start", width=0.9),
            kit.Bars(list(now.items()), "exact", "Now", width=0.5),
        ],
        height=220,
    )
    return [chart]


@lru_cache(maxsize=8)
def _shares(rolls: int, hit: Fraction, method: str) -> dict[int, Fraction]:
    share = pooled_share if method == "pool" else mean_sheet_share
    return {dry: share(rolls, dry, chance=hit) for dry in range(1, min(rolls, _LONGEST + 1))}


def illusion(rolls: int, drought: int, faces: int, method: str) -> kit.View:
    hit = Fraction(faces, 6)
    shares, used = _shares(rolls, hit, method), min(drought, rolls - 1)
    peak = max(shares, key=shares.__getitem__)
    tone: kit.Tone = "exact" if method == "pool" else "wrong"
    name = "Pooled" if method == "pool" else "Average"
    summary = f"On sheets of {rolls} rolls, the highest dot is at a drought of {peak}."
    if method == "pool":
        summary = f"Pooled, the rings give {hit} after every drought."
    cut = ", the longest that fits" * (used < drought)
    stats = [
        kit.Stat(name, percent(shares[used]), f"drought of {used}{cut}", tone),
        kit.Stat("Sheets with a ring", percent(drought_chance(rolls - 1, used, chance=hit))),
    ]
    chart = kit.Chart(
        summary,
        kit.Axis("Misses before a ring", (0, _LONGEST + 1), whole=True),
        kit.Axis("Share of hits", (0, min(Fraction(1), hit + Fraction(1, 3))), percent=True),
        [
            kit.Rule(hit, "faint", f"One roll’s chance: {hit}"),
            kit.Line(list(shares.items()), tone, name, dots=True),
            kit.Dots([(used, shares[used])], "you", radius=7),
        ],
        height=220,
    )
    return [kit.Stats(stats), chart]


WAIT = kit.Explorable(
    "overdue-wait",
    "How much longer?",
    [kit.Slider("drought", "Misses so far", 0, 0, _LONGEST)],
    wait,
    "Let the misses pile up. What changes, and what does not?",
)

ILLUSION = kit.Explorable(
    "overdue-illusion",
    "Design the experiment",
    [
        kit.Slider("rolls", "Rolls on a sheet", SHEET, 3, 100),
        kit.Slider("drought", "Misses before a ring", DROUGHT, 1, _LONGEST),
        kit.Slider("faces", "Faces that count as a hit", 1, 1, 5),
        kit.Choice("method", "Sum up by", "average", {"average": "Averaging", "pool": "Pooling"}),
    ],
    illusion,
    "Do longer sheets help? Why does the longest drought not fool you at all?",
)
