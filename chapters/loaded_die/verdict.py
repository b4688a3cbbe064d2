"""The trial of a reader's own die. It offers one test, so that none can be picked afterwards."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, percent, plural
from dicebook.puzzles.loaded_die import chi_square, p_value

from .explorables import LEVEL
from .record import MOST_COUNT, MOST_SIDES, read
from .rules import EVIDENCE, Counts

_FEWEST_EACH = 5
_DOUBT = 0.005  # About as far as the curve strays from the exact chance, near the level.
_CLOSE = (
    "This p-value is an estimate, and too near 5% to be sure which side it falls. Give the die "
    "a second trial, on fresh rolls."
)
_GUILTY = (
    "That is evidence of a bias. But up to one fair die in twenty fails this test, so give it "
    "a second trial, on fresh rolls."
)


def verdict(sides: int, counts: Counts) -> kit.View:
    if len(counts) != sides:
        advice = f"Set Sides to {len(counts)}, or give one count for each face, even if it is 0."
        return [kit.Text(f"That is {len(counts)} counts, for a die with {sides} sides. {advice}")]
    if not (rolls := sum(counts)):
        return [kit.Text("Roll the die first, and count how often each face comes up.")]
    chance, expected = p_value(counts), Fraction(rolls, sides)
    exact = isinstance(chance, Fraction)
    # The curve can underflow to 0, but nothing is impossible for a fair die.
    shown = percent(max(chance, 1e-9))
    stats = [
        kit.Stat("Chi-square", decimal(chi_square(counts)), f"from {plural(rolls, 'roll')}"),
        kit.Stat("p-value", shown, "exact" if exact else "estimated", "exact"),
    ]
    if not exact and abs(float(chance) - float(LEVEL)) < _DOUBT:
        word, summary = "Too close to call", _CLOSE
    elif chance <= LEVEL:
        word, summary = "Suspect", _GUILTY
    else:
        word, summary = "Not proven", _not_proven(counts)
    ticks = [(face, str(face)) for face in range(1, sides + 1, 1 + sides // 13)]
    texts = [f"{count:,}" for count in counts] if sides * len(str(max(counts))) <= 24 else []
    bars = kit.Bars(list(enumerate(counts, 1)), "you", texts=texts)
    chart = kit.Chart(
        summary,
        kit.Axis("Face", (0.4, sides + 0.6), ticks, whole=True),
        kit.Axis("Count", whole=True),
        [bars, kit.Rule(expected, "exact", "Expected")],
        height=180,
    )
    return [kit.Stats([*stats, kit.Stat("Verdict", word, "at the 5% level", "you")]), chart]


def _not_proven(counts: Counts) -> str:
    rolls, sides = sum(counts), len(counts)
    band = kit.chance_estimate(max(counts), rolls).interval
    if band is None or rolls < _FEWEST_EACH * sides:
        return f"So few rolls can hide a large bias. Start again, with {10 * sides} or more."
    return (
        f"That does not show that it is fair. A face could still have a chance as high as "
        f"{percent(band[1], 1)}, in place of {percent(Fraction(1, sides), 1)}."
    )


VERDICT = kit.Recorder(
    "loaded-die-verdict",
    "Try your own die",
    [
        kit.Slider("sides", "Sides", 6, 2, MOST_SIDES),
        kit.Numbers("counts", "The count of each face", EVIDENCE, 0, MOST_COUNT, 2, MOST_SIDES),
    ],
    verdict,
    "Is your die suspect? If not, how large a bias could it still be hiding?",
    read,
)
