"""The answers, from the printed figures alone."""

from fractions import Fraction as F

from solved import check_bank, upto


def sets(total, a, b, both):
    """Everyone, and two sets of these sizes."""
    return set(range(total)), set(range(a)), set(range(a - both, a - both + b))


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


def test_either_or():
    check_bank("either-or", EitherOr)
