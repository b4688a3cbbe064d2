"""The answers, from the printed figures alone."""

from fractions import Fraction as F
from itertools import combinations, count, product
from statistics import mean

from solved import check_bank, draws, rolls, share, upto, weight


def alike(picks):
    return len(set(picks)) < len(picks)


def unlike(picks):
    return not alike(picks)


def second_fork(a, b):
    """Each box, and what it would be if the first were put back."""
    return [
        tuple(
            share(draws(2, back=back, a=a, b=b), (first, then).__eq__, lambda d, f=first: d[0] == f)
            for back in (False, True)
        )
        for first, then in product("ab", "ab")
    ]


def chances(event, **colours):
    """Without replacement, and with it."""
    return tuple(share(draws(2, back=back, **colours), event) for back in (False, True))


class SameColour:
    def kept_out(red, blue):
        return second_fork(red, blue), chances(("r", "r").__eq__, r=red, b=blue)

    def star_cards(cards, stars):
        (then, first), *_ = second_fork(stars, cards - stars)
        both = chances(("s", "s").__eq__, s=stars, x=cards - stars)
        return (then, first, F(stars, cards - 1)), (*both, first + then)

    def chocolates(milk, dark):
        each, back = chances(unlike, m=milk, d=dark)
        return second_fork(milk, dark), (each, chances(("m", "d").__eq__, m=milk, d=dark)[0], back)

    def slip_pens(black, grey):
        events = ("b", "b").__eq__, ("g", "g").__eq__, alike
        return [share(draws(2, b=black, g=grey), event) for event in events]

    def three_colours(red, blue, green):
        differ, back = chances(unlike, r=red, b=blue, g=green)
        return [(differ, 1 - differ, back)]

    def how_many_red(total, both):
        bags = {n: draws(2, r=n, x=total - n) for n in upto(total)}
        (red,) = (n for n, bag in bags.items() if F(bag.count(("r", "r")), len(bag)) == both)
        return [(red, bags[red].count(("r", "r")), red - 1)]

    def moved(a, b, c, d):
        ways = [(one, two) for one in "r" * a + "b" * b for two in "r" * c + "b" * d + one]
        return [(share(ways, lambda w: w[1] == "r"), share(ways, ("r", "r").__eq__), F(c, c + d))]


def misses_the_first(picks):
    return picks[0] not in picks[1:]


class Birthdays:
    def two_choices(flavours):
        every = rolls(flavours, flavours)
        named, same = share(every, (1, 1).__eq__), share(every, alike)
        return (named, same), (same, named)

    def three_spins(_, sectors):
        every = [(1, *rest) for rest in rolls(sectors, sectors)]
        repeat = share(every, lambda spins: alike(spins[:2]))
        new = share(every, unlike, lambda spins: unlike(spins[:2]))
        return [repeat, (new, 1 - repeat), 1 - new], (
            share(every, unlike),
            share(every, misses_the_first),
        )

    def matching_pairs(people, _, numbers):
        pairs = list(combinations(range(people), 2))
        mine, match = sum(0 in pair for pair in pairs), share(rolls(numbers, numbers), alike)
        return (len(pairs), 2 * len(pairs), mine), (len(pairs) * match, mine * match)

    def slip_lift(floors):
        three = rolls(floors, floors, floors)
        return [share(rolls(floors, floors), unlike), share(three, unlike), share(three, alike)]

    def enough_packets(toys):
        apart, packets = F(1), 0
        while apart >= F(1, 2):
            apart, packets = apart * share(upto(toys), packets.__lt__), packets + 1
        return [(packets, packets - 1, toys + 1)]

    def uneven(red, blue, green):
        spins = draws(2, back=True, r=int(20 * red), b=int(20 * blue), g=int(20 * green))
        return [(share(spins, alike), F(1, 3), share(spins, ("r", "r").__eq__))]

    def just_two(titles):
        every = [(1, *rest) for rest in rolls(titles, titles)]
        events = (lambda t: len(set(t)) == 2), (lambda t: t[0] == t[1] != t[2]), alike
        return [tuple(share(every, event) for event in events)]


