"""The card, the class experiment and the worksheets."""

from fractions import Fraction
from itertools import groupby

from dicebook import parts as kit
from dicebook.formats import decimal, listed, plural
from dicebook.puzzles import ramvok

from . import policies
from .faces import BLANK, brief
from .rules import CLASS_TURNS, SIDES, Policy, full_die

# The experiment: refuse this face, with so many turns to come, in so many games for each pair.
REFUSED, TURNS, GAMES = 5, CLASS_TURNS, 8
PLAN = policies.best_for_turns(full_die(), TURNS)
PRIZES = ramvok.profits_by_turns(full_die(), 0, TURNS)
NEEDED = kit.games_needed(PRIZES[-1], REFUSED, variance=ramvok.prize_variance(full_die(), TURNS))
# Sides, the cost of a turn, and the numbers on two cards, for versions A, B and C.
_VARIANTS = ((8, Fraction(1, 2), (1, 3)), (10, Fraction(1), (2, 5)), (12, Fraction(3, 4), (3, 4)))


def in_words(policy: Policy) -> str:
    sentences = []
    for lowest, group in groupby(enumerate(policy, 1), lambda turn: turn[1]):
        rolls = [roll for roll, _ in group]
        wanted = listed(range(lowest, SIDES + 1), "or")
        take = f"only a {wanted}" if lowest > 1 else "anything"
        sentences.append(f"On roll {listed(rolls, 'or')}, take {take}.")
    return " ".join(sentences)


def card() -> kit.Diagram:
    row = [kit.Die(2), BLANK, kit.Die(4, "you"), kit.Die("?", "faint")]
    dice = [kit.DieAt(36 + 56 * n, 76 - 22 * (n % 2), die, 50) for n, die in enumerate(row)]
    return kit.Diagram("Four dice: a two, a blank, a four, and one still to roll.", 240, 130, dice)


def questions(version: int) -> list[kit.Question]:
    sides, cost, (low, high) = _VARIANTS[version]
    die, middling = full_die(sides), sides // 2 + 1
    _, one, two, three, four = ramvok.profits_by_turns(die, 0, 4)
    best = ramvok.best_game(die, cost)
    games = ramvok.visits(2)
    total = games[1] * (low + high) + games[2] * high
    return [
        kit.Question(
            f"A die is numbered 1 to {sides}. You have two turns. What is the last turn worth on "
            "average? So which first rolls should you take?",
            f"The mean, {brief(one)}. Take {middling} or more.",
        ),
        kit.Question(
            "What is your expected prize with two turns?",
            f"Count each refused face as {brief(one)}: ({middling - 1} × {brief(one)} + "
            f"{sum(die[middling - 1 :])})/{sides} = {brief(two)}.",
        ),
        kit.Question(
            f"With three turns, someone’s first roll is {middling}. They say: “That is above "
            "average, so I’ll take it.” Are they right? What are three turns worth?",
            f"No: the two turns to come are worth {brief(two)}. Count every face below that as "
            f"{brief(two)}, and the average is {brief(three, 4)}.",
            4,
        ),
        kit.Question(
            f"Each turn costs {brief(cost)}, paid in advance. How many should you buy, and what "
            "is your expected profit?",
            f"Turns 1 to 4 add {listed(map(brief, (one, two - one, three - two, four - three)))}. "
            f"Buy {plural(policies.turns_to_buy(best), 'turn')}, for a profit of "
            f"{brief(best.profit, 4)}.",
            4,
        ),
        kit.Question(
            f"Stretch. Two cards, a {low} and a {high}, lie face up. In each round you win the "
            "highest number showing. Then one of the two, picked at random, is turned over. You "
            "stop when both are face down. What is your expected total?",
            f"Call it V. With only the {low} showing, {low} + V/2 is to come; with only the "
            f"{high}, {high} + V/2. So V = {high} + ({low + high} + V)/2, and V = {total}.",
            5,
        ),
    ]


LESSON = kit.Lesson(
    title="Super Ramvok",
    level="A climb",
    card=card,
    experiment=kit.Experiment(
        columns=["Game", "Your rolls", "Prize (score)"],
        rows=[str(game) for game in range(1, GAMES + 1)],
        expect=f"The exact mean prize is {decimal(PRIZES[-1])}, which beats the {REFUSED}. Some "
        f"pairs will average less than {REFUSED}. The class needs about {NEEDED} games in "
        "all to show the gap four times in five.",
        games={"": GAMES},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "super-ramvok-pool",
    f"Was it foolish to refuse a {REFUSED}?",
    {"": PRIZES[-1]},
    [("One average roll", PRIZES[1]), (f"Taking the {REFUSED}", REFUSED)],
    "points",
    scores=(1, SIDES),
)
