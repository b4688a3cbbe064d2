"""The card, the class experiment and the worksheets."""

from fractions import Fraction
from math import comb

from dicebook import parts as kit
from dicebook.formats import both, percent, power
from dicebook.puzzles.pepys import six_chances, win_chance

from .rules import BETS, EIGHTEEN, SIX
from .simulation import CHANCES

GAMES = 10
ON_THE_NOSE = {bet.name: six_chances(bet.dice)[bet.sixes] for bet in (SIX, EIGHTEEN)}
NEEDED = kit.games_needed(ON_THE_NOSE[SIX.name], ON_THE_NOSE[EIGHTEEN.name], raced=True)
_SIDES = (3, 4, 5)  # For versions A, B and C.


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = []
    for bet, x in zip(BETS, (34, 104, 194), strict=True):
        left = x - 13 * (bet.sixes - 1)
        shapes += [kit.DieAt(left + 26 * i, 52, kit.Die(6, "you"), 25) for i in range(bet.sixes)]
        shapes.append(kit.Label(x, 86, f"from {bet.dice}", size=15))
    return kit.Diagram(
        "One six from six dice, two from twelve, three from eighteen.", 240, 130, shapes
    )


def questions(version: int) -> list[kit.Question]:
    sides = _SIDES[version]
    hit, dice = Fraction(1, sides), 2 * sides
    small, big = win_chance(1, sides, chance=hit), win_chance(2, dice, chance=hit)
    chances = six_chances(dice, chance=hit)
    return [
        kit.Question(
            f"A spinner has {sides} equal parts, and one is gold. What is the chance of at least "
            f"one gold in {sides} spins?",
            f"1 − {power(1 - hit, sides)} = {both(small)}.",
        ),
        kit.Question(
            f"In {dice} spins, what is the chance of no gold? Of exactly one?",
            f"None: {power(1 - hit, dice)} = {percent(chances[0])}. "
            f"One: {dice} × {hit} × {power(1 - hit, dice - 1)} = {percent(chances[1])}.",
            4,
        ),
        kit.Question(
            f"Which is the better bet: at least one gold in {sides} spins, or at least two "
            f"in {dice}?",
            f"The first. The second wins {percent(big)} of the time, against {percent(small)}.",
        ),
        kit.Question(
            f"In how many ways can two golds be placed among {dice} spins? So what is the chance "
            "of exactly two?",
            f"{comb(dice, 2)} ways, so {percent(chances[2])}.",
            4,
        ),
        kit.Question(
            f"Stretch. Roughly what is the chance of at least 1,000 golds in {1000 * sides:,} "
            "spins? Explain without calculating.",
            f"Just over a half (it is {percent(win_chance(1000, 1000 * sides, chance=hit))}). "
            "Landing exactly on the average is rare, and the rest splits almost evenly.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Pepys’s wager",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Dice", "Fewer (tally)", "Exactly (tally)", "More (tally)", "Games"],
        rows=list(ON_THE_NOSE),
        expect=f"Six dice land exactly on their average {percent(ON_THE_NOSE[SIX.name])} of the "
        f"time, and eighteen {percent(ON_THE_NOSE[EIGHTEEN.name])}. About {NEEDED} games show "
        f"that. The wager itself, {percent(CHANCES[SIX])} against {percent(CHANCES[EIGHTEEN])}, "
        "is usually too close for one class to call.",
        games=dict.fromkeys(ON_THE_NOSE, GAMES),
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool("pepys-pool", "Which lands exactly on its average more often?", ON_THE_NOSE)
