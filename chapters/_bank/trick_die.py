"""Tests and false alarms: how rare a thing is counts as much as how good the test is."""

from fractions import Fraction

from dicebook.parts import Blank
from dicebook.parts.bank import Ask, Complete, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import EVERYONE, ONE_PATH, TURNED, added, crowd, multiplied, point, survey, two_stages

_BASE = Turn("That leaves out how common each kind is to begin with.")


@maker(
    "Support",
    "A frequency tree: false alarms",
    spam=(50, 100, 200),
    caught=(80, 90),
    wrong=(2, 4, 6, 10),
)
def spam_filter(spam: int, caught: int, wrong: int) -> Problem:
    real = 1000 - spam
    hits, false = Sum(f"{point(caught)} × {spam}"), Sum(f"{point(wrong)} × {real}")
    a, b = int(hits.value), int(false.value)
    splits = [Blank(a), Blank(spam - a)], [Blank(b), Blank(real - b)]
    return Problem(
        f"Of 1000 emails, {spam} are spam and the rest are real. A filter blocks {caught}% of the "
        f"spam, and {wrong}% of the real emails.",
        [
            Complete(
                "Complete the frequency tree.",
                crowd(1000, ["spam", "real", "blocked", "let in"], [spam, Blank(real)], *splits),
                f"Blocked spam: {hits}. Blocked real emails: {false}. The rest are let in.",
                marks=3,
            ),
            Ask(
                "A blocked email is picked at random. Find the probability that it is spam.",
                f"{a}/{a + b}",
                f"There are {added([a, b])} blocked emails, so it is {{}}.",
                [(point(caught), TURNED), (f"{a}/1000", EVERYONE)],
            ),
        ],
        "Two branches end in “blocked”. Add them.",
    )


@maker(
    "Support", "Both ways round", hit=(8, 9, 12), miss=(1, 2, 3), false=(15, 18, 24), clear=(70, 85)
)
def both_ways(hit: int, miss: int, false: int, clear: int) -> Problem:
    beeps, keys = f"{hit}/{hit + false}", f"{hit}/{hit + miss}"
    return Problem(
        "A scanner should beep when a bag has metal in it. It is tried on some bags.",
        [
            Ask(
                "A bag with metal is picked at random. Find the probability of a beep.",
                keys,
                f"There are {hit + miss} bags with metal, so it is {{}}.",
                [(beeps, TURNED)],
            ),
            Ask(
                "A bag that set off a beep is picked at random. Find the probability that it has "
                "metal in it.",
                beeps,
                f"There are {hit + false} bags that set off a beep, so it is {{}}.",
                [(keys, TURNED)],
            ),
        ],
        "One question is about a row, and the other is about a column.",
        survey(["Metal", "None"], ["Beep", "Quiet"], [hit, miss], [false, clear]),
    )


@maker("Core", "Which machine made it?", old=(10, 20, 30, 40), a=(10, 15, 20), b=(2, 4, 5))
def machines(old: int, a: int, b: int) -> Problem:
    paths = [multiplied([point(old), point(a)]), multiplied([point(100 - old), point(b)])]
    faulty = added([path.result for path in paths])
    first, *seconds = ((point(each), Blank(point(100 - each))) for each in (old, a, b))
    names = ["old", "new", "faulty", "sound"]
    return Problem(
        f"An old machine makes {old}% of a factory’s bolts, and a new one makes the rest. Of the "
        f"old machine’s bolts, {a}% are faulty. Of the new machine’s, {b}% are.",
        [
            Complete(
                "Complete the tree diagram.",
                two_stages(["Machine", "Bolt"], names, first, *seconds),
                "Each pair of branches adds up to 1.",
                marks=1,
            ),
            Ask(
                "A bolt is picked at random, and is faulty. Find the probability that the old "
                "machine made it.",
                Sum(f"{paths[0].result} ÷ {faulty.result}"),
                f"Old and faulty is {paths[0]}. New and faulty is {paths[1]}. So P(faulty) = "
                f"{faulty}, and P(old | faulty) = {{}}.",
                [(point(a), TURNED), (paths[0].result, EVERYONE), (f"{a}/{a + b}", _BASE)],
                marks=4,
            ),
        ],
        "Keep the two paths that end in “faulty”. What share of them is the old machine’s?",
    )


