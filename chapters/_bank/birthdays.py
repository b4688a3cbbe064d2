"""Coincidences: counting pairs, and a match by way of “all different”."""

from fractions import Fraction
from math import perm

from dicebook import parts as kit
from dicebook.formats import decimal
from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ALL_ALIKE, ONE_ORDER, OPPOSITE, added, multiplied, point, row_table

_MINE = Turn(
    "That compares everyone with just one person. Any two may match.", "birthdays-flaw-mine"
)
_NAMED = Turn("That is a match on one named choice. A match on any of them will do.")
_TWICE = Turn("That counts each pair twice. A with B is the same pair as B with A.")


def _apart(people: int, choices: int) -> Sum:
    """Each person after the first misses all those before."""
    terms = [f"{choices - taken}/{choices}" for taken in range(1, people)]
    return multiplied(terms, choices ** (people - 1))


@maker("Support", "Do two choices match?", flavours=range(3, 16))
def two_choices(flavours: int) -> Problem:
    return Problem(
        f"A van sells {flavours} flavours of ice cream. Two friends each choose a flavour at "
        "random, independently.",
        [
            Ask(
                "Find the probability that both choose vanilla, which is one of the flavours.",
                multiplied([f"1/{flavours}"] * 2),
                "Vanilla, and vanilla again: {}.",
                [(f"1/{flavours}", "That is the probability for one friend. Both must choose it.")],
            ),
            Ask(
                "Find the probability that both choose the same flavour.",
                f"1/{flavours}",
                "Whatever the first chooses, the second has one way to match it, so it is {}.",
                [(f"1/{flavours**2}", _NAMED)],
                marks=1,
            ),
        ],
        "For a match, it does not matter what the first friend chooses.",
    )


@maker("Support", "A tree for three different numbers", sectors=range(4, 17))
def three_spins(sectors: int) -> Problem:
    new = Blank(f"{sectors - 2}/{sectors}", [(f"{sectors - 1}/{sectors}", _MINE)])
    third = [kit.Branch("new", new), kit.Branch("repeat", Blank(f"2/{sectors}"))]
    second = [
        kit.Branch("new", f"{sectors - 1}/{sectors}", third),
        kit.Branch("repeat", Blank(f"1/{sectors}")),
    ]
    return Problem(
        f"A fair spinner is numbered 1 to {sectors}. It is spun three times. After the first spin, "
        "each number is either new or a repeat.",
        [
            Complete(
                "Complete the tree diagram.",
                kit.tree("A repeat ends the path.", second, heads=["Second spin", "Third spin"]),
                "The second spin has one number to repeat. If it is new, the third spin has two.",
            ),
            Ask(
                "Find the probability that all three numbers are different.",
                _apart(3, sectors),
                "New, and then new again: {}.",
                [(multiplied([f"{sectors - 1}/{sectors}"] * 2), _MINE)],
            ),
        ],
        "How many numbers have come up already?",
    )


@maker("Core", "How many matching pairs?", people=(6, 9, 10, 12, 15, 16), numbers=(10, 20, 30, 50))
def matching_pairs(people: int, numbers: int) -> Problem:
    pairs = Sum(f"{people} × {people - 1} ÷ 2")
    return Problem(
        f"Each of {people} students picks a whole number from 1 to {numbers} at random, "
        "independently.",
        [
            Ask(
                "How many different pairs of students are there?",
                pairs,
                "Each student pairs with every other, and that counts each pair twice: {}.",
                [(people * (people - 1), _TWICE), (people - 1, _MINE)],
            ),
            Ask(
                "Find the expected number of pairs who pick the same number.",
                Sum(f"{pairs.result} × 1/{numbers}"),
                f"Each pair matches with probability 1/{numbers}, so it is {{}}.",
                [(Sum(f"{people - 1} × 1/{numbers}"), _MINE)],
                asks="number",
            ),
        ],
        "The expected number is the number of pairs times the probability for one pair.",
    )


@maker("Core", "Find the mistake: a shared floor", floors=range(5, 13), slip=(1, 2, 3))
def slip_lift(floors: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        second = f"{1 if slip == 1 else floors - 1}/{floors}"
        yield f"P(the second picks a new floor) = {second}", OPPOSITE
        apart = Sum(f"{second} × {floors - (1 if slip == 2 else 2)}/{floors}", floors**2)
        yield f"P(all three are different) = {apart}", _MINE
        yield (
            "P(at least two the same) = "
            f"{Sum(f'1 − {second if slip == 3 else apart.result}', floors**2)}",
            "That leaves out the third person. Take away “all three are different”.",
        )

    return find_the_slip(
        f"Three people get into a lift. Each picks one of {floors} floors at random, "
        "independently.",
        "the probability that at least two pick the same floor",
        working,
        slip,
    )


@maker(
    "Stretch",
    "How many make a match likely?",
    toys=(4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 18, 20, 24, 25),
)
def enough_packets(toys: int) -> Problem:
    apart = [Fraction(perm(toys, n), toys**n) for n in range(toys + 1)]
    people = next(n for n, chance in enumerate(apart) if chance < Fraction(1, 2))
    terms = [f"{toys - taken}/{toys}" for taken in range(1, people)]
    return Problem(
        f"Each packet of cereal holds one of {toys} different toys. Each toy is equally "
        "likely, whatever is in the other packets.",
        [
            Ask(
                "Find the smallest number of packets for which a repeated toy is more likely than "
                "not.",
                people,
                f"With {people - 1} packets, P(all different) is about "
                f"{decimal(apart[people - 1], 3)}. With {people}, it is {' × '.join(terms)} ≈ "
                f"{decimal(apart[people], 3)}, which is below a half. So it takes {{}}.",
                [
                    (people - 1, "With that many, “all different” is still the more likely."),
                    (toys + 1, "That makes a repeat certain. It is likely much sooner."),
                ],
                marks=4,
            ),
        ],
        "Work out P(all different) for two packets, then three, until it falls below a half.",
    )


@maker("Stretch", "A match on a biased spinner", red=(40, 50, 60, 70), blue=(5, 10, 15, 20, 25))
def uneven(red: int, blue: int) -> Problem:
    chances = [point(each) for each in (red, blue, 100 - red - blue)]
    return Problem(
        "A biased spinner is spun twice.",
        [
            Ask(
                "Find the probability that it lands on the same colour both times.",
                added([f"{chance}²" for chance in chances]),
                "Add the paths for two reds, two blues and two greens: {}. That is more than a "
                "fair spinner’s 1/3.",
                [
                    ("1/3", Turn(ALL_ALIKE, "birthdays-flaw-even")),
                    (Sum(f"{chances[0]}²"), _NAMED),
                ],
                marks=3,
            ),
        ],
        "There are three ways to match.",
        row_table("Colour", ["red", "blue", "green"], "Probability", chances),
    )


@maker("Stretch", "Exactly two the same", titles=range(4, 17))
def just_two(titles: int) -> Problem:
    one = Sum(f"1/{titles} × {titles - 1}/{titles}", titles**2)
    return Problem(
        f"Three students are each given one of {titles} essay titles at random, independently.",
        [
            Ask(
                "Find the probability that exactly two of them get the same title.",
                Sum(f"3 × {one.result}", titles**2),
                f"The second matches the first, and the third does not: {one}. Any of the three "
                "could be the odd one out, so it is {}.",
                [
                    (one, ONE_ORDER),
                    (
                        Sum(f"1 − {_apart(3, titles).result}", titles**2),
                        "That includes all three getting the same title.",
                    ),
                ],
                marks=4,
            ),
        ],
        "Who is the odd one out?",
    )
