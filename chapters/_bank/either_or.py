"""Venn diagrams, two-way tables, the addition rule, and the test for independence."""

from dicebook import parts as kit
from dicebook.formats import listed
from dicebook.parts import Blank
from dicebook.parts.bank import (
    Ask,
    Choose,
    Complete,
    Lines,
    Problem,
    Sum,
    Turn,
    find_the_slip,
    maker,
)

from .shared import added, hoops, point

_TWICE = Turn("That counts the overlap twice. Take it off once.", "de-mere-flaw")
_WHOLE_HOOP = Turn("That is the whole hoop. Some of them are in the overlap.")
_NO_OVERLAP = Turn("That leaves out the overlap. “Or” includes both.")
_OUTSIDE = Turn("That leaves out those who are outside both hoops.")
_ASSUMED = Turn("That multiplies, but the events are not independent.", "either-or-flaw-multiply")


@maker(
    "Support",
    "Read a Venn diagram",
    cat=range(5, 10),
    both=(2, 3, 4),
    dog=(6, 8, 11),
    none=(4, 7, 10),
)
def read_venn(cat: int, both: int, dog: int, none: int) -> Problem:
    total = cat + both + dog + none
    return Problem(
        f"The Venn diagram shows which of {total} students have a cat (A) or a dog (B). "
        "One student is picked at random.",
        [
            Ask(
                "Find P(A).",
                f"{cat + both}/{total}",
                f"Hoop A holds {added([cat, both])}, so it is {{}}.",
                [(f"{cat}/{total}", "That leaves out the overlap, which is part of A.")],
                marks=1,
            ),
            Ask(
                "Find P(A ∩ B).",
                f"{both}/{total}",
                "A ∩ B is the overlap, so it is {}.",
                [(f"{total - none}/{total}", "That is A ∪ B. The sign ∩ means both.")],
                marks=1,
            ),
            Ask(
                "Find P(A ∪ B).",
                f"{total - none}/{total}",
                f"The two hoops hold {added([cat, both, dog])}, so it is {{}}.",
                [(f"{cat + dog}/{total}", _NO_OVERLAP), (f"{total - none + both}/{total}", _TWICE)],
            ),
        ],
        "∩ means in both hoops. ∪ means in either hoop, or in both.",
        hoops("cat", "dog", cat, both, dog, none),
    )


@maker("Support", "Number cards: one event or another", cards=range(12, 31), step=(3, 5))
def number_cards(cards: int, step: int) -> Problem:
    evens, others, both = cards // 2, cards // step, range(2 * step, cards + 1, 2 * step)
    either = Sum(f"{evens}/{cards} + {others}/{cards} − {len(both)}/{cards}", cards)
    return Problem(
        f"Cards are numbered 1 to {cards}. One is picked at random. A is the event that its "
        f"number is even. B is the event that it is a multiple of {step}.",
        [
            Ask(
                "How many cards are in both A and B?",
                len(both),
                f"Only {listed(both)}.",
                [(others, "That is all of B. Only its even numbers are in A too.")],
                marks=1,
            ),
            Ask(
                "Find P(A ∪ B).",
                either,
                "Add, and take off the overlap: {}.",
                [(f"{evens + others}/{cards}", _TWICE)],
            ),
        ],
        "List the numbers in A and the numbers in B. Which are on both lists?",
    )


@maker(
    "Core",
    "Complete a Venn diagram from a survey",
    total=(50, 60, 80),
    tea=range(24, 33, 2),
    coffee=(17, 21, 23),
    both=(6, 9, 11),
)
def survey_venn(total: int, tea: int, coffee: int, both: int) -> Problem:
    only, other, none = tea - both, coffee - both, total - tea - coffee + both
    boxes = [Blank(only, [(tea, _WHOLE_HOOP)]), Blank(both), Blank(other, [(coffee, _WHOLE_HOOP)])]
    return Problem(
        f"In a survey of {total} adults, {tea} drink tea (A) and {coffee} drink coffee (B). These "
        f"numbers include {both} who drink both. One of the adults is picked at random.",
        [
            Complete(
                "Complete the Venn diagram.",
                hoops("tea", "coffee", *boxes, Blank(none, [(none - both, _TWICE)])),
                f"Start with the {both} in the overlap. Tea only: {Sum(f'{tea} − {both}')}. "
                f"Coffee only: {Sum(f'{coffee} − {both}')}. Neither: "
                f"{Sum(f'{total} − {only} − {both} − {other}')}.",
                marks=3,
            ),
            Ask(
                "Find P(A ∩ B′).",
                f"{only}/{total}",
                "A ∩ B′ is tea but not coffee, so it is {}.",
                [(f"{tea}/{total}", _WHOLE_HOOP), (f"{only}/{total - none}", _OUTSIDE)],
            ),
        ],
        "Fill in the overlap first. B′ means “not B”.",
    )