@maker(
    "Core",
    "Find the mistake: a positive test",
    ill=(20, 50, 100),
    found=(80, 90),
    false=(10, 20),
    slip=(1, 2, 3),
)
def slip_positive(ill: int, found: int, false: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        true = Sum(f"{point(found)} × {1000 if slip == 1 else ill}")
        yield f"Trees with it that test positive = {true}", _BASE
        wrong = Sum(f"{point(false)} × {1000 if slip == 2 else 1000 - ill}")
        yield (
            f"Healthy trees that test positive = {wrong}",
            "That is a share of all the trees. Take it of the healthy ones.",
        )
        below = ill if slip == 3 else f"({true.result} + {wrong.result})"
        yield f"Probability = {Sum(f'{true.result} ÷ {below}')}", TURNED

    return find_the_slip(
        f"Of 1000 trees, {ill} have a disease. A test is positive for {found}% of the trees that "
        f"have it, and for {false}% of the healthy ones.",
        "the probability that a tree with a positive test has the disease",
        working,
        slip,
    )


@maker("Stretch", "A second test", rare=(2, 5, 10, 20), found=(80, 90), false=(10, 20, 30))
def second_test(rare: int, found: int, false: int) -> Problem:
    def paths(tests: int) -> tuple[str, Sum]:
        fake = multiplied([point(rare), *[point(found)] * tests])
        real = multiplied([point(100 - rare), *[point(false)] * tests])
        told = f"The path for a fake is {fake}. For a real note it is {real}. So it is {{}}."
        return told, Sum(f"{fake.result} ÷ ({fake.result} + {real.result})")

    (first, once), (second, twice) = paths(1), paths(2)
    return Problem(
        f"In a pile of banknotes, {rare}% are fake. A machine rejects a fake with probability "
        f"{point(found)}, and a real note with probability {point(false)}. Tests of the same note "
        "are independent. A note is picked at random.",
        [
            Ask(
                "It is tested once, and rejected. Find the probability that it is fake.",
                once,
                first,
                [(point(found), TURNED), (f"{found}/{found + false}", _BASE)],
                marks=3,
            ),
            Ask(
                "It is tested twice, and rejected twice. Find the probability that it is fake.",
                twice,
                second,
                [(once.result, "That uses only the first test.")],
                marks=3,
            ),
        ],
        "Compare the path for a fake with the path for a real note.",
    )


@maker("Stretch", "How much evidence is enough?", fair=(3, 5, 9, 19, 49, 99), sure=(50, 75, 90, 95))
def enough_heads(fair: int, sure: int) -> Problem:
    heads = next(n for n in range(20) if Fraction(2**n, 2**n + fair) > Fraction(sure, 100))
    before, after = (f"{2**n}/{2**n + fair}" for n in (heads - 1, heads))
    return Problem(
        f"A jar holds {fair} fair coins, and one with a head on both sides. A coin is taken at "
        "random, and thrown again and again. It keeps landing heads.",
        [
            Ask(
                "Find the smallest number of heads in a row that makes the probability of the "
                f"two-headed coin more than {sure}%.",
                heads,
                f"The odds on it start at 1 to {fair}, and each head doubles them. One head "
                f"sooner, the probability is {before}. It reaches {after} after {{}} heads.",
                [
                    (
                        next(n for n in range(20) if 1 - Fraction(1, 2**n) > Fraction(sure, 100)),
                        Turn("That goes only by how rarely a fair coin does it.", TURNED.flaw),
                    )
                ],
                marks=4,
            ),
        ],
        "Each head is twice as likely from the two-headed coin as from a fair one.",
    )


@maker(
    "Stretch",
    "How common is it really?",
    found=(80, 90),
    false=(5, 10, 20),
    share=(4, 10, 20, 30, 40),
)
def true_share(found: int, false: int, share: int) -> Problem:
    seen = added([f"{point(share)} × {point(found)}", f"{point(100 - share)} × {point(false)}"])
    gap = point(found - false)
    return Problem(
        f"A test is positive for {found}% of the sheep that carry a virus, and for {false}% of "
        f"those that do not. A sheep picked at random tests positive with probability "
        f"{seen.result}.",
        [
            Ask(
                "Find the probability that a sheep picked at random carries the virus.",
                Sum(f"({seen.result} − {point(false)}) ÷ {gap}"),
                f"Call it x. Two paths are positive, so {point(found)}x + {point(false)} × (1 − x) "
                f"= {seen.result}. Then {point(false)} + {gap}x = {seen.result}, and x = {{}}.",
                [
                    (seen.result, "That takes every result as true. Some are false alarms."),
                    (Sum(f"{seen.result} ÷ {point(found)}"), ONE_PATH),
                ],
                marks=4,
            ),
        ],
        "Draw a tree with x on its first branch.",
    )
