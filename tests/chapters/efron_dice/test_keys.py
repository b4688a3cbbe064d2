"""Efron's answers, against every face set beside every face."""

from fractions import Fraction
from itertools import chain, product

from keys import check_experiment, check_key, every_version

SLUG = "efron-dice"
ASH, ELM, OAK, YEW = [3] * 6, [1, 1, 1, 5, 5, 5], [0, 0, 4, 4, 4, 4], [2, 2, 2, 2, 6, 6]


def wins(mine, yours):
    return Fraction(sum(a > b for a in mine for b in yours), len(mine) * len(yours))


def twice(die):
    return [sum(rolls) for rolls in product(die, repeat=2)]


@every_version
def test_worksheet_key(version):
    p, q, r = faces = [
        ((2, 2, 4, 4, 12, 12), (1, 1, 6, 6, 8, 8), (3, 3, 5, 5, 7, 7)),
        ((1, 4, 4, 4, 4, 4), (2, 2, 2, 5, 5, 5), (3, 3, 3, 3, 3, 9)),
        ((1, 1, 7, 7, 7, 7), (4, 4, 4, 4, 13, 13), (5, 5, 5, 5, 5, 5)),
    ][version]
    dice = dict(zip("PQR", faces, strict=True))
    richest = max(dice, key=lambda name: sum(dice[name]))
    reply = max(dice, key=lambda name: wins(dice[name], dice[richest]))
    circle = "P beats Q beats R beats P" if wins(p, q) > wins(q, p) else "P beats R beats Q beats P"

    def match(one, other):
        chance, winner, loser = max(
            (wins(dice[a], dice[b]), a, b) for a, b in ((one, other), (other, one))
        )
        return [f"{winner} beats {loser}", chance]

    def totals(die):
        every = twice(die)
        return chain(*((total, Fraction(every.count(total), 36)) for total in sorted(set(every))))

    check_key(
        SLUG,
        version,
        [
            [*(Fraction(sum(die), 6) for die in (p, q, r)), f"{richest} has the highest"],
            match("P", "Q"),
            match("Q", "R") + match("R", "P"),
            [f"{reply}, which wins", *[wins(dice[reply], dice[richest])] * 2, circle],
            [*[wins(twice(p), twice(q))] * 2, *totals(p), *totals(q)],
        ],
    )


def test_experiment():
    matches = {
        "Ash v Oak": (ASH, OAK),
        "Ash v Yew": (ASH, YEW),
        "Elm v Oak": (ELM, OAK),
        "Elm v Yew": (ELM, YEW),
    }
    won = {name: 36 * wins(*dice) for name, dice in matches.items()}
    check_experiment(SLUG, [36, *won.values(), *(f"{n} wins in {name}" for name, n in won.items())])
