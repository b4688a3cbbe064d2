"""Expected values: weigh each prize by its probability, and take off the cost."""

from collections.abc import Sequence

from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ALL_ALIKE, ONE_ORDER, added, multiplied, point, row_table, spinner

_UNWEIGHED = Turn("That is the plain mean. Weigh each value by its probability.", ALL_ALIKE.flaw)


def _weighed(values: Sequence[int], chances: Sequence[str]) -> Sum:
    return added([f"{value} × {chance}" for value, chance in zip(values, chances, strict=True)])


@maker("Support", "A stall’s profit", sectors=(5, 6, 8), prize=(2, 3, 4), wins=(10, 15, 20, 30))
def stall(sectors: int, prize: int, wins: int) -> Problem:
    goes = sectors * wins
    return Problem(
        f"A stall charges £1 for a go on this fair spinner. If it lands on W, the stall pays out "
        f"£{prize}. One day there are {goes} goes.",
        [
            Ask(
                "How many wins would you expect?",
                Sum(f"1/{sectors} × {goes}"),
                "Multiply the probability by the number of goes: {}.",
                [(Sum(f"{goes} ÷ 2"), ALL_ALIKE)],
            ),
            Ask(
                "Find the stall’s expected profit, in pounds.",
                Sum(f"{goes} − {wins} × {prize}"),
                f"It takes £{goes}, and expects to pay for {wins} wins: {{}}.",
                [(wins * prize, "That is what it pays out. Take that from what it takes in.")],
            ),
        ],
        "Profit is the money taken in, less the money paid out.",
        spinner("W" + "L" * (sectors - 1)),
    )


@maker("Support", "An expected score", low=(40, 50, 60), middle=(10, 20, 30), top=(5, 8, 10))
def mean_score(low: int, middle: int, top: int) -> Problem:
    scores, chances = [1, 2, top], [point(each) for each in (low, middle, 100 - low - middle)]
    return Problem(
        "A biased spinner is spun once.",
        [
            Ask(
                "Find the expected score.",
                _weighed(scores, chances),
                "Multiply each score by its probability, and add: {}.",
                [(Sum(f"(1 + 2 + {top}) ÷ 3"), _UNWEIGHED)],
                marks=3,
                asks="number",
            ),
        ],
        "Multiply each score by its probability. The answer need not be a possible score.",
        row_table("Score", scores, "Probability", chances),
    )


@maker("Core", "Complete a table of prizes", star=(10, 20, 30, 40), one=(1, 2, 3), two=(5, 10, 20))
def two_stars(star: int, one: int, two: int) -> Problem:
    hit, miss = point(star), point(100 - star)
    ways = [multiplied(terms) for terms in ([miss, miss], [2, hit, miss], [hit, hit])]
    boxes = [Blank(way.result) for way in ways]
    boxes[1] = Blank(ways[1].result, [(multiplied([hit, miss]).result, ONE_ORDER)])
    return Problem(
        f"A spinner lands on a star with probability {hit}. You spin it twice. You win £{one} for "
        f"exactly one star, £{two} for two stars, and otherwise nothing.",
        [
            Complete(
                "Complete the table.",
                row_table("Stars", ["none", "one", "two"], "Probability", boxes),
                f"None: {ways[0]}. One, in either order: {ways[1]}. Two: {ways[2]}.",
                marks=3,
            ),
            Ask(
                "Find your expected prize, in pounds.",
                _weighed([one, two], [way.result for way in ways[1:]]),
                "Multiply each prize by its probability, and add: {}.",
                [(Sum(f"(0 + {one} + {two}) ÷ 3"), _UNWEIGHED)],
                asks="number",
            ),
        ],
        "One star can come on the first spin or on the second.",
    )


@maker(
    "Core",
    "Find the mistake: an expected loss",
    big=(20, 30, 50),
    small=(4, 5, 10),
    many=(4, 7, 9),
    slip=(1, 2, 3),
)
def slip_raffle(big: int, small: int, many: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        pot = Sum(f"{big} + {small}" if slip == 1 else f"{big} + {many} × {small}")
        yield f"Total of the prizes = {pot}", "That counts only one of the small prizes."
        mean = Sum(f"{pot.result} ÷ {many + 1 if slip == 2 else 100}", decimals=True)
        yield (
            f"Expected prize for a ticket = {mean}",
            "That is the mean for a winning ticket. Share the prizes among all the tickets.",
        )
        loss = Sum(f"2 {'+' if slip == 3 else '−'} {mean.result}")
        yield (
            f"Expected loss = {loss}",
            "A prize makes the loss smaller, so take it from the cost.",
        )

    return find_the_slip(
        f"A raffle sells 100 tickets at £2 each. One ticket wins £{big}, and {many} others win "
        f"£{small} each.",
        "the expected loss on one ticket, in pounds",
        working,
        slip,
    )


@maker("Stretch", "Set the prize", sectors=(3, 4, 5), cost=(20, 30, 50), profit=(4, 5, 10))
def set_prize(sectors: int, cost: int, profit: int) -> Problem:
    win, paid = multiplied([f"1/{sectors}"] * 2), Sum(f"{cost} − {profit}")
    return Problem(
        f"A game costs {cost} tokens. A fair spinner has {sectors} sectors, and one is gold. You "
        "spin it twice, and win a prize if both spins are gold. The stall wants an expected "
        f"profit of {profit} tokens a game.",
        [
            Ask(
                "How many tokens should the prize be?",
                multiplied([paid.result, sectors**2]),
                f"P(win) = {win}. The expected payout must be {paid}, so the prize is {{}}.",
                [
                    (cost * sectors**2, "That makes the game fair, and leaves no profit."),
                    (int(paid.value) * sectors, "That is for one gold. A win needs two."),
                ],
                marks=4,
            ),
        ],
        "What can the stall afford to pay out, on average, in each game?",
    )


@maker(
    "Stretch",
    "Two missing probabilities",
    one=(10, 20, 30),
    top=(4, 5, 6),
    last=(10, 20, 30, 40, 50),
)
def from_the_mean(one: int, top: int, last: int) -> Problem:
    mean, left = point(one + 2 * (100 - one - last) + top * last), point(100 - one)
    least = Sum(f"1 × {point(one)} + 2 × {left}")
    return Problem(
        f"The score on a biased spinner is X. Its expected value is {mean}.",
        [
            Ask(
                f"Find P(X = {top}).",
                Sum(f"({mean} − {least.result}) ÷ {top - 2}"),
                f"Call it x, so the other is {left} − x. Then {point(one)} + 2 × ({left} − x) + "
                f"{top}x = {mean}. So {least.result} + {top - 2}x = {mean}, and x = {{}}.",
                [(Sum(f"{left} ÷ 2"), "That shares what is left equally. Use the expected value.")],
                marks=4,
            ),
        ],
        "The probabilities add up to 1. Write the expected value in terms of one unknown.",
        row_table("Score", [1, 2, top], "Probability", [point(one), "?", "?"]),
    )
