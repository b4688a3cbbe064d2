"""The card, the class experiment and the worksheets."""

from math import comb, factorial

from dicebook import parts as kit
from dicebook.formats import both, decimal, listed, out_of, percent, power
from dicebook.puzzles.tic_tac_deal import added_triples_chance, win_chance

from .boards import dashed, miniature
from .counting import (
    OUTCOMES,
    WAYS,
    finishers,
    in_order,
    marked_chance,
    roll_chance,
)
from .simulation import WRONG

GAMES = 10
# A line, a number of rolls, and the marks before a last roll, for versions A, B and C.
_VARIANTS = (
    ((5, 7, 9), 6, (3, 4, 7)),
    ((4, 7, 10), 7, (6, 7, 9)),
    ((3, 6, 9), 8, (4, 7, 8)),
)


def card() -> kit.Diagram:
    shapes = [
        *miniature(68, 65, 108, {5, 7}, "you", numbered=True),
        *kit.roll_at(184, 65, (4, 5), 44),
    ]
    return kit.Diagram("A board with 5 and 7 marked, and two dice that make 9.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    line, rolls, marked = _VARIANTS[version]
    needed, ways = finishers(marked), [WAYS[number] for number in line]
    two = line[:2]
    misses = [power(1 - roll_chance(numbers), rolls) for numbers in (two[:1], two[1:], two)]
    chance = marked_chance(line, 3)
    return [
        kit.Question(
            f"Two dice can land in {OUTCOMES} ways. How many of them make each of {listed(line)}?",
            f"{listed(ways)}.",
            2,
        ),
        kit.Question(
            f"What is the chance that three rolls complete the line {dashed(line)}, in any order?",
            f"One order has {' × '.join(map(str, ways))} = {in_order(line)} ways, and there are "
            f"{factorial(3)} orders: {out_of(chance, OUTCOMES**3)} ({percent(chance)}).",
            4,
        ),
        kit.Question(
            f"You have marked {listed(marked)}, and have one roll left. Which numbers would win? "
            "What is your chance?",
            f"{listed(needed, 'or')}: {' + '.join(str(WAYS[number]) for number in needed)} ways, "
            f"so {out_of(roll_chance(needed), OUTCOMES)} ({percent(roll_chance(needed))}).",
        ),
        kit.Question(
            f"Three rolls make a line {percent(win_chance(3))} of the time. Someone says: "
            f"“{rolls} rolls hold {comb(rolls, 3)} sets of three, so I multiply by "
            f"{comb(rolls, 3)}.” Show that they are wrong, and give a game that they count twice.",
            f"They get about {percent(added_triples_chance(rolls), 0)}, which is more than "
            f"certain. (The truth is {percent(win_chance(rolls))}.) A game that starts "
            f"{listed([*line, line[0]])} is counted at least twice.",
            4,
        ),
        kit.Question(
            f"Stretch. In {rolls} rolls, what is the chance that {listed(two)} both come up? "
            f"Start with the chances of no {two[0]}, of no {two[1]}, and of neither.",
            f"1 − {misses[0]} − {misses[1]} + {misses[2]} = {percent(marked_chance(two, rolls))}. "
            "The games with neither were taken off twice, so they are put back once.",
            5,
        ),
    ]


LESSON = kit.Lesson(
    title="Tic-Tac-Deal",
    level="Next steps",
    card=card,
    experiment=kit.Experiment(
        columns=["The game", "Tally", "Total"],
        rows=["A line (wins)", "No line", "All games"],
        expect=f"The exact chance is {both(win_chance(5))}, or {decimal(GAMES * win_chance(5), 1)} "
        f"wins in {GAMES} games on average. The pooled results should rule out the "
        f"{percent(added_triples_chance(5), 0)} that comes from adding triples.",
        games={"": GAMES},
        needed=kit.games_needed(win_chance(5), added_triples_chance(5)),
    ),
    questions=questions,
)

POOL = kit.Pool(
    "tic-tac-deal-pool", "How often did five rolls make a line?", {"": win_chance(5)}, WRONG
)
