"""Conditional probability by counting: cross out whatever does not fit the news."""

from itertools import product

from dicebook.formats import listed
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import EVERYONE, TURNED, added, grid, hoops, multiplied, point, rest, survey

_NAMED = Turn(
    "That is for news of one named try. “At least one” may be either.", "at-least-one-six-flaw"
)


@maker("Support", "A card, and a clue", cards=(10, 12, 14, 16, 20), above=(3, 4, 5, 6, 7))
def card_clue(cards: int, above: int) -> Problem:
    evens = range(2, cards + 1, 2)
    wanted = [n for n in evens if n > above]
    return Problem(
        f"Cards are numbered 1 to {cards}. A friend picks one at random. You ask whether it is "
        "even, and it is.",
        [
            Ask(
                "How many of the cards could it be?",
                len(evens),
                "Only the even ones are left, and there are {}.",
                [(cards, EVERYONE)],
                marks=1,
            ),
            Ask(
                f"Find the probability that its number is more than {above}.",
                f"{len(wanted)}/{len(evens)}",
                f"Of the even cards, that leaves {listed(wanted)}. So it is {{}}.",
                [(f"{len(wanted)}/{cards}", EVERYONE)],
            ),
        ],
        "List the cards, and cross out the odd ones.",
    )


@maker("Support", "One row of a table", a=(12, 15, 18), b=(7, 10, 14), c=(5, 9, 11), d=(16, 20))
def one_row(a: int, b: int, c: int, d: int) -> Problem:
    total = a + b + c + d
    return Problem(
        "Some adults and children were asked whether they can swim.",
        [
            Ask(
                "One of them is picked at random. Find the probability that it is a child who "
                "can swim.",
                f"{a}/{total}",
                f"That is {a} of all {total}, so it is {{}}.",
                [(f"{a}/{a + b}", "That is out of the children. Anyone could be picked.")],
                marks=1,
            ),
            Ask(
                "One of the children is picked at random. Find the probability that they can swim.",
                f"{a}/{a + b}",
                f"Only the {a + b} children count now, so it is {{}}.",
                [(f"{a}/{total}", EVERYONE), (f"{a}/{a + c}", TURNED)],
            ),
        ],
        "Who could be picked? That total goes below the line.",
        survey(["Child", "Adult"], ["Can", "Cannot"], [a, b], [c, d]),
    )


@maker("Core", "Cross out a sample space", red=(3, 4), blue=(4, 5), seen=(2, 3), least=(5, 6, 7))
def crossed_grid(red: int, blue: int, seen: int, least: int) -> Problem | None:
    rows, columns = range(1, red + 1), range(1, blue + 1)
    left = [sum(pair) for pair in product(rows, columns) if seen in pair]
    ways = sum(total >= least for total in left)
    if not ways:
        return None
    return Problem(
        f"A fair red spinner is numbered 1 to {red}, and a fair blue one 1 to {blue}. Both are "
        "spun, and the numbers are added.",
        [
            Complete(
                "Complete the table of totals.",
                grid(["Red", "Blue"], rows, columns, int.__add__),
                "Each cell is the red number added to the blue number.",
            ),
            Ask(
                f"Given that at least one spinner shows {seen}, find the probability that the "
                f"total is {least} or more.",
                f"{ways}/{len(left)}",
                f"That row and that column hold {Sum(f'{blue} + {red} − 1')} cells. The total is "
                f"high enough in {ways} of them, so it is {{}}.",
                [(f"{ways}/{red * blue}", EVERYONE)],
                marks=3,
            ),
        ],
        "Keep one row and one column. Count the cell where they cross only once.",
    )


