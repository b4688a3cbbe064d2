"""Watch bigger throws huddle round a sixth, and rewrite the wager."""

from fractions import Fraction
from functools import cache

from dicebook import parts as kit
from dicebook.formats import fraction, percent
from dicebook.puzzles.pepys import win_chance

from .rules import BATCH, BETS

_THROWS, _MOST_DICE = 100, 600
_FAIR = Fraction(1, 6)
_POINTS = 20


@cache
def _sixes_in_batch(luck: int, batch: int) -> list[int]:
    """Each throw's sixes. Dice are added to a throw in batches, so that a drag moves smoothly."""
    roller = kit.Roller(f"hundred {luck} {batch}")
    return [roller.dice(BATCH).count(6) for _ in range(_THROWS)]


def huddle(dice: int, luck: int) -> kit.View:
    batches = [_sixes_in_batch(luck, batch) for batch in range(dice // BATCH)]
    sixes = list(map(sum, zip(*batches, strict=True)))
    shares = [count / dice for count in sixes]
    under = sum(count < len(batches) for count in sixes)
    chart = kit.Chart(
        f"In {_THROWS} throws of {dice} dice, the share of sixes ran from "
        f"{percent(min(shares), 0)} to {percent(max(shares), 0)}. {under} fell under the line.",
        kit.Axis("Throw", (0, _THROWS + 1), whole=True),
        kit.Axis("Share of sixes", (0, Fraction(2, 3)), percent=True),
        [
            kit.Rule(_FAIR, "plain", "One in six"),
            kit.Dots(list(enumerate(shares, 1)), "sim", radius=3),
        ],
        height=240,
    )
    return [chart]


def wagers(weight: int, batch: int, most: int) -> kit.View:
    six = Fraction(weight, 60)
    stops = sorted({1, 2, 3} | {max(1, most * i // _POINTS) for i in range(_POINTS + 1)})
    chances = {sixes: win_chance(sixes, batch * sixes, chance=six) for sixes in stops}
    best = max((bet.sixes for bet in BETS), key=chances.__getitem__)
    stats = [
        kit.Stat(
            f"{sixes} from {batch * sixes} dice",
            percent(chances[sixes]),
            "the best of the three" if sixes == best else "",
            "exact" if sixes == best else "plain",
        )
        for sixes in (bet.sixes for bet in BETS)
    ]
    mean = batch * six
    asked, drift = ("less than", "100%") if mean > 1 else ("more than", "0")
    if mean == 1:
        asked, drift = "exactly", "a half"
    chart = kit.Chart(
        f"A six has chance {fraction(six)}, so each bet asks for {asked} its average. "
        f"In the end, bigger bets head towards {drift}.",
        kit.Axis("Sixes needed", (1, most), whole=True),
        kit.Axis("Chance of a win", (0, 1), percent=True),
        [
            kit.Rule(Fraction(1, 2), "faint", "A half"),
            kit.Line(list(chances.items()), "exact", dots=True),
        ],
        height=220,
    )
    return [kit.Stats(stats), chart]


HUDDLE = kit.Explorable(
    "pepys-huddle",
    "A hundred throws",
    [
        kit.Slider("dice", "Dice in each throw", BATCH, BATCH, _MOST_DICE, BATCH),
        kit.Slider("luck", "Another hundred", 1, 1, 10),
    ],
    huddle,
    "How many dice does it take before no throw is far from the line?",
)

WAGERS = kit.Explorable(
    "pepys-wagers",
    "Rewrite the wager",
    [
        kit.Slider("weight", "Chance of a six, in 60ths", 10, 6, 20),
        kit.Slider("batch", "Dice for each six", BATCH, 2, 12),
        kit.Slider("most", "Most sixes needed", 10, 3, 100),
    ],
    wagers,
    "How little loading makes eighteen dice the best bet? Can twelve ever be the worst?",
)