@maker(
    "Core", "Complete a two-way table", a=(14, 18, 23), b=(9, 12, 16), c=(7, 11, 20), d=(15, 21, 26)
)
def lunch_table(a: int, b: int, c: int, d: int) -> Problem:
    total = a + b + c + d
    cells: list[list[int | Blank]] = [
        [a, Blank(b), a + b],
        [Blank(c), Blank(d), Blank(c + d)],
        [a + c, Blank(b + d), total],
    ]
    table = kit.two_way(
        "Each row and column adds up to its total.",
        ["Junior", "Senior", "Total"],
        ["Hot", "Packed", "Total"],
        cells,
    )
    return Problem(
        f"Each of {total} students has either a hot lunch or a packed lunch. {a + b} are juniors "
        f"and the rest are seniors. {a + c} have a hot lunch, and {a} of those are juniors.",
        [
            Complete(
                "Complete the two-way table.",
                table,
                f"Juniors with a packed lunch: {Sum(f'{a + b} − {a}')}. Seniors with a hot lunch: "
                f"{Sum(f'{a + c} − {a}')}. The rest follow from the totals.",
            ),
            Ask(
                "A student is picked at random. Find the probability that they are a junior, or "
                "have a hot lunch, or both.",
                f"{a + b + c}/{total}",
                f"There are {Sum(f'{a + b} + {a + c} − {a}')} such students, so it is {{}}.",
                [(f"{2 * a + b + c}/{total}", _TWICE), (f"{b + c}/{total}", _NO_OVERLAP)],
            ),
        ],
        "Look for a row or a column with only one gap.",
    )


