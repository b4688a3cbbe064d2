"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, out_of, percent
from dicebook.puzzles.horse_race import mean_rolls

from .course import mount
from .makers import ways
from .pictures import blank_scale
from .rules import FAVOURITE, HORSES
from .simulation import CHANCE, CLAIMS

RACES = 4
NEEDED = kit.games_needed(CHANCE, CLAIMS[1][1])
# For versions A, B and C: the blue spinner's sides, a total, the spins, and a pin's landings.
_VARIANTS = ((4, 5, 120, 124), (5, 3, 150, 116), (6, 8, 180, 128))
_RED, _DROPS = 3, 200


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.Path([(8, 122), (232, 122)], "faint"),
        kit.Group(mount(4, running=True), 62, 118, 2.4),
        kit.Group(mount(1, running=True), 172, 118, 2.4),
        kit.DieAt(102, 24, kit.Die(4), 32),
        kit.DieAt(138, 20, kit.Die(6), 32),
    ]
    return kit.Diagram("Two horses gallop under a pair of dice.", 240, 130, shapes)


def _grid(blue: int) -> kit.Figure:
    reds, blues = range(1, _RED + 1), range(1, blue + 1)
    return kit.two_way(
        "The total for each score on the red spinner and the blue.",
        list(map(str, reds)),
        list(map(str, blues)),
        [[r + b if r == 1 and b < 3 else kit.Blank(r + b) for b in blues] for r in reds],
        row_label="Red",
        column_label="Blue",
    )


def questions(version: int) -> list[kit.Question]:
    blue, total, spins, up = _VARIANTS[version]
    outcomes, totals = _RED * blue, _RED + blue - 1
    chance, share = Fraction(len(ways(_RED, blue, total)), outcomes), Fraction(up, _DROPS)
    hit, miss = out_of(chance, outcomes), out_of(1 - chance, outcomes)
    return [
        kit.Question(
            "Two fair spinners are spun, and their scores are added. Complete the sample space.",
            f"There are {_RED} × {blue} = {outcomes} equally likely outcomes.",
            0,
            _grid(blue),
        ),
        kit.Question(
            f"Find the probabilities P({total}), P(not {total}) and P(1). Mark each on the scale.",
            f"{hit}; 1 − {hit} = {miss}; and 0, as that total is impossible.",
            1,
            blank_scale(outcomes),
        ),
        kit.Question(
            f"The spinners are spun {spins} times. How many totals of {total} do you expect?",
            f"{hit} × {spins} = {chance * spins}.",
            2,
        ),
        kit.Question(
            f"Someone says: “There are {totals} totals, so each has probability 1/{totals}.” What "
            "is wrong?",
            "The totals are not equally likely. Some fill more cells of the grid than others.",
            2,
        ),
        kit.Question(
            f"A drawing pin lands point up in {up} of {_DROPS} drops. Estimate the probability "
            "that it lands point up. How could you get a better estimate?",
            f"The relative frequency is {up}/{_DROPS} = {decimal(share)}. Drop it many more times.",
            2,
        ),
        kit.Question(
            "Stretch. A player scores 2 penalties in every 3. Design a simulation, with a die, to "
            "estimate the probability that she scores at least 4 of her next 5.",
            "Let 1 to 4 be a goal. Roll 5 times, and note whether there are at least 4 goals. "
            "Repeat many times, and find the relative frequency.",
            3,
        ),
    ]


LESSON = kit.Lesson(
    title="The horse race",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Horse", *map(str, HORSES)],
        rows=[*(f"Race {n + 1}" for n in range(RACES)), "All moves"],
        expect=f"A race takes about {decimal(mean_rolls(), 0)} rolls. Horse {FAVOURITE} gets "
        f"{percent(CLAIMS[1][1], 0)} of the moves, but wins {percent(CHANCE, 0)} of the races. "
        f"About {NEEDED} races tell those apart.",
        games={"": RACES},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool("horse-race-pool", f"How often did horse {FAVOURITE} win?", {"": CHANCE}, CLAIMS)
