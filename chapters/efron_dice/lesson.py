"""The card, the class experiment and the worksheets."""

from fractions import Fraction
from itertools import groupby

from dicebook import parts as kit
from dicebook.formats import both, decimal, listed, out_of
from dicebook.puzzles import efron_dice as efron

from .odds import BEST_REPLY, beats
from .rules import DICE

GAMES = 36
# In alphabetical order, so that the list does not show who wins.
MATCHES = {
    f"{first} v {second}": beats(first, second)
    for first, second in sorted(sorted(match) for match in BEST_REPLY.items())
}
_LETTERS = "PQR"
# Three dice for each of versions A, B and C.
VARIANTS = (
    ((2, 2, 4, 4, 12, 12), (1, 1, 6, 6, 8, 8), (3, 3, 5, 5, 7, 7)),
    ((1, 4, 4, 4, 4, 4), (2, 2, 2, 5, 5, 5), (3, 3, 3, 3, 3, 9)),
    ((1, 1, 7, 7, 7, 7), (4, 4, 4, 4, 13, 13), (5, 5, 5, 5, 5, 5)),
)


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = []
    for place, (name, faces) in enumerate(DICE.items()):
        x, y = 36 + 56 * place, 48 + 14 * (place % 2)
        shapes += [
            kit.DieAt(x, y, kit.Die(max(faces)), 48),
            kit.Label(x, y + 38, name, "faint", size=14),
        ]
    return kit.Diagram("Four dice, each with a name.", 240, 130, shapes)


def reading(name: str) -> str:
    """How to read an ordinary die as the die called `name`."""
    runs = []
    for face, run in groupby(enumerate(DICE[name], 1), lambda side: side[1]):
        rolls = [roll for roll, _ in run]
        runs.append(f"{rolls[0]}–{rolls[-1]} as {face}")
    return f"For {name}, read {listed(runs)}."


def questions(version: int) -> list[kit.Question]:
    faces = VARIANTS[version]
    table = efron.win_table(faces=faces)
    [richest] = efron.highest_mean_picks(faces=faces)
    reply = efron.best_replies(richest, faces=faces)
    [circle] = efron.circles(faces=faces)
    named = list(zip(_LETTERS, faces, strict=True))
    spelt = listed(f"{letter} ({', '.join(map(str, die))})" for letter, die in named)
    twice = efron.duel(faces[0], faces[1], dice=2)

    def result(first: int, second: int) -> str:
        winner, loser = sorted((first, second), key=lambda die: -table[die][first + second - die])
        return f"{_LETTERS[winner]} beats {_LETTERS[loser]}, {out_of(table[winner][loser], 36)}."

    def totals(place: int) -> str:
        chances = efron.total_chances(faces[place], dice=2)
        return listed(f"{total} ({chance})" for total, chance in chances.items())

    return [
        kit.Question(
            f"Three new dice are {spelt}. Find the mean of each. Which looks best?",
            f"{listed(decimal(mean, 1) for mean in efron.means(faces=faces))}. "
            f"{_LETTERS[richest]} has the highest mean.",
            2,
        ),
        kit.Question(
            "Draw a 6 by 6 grid for P against Q. Which wins more often, and with what chance?",
            result(0, 1),
            6,
        ),
        kit.Question(
            "Do the same for Q against R, and R against P.", f"{result(1, 2)} {result(2, 0)}", 6
        ),
        kit.Question(
            "Your opponent takes the die with the highest mean. Which do you take? Is any first "
            "pick safe?",
            f"{_LETTERS[reply.picks[0]]}, which wins {both(reply.chance)}. None is safe, as they "
            f"form a circle: {' beats '.join(_LETTERS[die] for die in (*circle, circle[0]))}.",
        ),
        kit.Question(
            "Stretch. P and Q are each rolled twice, and the two rolls are added. What is the "
            "chance that P’s total is strictly higher?",
            f"{both(twice.win)}. P’s totals are {totals(0)}. Q’s are {totals(1)}. Multiply for "
            "each pair that P wins, and add.",
            4,
        ),
    ]


LESSON = kit.Lesson(
    title="Efron’s dice",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The die named first", "Tally", "Total"],
        rows=["Won (wins)", "Lost", "All games"],
        expect=f"In {GAMES} games, the die named first averages "
        + listed(f"{GAMES * chance} wins in {match}" for match, chance in MATCHES.items())
        + ". Draw an arrow from each winner to its loser, and the arrows should close up.",
        games=dict.fromkeys(MATCHES, GAMES),
        needed=max(kit.games_needed(chance, Fraction(1, 2)) for chance in MATCHES.values()),
    ),
    questions=questions,
)

POOL = kit.Pool("efron-dice-pool", "How often did the die named first win?", MATCHES)