@maker(
    "Core",
    "Find the mistake: neither event",
    a=(40, 45, 55, 60),
    b=(25, 30, 35),
    both=(5, 10, 20),
    slip=(1, 2, 3),
)
def slip_neither(a: int, b: int, both: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        overlap = Sum(f"{point(a)} × {point(b)}") if slip == 1 else point(both)
        yield f"P(both) = {overlap}", _ASSUMED
        sign = "+" if slip == 2 else "−"
        either = Sum(f"{point(a)} + {point(b)} {sign} {overlap.split()[-1]}")
        yield (
            f"P(at least one) = {either}",
            Turn("The overlap has been counted twice already. Take it off.", _TWICE.flaw),
        )
        none = Sum(f"1 − {overlap.split()[-1] if slip == 3 else either.result}")
        yield (
            f"P(neither) = {none}",
            "That is “not both”. “Neither” is the opposite of “at least one”.",
        )

    return find_the_slip(
        f"On a March day, the probability of wind is {point(a)}, and of rain is {point(b)}. "
        f"The probability of both is {point(both)}.",
        "the probability of neither wind nor rain",
        working,
        slip,
    )


@maker(
    "Stretch", "Are two events independent?", a=(30, 40, 50, 60), b=(20, 40, 50, 70), off=(-5, 0, 4)
)
def independent(a: int, b: int, off: int) -> Problem | None:
    if off and (a + b) // 10 % 2 == (off > 0):
        return None  # So that "yes" is right as often as "no".
    both = Sum(f"{point(a)} + {point(b)} − {point(a + b - a * b // 100 - off)}")
    times = Sum(f"{point(a)} × {point(b)}")
    return Problem(
        f"A and B are events. P(A) = {point(a)}, P(B) = {point(b)} and "
        f"P(A ∪ B) = {point(a + b - a * b // 100 - off)}.",
        [
            Ask(
                "Find P(A ∩ B).",
                both,
                "Rearrange the addition rule: P(A ∩ B) = {}.",
                [(times, _ASSUMED)] if off else [],
            ),
            Choose(
                "Are A and B independent? Show how you know.",
                ["Yes", "No"],
                "No" if off else "Yes",
                f"P(A) × P(B) = {times}, and P(A ∩ B) = {both.result}. These are "
                f"{'not ' * bool(off)}equal.",
                [
                    (
                        "No",
                        "Independent events do overlap. The test is whether P(A ∩ B) = P(A) × "
                        "P(B).",
                    ),
                    ("Yes", Turn("Independence must be tested, and not assumed.", _ASSUMED.flaw)),
                ],
                marks=2,
            ),
        ],
        "P(A ∪ B) = P(A) + P(B) − P(A ∩ B).",
    )


@maker(
    "Stretch",
    "A Venn diagram with three hoops",
    every=(2, 3, 5),
    ab=(4, 6, 7),
    ac=(3, 8),
    bc=(1, 5),
    a=(9, 12, 14),
)
def three_hoops(every: int, ab: int, ac: int, bc: int, a: int) -> Problem:
    b, c, total = a - 3, a + 2, 80
    none = total - every - ab - ac - bc - a - b - c
    pairs = {"AB": ab, "AC": ac, "BC": bc}
    middle = "That includes those who play all three."
    regions = {name: Blank(only, [(only + every, middle)]) for name, only in pairs.items()}
    regions |= {"ABC": Blank(every), "A": Blank(a), "B": Blank(b), "C": Blank(c), "": Blank(none)}
    sports = {"A": "archery", "B": "badminton", "C": "cricket"}
    return Problem(
        f"Of {total} club members, {a + ab + ac + every} do archery (A), {b + ab + bc + every} "
        f"play badminton (B) and {c + ac + bc + every} play cricket (C). {ab + every} are in both "
        f"A and B, {ac + every} in both A and C, and {bc + every} in both B and C. All these "
        f"numbers include the {every} who do all three.",
        [
            Complete(
                "Complete the Venn diagram.",
                kit.venn("A Venn diagram of three sports.", sports, regions),
                f"Work outwards from the {every} in the middle. A and B only: "
                f"{Sum(f'{ab + every} − {every}')}. A only: "
                f"{Sum(f'{a + ab + ac + every} − {ab} − {ac} − {every}')}. The others go the same "
                f"way, and {Sum(f'{total} − {total - none}')} are outside.",
                marks=4,
            ),
            Ask(
                "A member is picked at random. Find the probability that they do exactly two of "
                "the sports.",
                f"{ab + ac + bc}/{total}",
                f"There are {added([ab, ac, bc])} of them, so it is {{}}.",
                [(f"{ab + ac + bc + 3 * every}/{total}", middle)],
            ),
        ],
        "Start in the middle, and work outwards.",
    )


@maker(
    "Stretch",
    "Find the overlap from those in neither",
    total=(30, 32, 36),
    french=range(16, 21),
    german=(11, 13, 14),
    none=(5, 7, 8),
)
def missing_overlap(total: int, french: int, german: int, none: int) -> Problem | None:
    both = Sum(f"{french} + {german} − {total - none}")
    if both.value < 2:
        return None
    one = Sum(f"{total - none} − {both.result}")
    return Problem(
        f"In a class of {total}, {french} study French, {german} study German, and {none} study "
        "neither.",
        [
            Ask(
                "How many study both?",
                both,
                f"{Sum(f'{total} − {none}')} study at least one, so the overlap is {{}}.",
                [(french + german - total, _OUTSIDE)] if french + german > total else [],
            ),
            Ask(
                "A student is picked at random. Find the probability that they study exactly one "
                "of the two.",
                f"{one.result}/{total}",
                f"Leave out the {both.result} who study both: {one}. So it is {{}}.",
                [(f"{total - none}/{total}", "That includes those who study both.")],
            ),
        ],
        "How many are inside the hoops? Adding the two subjects counts some of them twice.",
    )