@maker(
    "Core", "“Given” in a Venn diagram", a=(7, 9, 12), both=(3, 4, 6), b=(5, 8, 11), none=(10, 13)
)
def given_venn(a: int, both: int, b: int, none: int) -> Problem:
    total = a + both + b + none
    return Problem(
        "The Venn diagram shows how many students sing (A) and how many dance (B). One student is "
        "picked at random.",
        [
            Ask(
                "Find P(A | B), the probability that they sing, given that they dance.",
                f"{both}/{both + b}",
                f"Hoop B holds {added([both, b])}, and {both} of them sing, so it is {{}}.",
                [(f"{both}/{total}", EVERYONE), (f"{both}/{both + a}", TURNED)],
            ),
            Ask(
                "Given that they do at least one of these, find the probability that they do both.",
                f"{both}/{total - none}",
                f"The hoops hold {added([a, both, b])}, so it is {{}}.",
                [(f"{both}/{total}", EVERYONE)],
            ),
        ],
        "Cover up everyone who does not fit what you are given.",
        hoops("sing", "dance", a, both, b, none),
    )


@maker("Stretch", "Two kinds of news", head=(10, 20, 30, 40, 60, 70, 80, 90, 25, 75, 35, 45, 55))
def two_clues(head: int) -> Problem:
    hit = point(head)
    both, some = multiplied([hit, hit]), Sum(f"1 − {rest(hit)}²")
    answer = Sum(f"{both.result} ÷ {some.result}")
    return Problem(
        f"Two seeds are sown. Each grows with probability {hit}, independently.",
        [
            Ask(
                "Given that the first seed grows, find the probability that both grow.",
                hit,
                "Only the second seed is in doubt, so it is {}.",
                [(both, EVERYONE)],
                marks=1,
            ),
            Ask(
                "Given only that at least one grows, find the probability that both grow.",
                answer,
                f"P(both) = {both}, and P(at least one) = {some}. Divide: {{}}.",
                [(hit, _NAMED), (both, EVERYONE)],
                marks=3,
            ),
        ],
        "Draw a tree. Which paths fit each piece of news?",
    )


@maker("Stretch", "The formula for “given”", a=(35, 45, 60), b=(30, 40, 50), both=(10, 15, 20))
def by_formula(a: int, b: int, both: int) -> Problem:
    either = point(a + b - both)
    overlap, only = Sum(f"{point(a)} + {point(b)} − {either}"), Sum(f"{point(a)} − {point(both)}")
    given = Sum(f"{overlap.result} ÷ {point(b)}")
    return Problem(
        f"A and B are events. P(A) = {point(a)}, P(B) = {point(b)} and P(A ∪ B) = {either}.",
        [
            Ask(
                "Find P(A | B).",
                given,
                f"P(A ∩ B) = {overlap}. Divide by P(B): {{}}.",
                [(overlap.result, EVERYONE), (Sum(f"{overlap.result} ÷ {point(a)}"), TURNED)],
                marks=3,
            ),
            Ask(
                "Find P(A | B′).",
                Sum(f"{only.result} ÷ {rest(point(b))}"),
                f"P(A ∩ B′) = {only}. Divide by P(B′): {{}}.",
                [(Sum(f"1 − {given.result}"), "That is P(A′ | B). It is B that does not happen.")],
            ),
        ],
        "P(A | B) = P(A ∩ B) ÷ P(B). A Venn diagram will help.",
    )


@maker(
    "Stretch",
    "Find the mistake: a total, given one die",
    sides=(4, 5, 6, 8, 10, 12),
    slip=(1, 2, 3),
)
def slip_given(sides: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        left = Sum(f"{sides} + {sides}{'' if slip == 1 else ' − 1'}")
        yield (
            f"Outcomes in which a die shows a one = {left}",
            "That counts the double twice. It is just one outcome.",
        )
        ways = 1 if slip == 2 else 2
        yield (
            f"Of these, the number with the right total = {ways}",
            Turn("Either die could be the one that shows 1.", _NAMED.flaw),
        )
        yield f"Probability = {ways}/{sides**2 if slip == 3 else left.result}", EVERYONE

    return find_the_slip(
        f"Two fair dice are each numbered 1 to {sides}. Both are rolled.",
        "the probability of a total of 3, given that at least one die shows 1",
        working,
        slip,
    )
