"""Count the moves in many rolls, and change the length of the track."""

from fractions import Fraction
from functools import cache

from dicebook import parts as kit
from dicebook.formats import decimal, percent
from dicebook.puzzles import horse_race

from . import rules

_MOST_ROLLS = 3000


@cache
def _totals(luck: int) -> list[int]:
    """One long sitting, so that a drag adds rolls to those already made."""
    roller = kit.Roller(f"moves {luck}")
    return [sum(rules.roll(roller)) for _ in range(_MOST_ROLLS)]


def _horses(last: int) -> kit.Axis:
    ticks = [(horse, str(horse)) for horse in range(1, last + 1, 1 if last <= 12 else 2)]
    return kit.Axis("Horse", (0.4, last + 0.6), ticks)


def moves(rolls: int, luck: int, claim: str) -> kit.View:
    totals = _totals(luck)[:rolls]
    counts = {horse: totals.count(horse) for horse in rules.HORSES}
    tone: kit.Tone = "exact" if claim == "grid" else "wrong"
    expected = {
        horse: rolls
        * (horse_race.move_chance(horse) if claim == "grid" else horse_race.equal_chance())
        for horse in rules.HORSES[1:]
    }
    seven = counts[rules.FAVOURITE]
    chart = kit.Chart(
        f"In {rolls:,} rolls, horse 2 expected about {decimal(expected[2], 0)}, and got "
        f"{counts[2]}. Horse 7 expected about {decimal(expected[7], 0)}, and got {seven}.",
        _horses(12),
        kit.Axis("Moves", (0, max(rolls / 4, *counts.values()) * 1.1), whole=True),
        [
            kit.Bars(list(counts.items()), "sim", "Rolled"),
            kit.Line(list(expected.items()), tone, "Expected", dots=claim == "grid"),
        ],
        height=220,
    )
    stats = [
        kit.Stat("Horse 7’s share", decimal(Fraction(seven, rolls), 3), f"{seven}/{rolls}", "sim"),
        kit.Stat.number("Expected share", expected[7] / rolls, tone, 3),
    ]
    return [kit.Stats(stats), chart]


def track(squares: int, sides: int) -> kit.View:
    wins = horse_race.win_chances(track=squares, sides=sides)
    shares = {horse: horse_race.move_chance(horse, sides=sides) for horse in wins}
    best = sides + 1
    chart = kit.Chart(
        f"Horse {best} gets {percent(shares[best], 0)} of the moves, and wins "
        f"{percent(wins[best], 0)} of the races.",
        _horses(2 * sides),
        kit.Axis("Probability", (0, 0.8 if sides < 6 else 0.6), percent=True),
        [
            kit.Bars(list(wins.items()), "exact", "Wins the race"),
            kit.Line(list(shares.items()), "wrong", "Moves on one roll", dots=True),
        ],
        height=220,
    )
    stats = [
        kit.Stat(f"Horse {best} wins", percent(wins[best], 1), "the favourite", "exact"),
        kit.Stat("Horse 2 wins", f"1 in {_roughly(1 / wins[2])}", "the outsider"),
    ]
    return [kit.Stats(stats), chart]


def _roughly(races: Fraction) -> str:
    for size, name in ((10**12, "trillion"), (10**9, "billion"), (10**6, "million")):
        if races >= size:
            return f"{decimal(races / size, 0)} {name}"
    return decimal(races, 0)


MOVES = kit.Explorable(
    "horse-race-moves",
    "Who gets the moves?",
    [
        kit.Slider("rolls", "Rolls", 330, 10, _MOST_ROLLS, 10),
        kit.Slider("luck", "Try number", 1, 1, 10),
        kit.Choice("claim", "Expect", "equal", {"equal": "Equal shares", "grid": "By counting"}),
    ],
    moves,
    "Is it just luck? Have another try, and then roll far more.",
)
TRACK = kit.Explorable(
    "horse-race-track",
    "Change the track",
    [
        kit.Slider("squares", "Squares to the finish", rules.TRACK, 1, 20),
        kit.Slider("sides", "Sides on each die", 6, 4, 8),
    ],
    track,
    "On which track is the wrong turn right? On which does horse 7 first win half the races?",
)