class ChuckALuck:
    def stall(cost, prize, goes, *, reading):
        sectors = [letter for letter in reading if letter in "WL"]
        day = (sectors * goes)[:goes]
        paid = prize * day.count("W")
        return (day.count("W"), F(goes, 2)), (cost * goes - paid, paid)

    def mean_score(*table):
        scores = table[::2]
        spins = [F(s) for s, p in zip(scores, table[1::2], strict=True) for _ in range(int(10 * p))]
        return [(mean(spins), F(sum(scores), 3))]

    def two_stars(star, one, two):
        stars = [
            go.count("s") for go in draws(2, back=True, s=int(10 * star), x=int(10 - 10 * star))
        ]
        none, single, both = (share(stars, n.__eq__) for n in range(3))
        prize = mean(F([0, one, two][n]) for n in stars)
        return [none, (single, single / 2), both], (prize, F(one + two, 3))

    def slip_raffle(tickets, cost, big, many, small):
        prizes = [F(big), *[F(small)] * many, *[F(0)] * (tickets - 1 - many)]
        return [sum(prizes), mean(prizes), mean(cost - prize for prize in prizes)]

    def set_prize(cost, sectors, profit):
        def prize(games, wanted):
            return next(p for p in count() if (cost - wanted) * len(games) == p)

        two = rolls(sectors, sectors)
        return [(prize(two, profit), prize(two, 0), prize(rolls(sectors), profit))]

    def from_the_mean(expected, low, first, middle, top, asked):
        tried = (F(n, 100) for n in upto(99))
        (last,) = (p for p in tried if low * first + middle * (1 - first - p) + top * p == expected)
        assert asked == top and first + last < 1
        return [(last, (1 - first) / 2)]


class Overdue:
    def drawing_pin(up, down, more):
        seen = share("u" * up + "d" * down, "u".__eq__)
        return (seen, F(up, down)), (seen * more, F(more, 2))

    def after_a_run(sectors, run):
        reds = [F(1, sectors)] * (run + 2)
        so_far, again = (weight(reds, lambda way, n=n: all(way[:n])) for n in (run, run + 1))
        neither = weight(reds, lambda way: all(way[:run]) and not any(way[run:])) / so_far
        return (again / so_far, again), (neither, 1 - weight(reds, all) / so_far)

    def best_estimate(*table):
        throws, heads = table[:3], table[3:]
        pooled = F(sum(heads), sum(throws))
        return "ABC"[throws.index(max(throws))], (pooled, mean(map(F, heads, throws)))

    def slip_due(win, lost):
        tickets = [win] * (lost + 2)
        so_far, one, two = (
            weight(tickets, lambda way, n=n: not any(way[: lost + n])) for n in range(3)
        )
        return [one / so_far, two / so_far, 1 - two / so_far]

    def swamped(heads, throws, more):
        every = "h" * heads + "t" * (throws - heads) + "ht" * (more // 2)
        shares = share(every, "h".__eq__), F(1, 2), mean([F(heads, throws), F(1, 2)])
        return (every.count("h"), F(len(every), 2)), shares

    def first_win(win, go, lost, _):
        first = weight([win] * go, lambda way: way[-1] and not any(way[:-1]))
        return (first, win), (first / weight([win] * lost, lambda way: not any(way)), first)

    def running_share(early, first, spins, then, last):
        (reds,) = (n for n in range(last + 1) if (early * first + n) / spins == then)
        assert early + last == spins
        return [(reds, then * spins, then * last)]


def test_same_colour():
    check_bank("same-colour", SameColour)


def test_birthdays():
    check_bank("birthdays", Birthdays)


def test_chuck_a_luck():
    check_bank("chuck-a-luck", ChuckALuck)


def test_overdue():
    check_bank("overdue", Overdue)
