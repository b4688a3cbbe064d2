"""The answers, from the printed figures alone."""

from fractions import Fraction as F
from itertools import product

from solved import check_bank, draws, share, upto, weight


def sets(total, a, b, both):
    """Everyone, and two sets of these sizes."""
    return set(range(total)), set(range(a)), set(range(a - both, a - both + b))


def none(way):
    return not any(way)


def just_one(way):
    return sum(way) == 1


class EitherOr:
    def read_venn(total, cat, dog, both, none):
        everyone, a, b = sets(total, cat + both, dog + both, both)
        assert len(everyone - a - b) == none
        sizes = [(a, a - b), (a & b, a | b), (a | b, a ^ b, [*a, *b])]
        return [tuple(F(len(each), total) for each in part) for part in sizes]

    def number_cards(_, cards, step):
        a, b = ({n for n in upto(cards) if n % m == 0} for m in (2, step))
        return (len(a & b), len(b)), (F(len(a | b), cards), F(len(a) + len(b), cards))

    def survey_venn(total, tea, coffee, both):
        everyone, a, b = sets(total, tea, coffee, both)
        only, none = len(a - b), len(everyone - a - b)
        boxes = [(only, tea), (len(b - a), coffee), both, (none, total - tea - coffee)]
        return boxes, (F(only, total), F(tea, total), F(only, len(a | b)))

    def lunch_table(total, juniors, hot, both):
        everyone, a, b = sets(total, juniors, hot, both)
        boxes = [a - b, b - a, everyone - a - b, everyone - a, everyone - b]
        return list(map(len, boxes)), tuple(F(len(s), total) for s in (a | b, [*a, *b], a ^ b))

    def slip_neither(*chances):
        days, a, b = sets(100, *(int(100 * chance) for chance in chances))
        return [F(len(each), 100) for each in (a & b, a | b, days - a - b)]

    def independent(a, b, either):
        (both,) = (F(n, 100) for n in range(101) if (a - F(n, 100)) + b == either)
        alike = both / b == a
        return (both, None if alike else a * b), "Yes" if alike else "No"

    def three_hoops(total, a, b, c, ab, ac, bc, every):
        ones = [a - ab - ac + every, b - ab - bc + every, c - ac - bc + every]
        none = total - (a + b + c - ab - ac - bc + every)
        twos = [(pair - every, pair) for pair in (ab, ac, bc)]
        assert min(*ones, none) > 0
        return [*ones, *twos, every, none], tuple(F(sum(n), total) for n in zip(*twos, strict=True))

    def missing_overlap(total, french, german, none):
        tried = (sets(total, french, german, both) for both in range(german))
        ((_, a, b),) = (s for s in tried if len(s[1] | s[2]) == total - none)
        over = french + german - total
        return (len(a & b), over if over > 0 else None), (
            F(len(a ^ b), total),
            F(len(a | b), total),
        )


class DeMere:
    def from_both(a, both):
        (b,) = (p for p in (F(n, 100) for n in upto(99)) if weight([a, p], all) == both)
        return (b, a - both), (weight([a, b], any), a + b)

    def both_red(*reds):
        both = weight(reds, all)
        return (both, sum(reds)), (weight(reds, none), 1 - both)

    def two_goes(red, blue):
        goes, hit = draws(2, back=True, r=red, b=blue), F(red, red + blue)
        blues, some = share(goes, lambda go: "r" not in go), share(goes, lambda go: "r" in go)
        return [1 - hit, *[hit, 1 - hit] * 2], (blues, 2 - 2 * hit), (some, 2 * hit)

    def wet_days(days, rain):
        return [(weight([rain] * days, any), days * rain, weight([rain] * days, none))]

    def slip_at_least(sectors, spins):
        star = F(1, sectors)
        return [weight([star], none), weight([star] * spins, none), weight([star] * spins, any)]

    def alarms(*works):
        some = weight(works, lambda way: 0 < sum(way) < 3)
        return (weight(works, any), sum(works), weight(works, all)), (
            some,
            some + weight(works, none),
        )

    def work_back(some):
        (head,) = (p for p in (F(n, 100) for n in upto(99)) if weight([p, p], any) == some)
        return [(head, some / 2, 1 - head)]


class Outfoxed:
    def lights(*stops):
        return [(weight(stops, just_one), sum(stops), weight([F(1, 2)] * 3, just_one))]

    def late_tree(bus, train):
        paths = product((bus, 1 - bus), (train, 1 - train))
        ends = [(a * b, a + b) for a, b in paths]
        boxes = [1 - bus, 1 - train, *ends[:2], 1 - train, *ends[2:]]
        return boxes, (weight([bus, train], none), F(1, 4))

    def one_win(first, lose, second, *others):
        assert (lose, *others) == (1 - first, 1 - second, second, 1 - second)
        path = weight([first, second], (1, 0).__eq__)
        return (path, first + 1 - second), (weight([first, second], just_one), path, F(1, 2))

    def second_try(first, second):
        return [1 - first, second, 1 - second], (
            weight([first, second], any),
            first + second,
            F(2, 3),
        )

    def slip_exactly_one(*scores):
        return [weight(scores, event) for event in ((1, 0).__eq__, (0, 1).__eq__, just_one)]

    def best_of_three(win):
        third = weight([win] * 2, just_one)
        match, two = (weight([win] * 3, lambda way, n=n: sum(way) in n) for n in ((2, 3), (2,)))
        return (third, third / 2, F(2, 3)), (match, two, F(1, 2))

    def three_days(stays, turns):
        wet = weight([stays, stays, turns], lambda way: way[1] if way[0] else way[2])
        boxes = [*[stays, 1 - stays] * 2, (turns, stays), (1 - turns, 1 - stays)]
        return boxes, (wet, stays**2, stays + turns)


def test_de_mere():
    check_bank("de-mere", DeMere)


def test_outfoxed():
    check_bank("outfoxed", Outfoxed)


def test_either_or():
    check_bank("either-or", EitherOr)
