"""The answers, from the printed figures alone."""

from fractions import Fraction as F
from itertools import count

from solved import check_bank, rolls, share, upto, weight


def people(**many):
    """So many of each kind. A kind is named by a letter for each thing that is true of it."""
    assert all(n == int(n) >= 0 for n in many.values())
    return [kind for kind, n in many.items() for _ in range(int(n))]


def chance(crowd, wanted, given=""):
    return share(crowd, set(wanted).issubset, set(given).issubset)


def tree(first, then, otherwise):
    """Given that the second thing happens: the first, and both with nothing given."""
    forks = [first, then, otherwise]
    second = weight(forks, lambda way: way[1] if way[0] else way[2])
    both = weight(forks, lambda way: way[0] and way[1])
    return both / second, both, second


def switches(doors, opened):
    """You pick door 0. The chance of the prize, over where it is and where you may switch to."""
    wins = []
    for prize in range(doors):
        empty = [door for door in range(1, doors) if door != prize][:opened]
        wins.append(share([d for d in range(1, doors) if d not in empty], prize.__eq__))
    return sum(wins) / doors


class MontyHall:
    def many_games(boxes, games):
        stick = share(range(boxes), (0).__eq__)
        return (stick * games, F(games, 2)), (switches(boxes, boxes - 2), F(1, 2), stick)

    def late_crowd(total, bus, late, both):
        crowd = people(bl=both, b=bus - both, wl=late - both, w=total - bus - late + both)
        boxes = [total - bus, *map(crowd.count, ["bl", "b", "wl", "w"])]
        return boxes, (chance(crowd, "w", "l"), chance(crowd, "wl"), chance(crowd, "l", "w"))

    def wet_match(wet, dry, a, not_a, b, not_b):
        assert wet + dry == a + not_a == b + not_b == 1
        given, both, win = tree(wet, a, b)
        return (win, a + b), (given, both, a, wet)

    def slip_switch(doors):
        wrong = share(range(doors), bool)
        return [wrong, switches(doors, 1) / wrong, switches(doors, 1)]

    def two_sides(red, white, mixed):
        cards = people(rr=red, ww=white, rw=mixed)
        laid = [*cards, *(card[::-1] for card in cards)]
        up = share(laid, "rr".__eq__, lambda card: card[0] == "r")
        return [(up, share(cards, "rr".__eq__, "ww".__ne__), share(cards, "rr".__eq__))]

    def host_habit(habit):
        each = habit.denominator
        games = people(aB=habit * each, aC=each - habit * each, bC=each, cB=each)
        opens = chance(games, "B"), chance(games, "aB"), F(1, 2)
        return opens, (chance(games, "c", "B"), F(1, 2), F(2, 3))

    def which_bag(a, a_blue, b, b_blue, first):
        return [(*tree(first, F(a, a + a_blue), F(b, b + b_blue))[:2], F(a, a + b))]


class AtLeastOneSix:
    def card_clue(_, cards, above):
        evens = [n for n in upto(cards) if n % 2 == 0]
        both = share(upto(cards), lambda n: n in evens and n > above)
        return (len(evens), cards), (share(evens, above.__lt__), both)

    def one_row(a, b, _, c, d, *__):
        crowd = people(cs=a, c=b, s=c, x=d)
        both, row = chance(crowd, "cs"), chance(crowd, "s", "c")
        return (both, row), (row, both, chance(crowd, "c", "s"))

    def crossed_grid(_, red, __, blue, seen, least):
        every = rolls(red, blue)
        given = share(every, lambda pair: sum(pair) >= least, lambda pair: seen in pair)
        both = share(every, lambda pair: sum(pair) >= least and seen in pair)
        return [a + b for a, b in every if a > 1], (given, both)

    def given_venn(a, b, both, none):
        crowd = people(a=a, b=b, ab=both, x=none)
        return (chance(crowd, "a", "b"), chance(crowd, "ab"), chance(crowd, "b", "a")), (
            share(crowd, "ab".__eq__, "x".__ne__),
            chance(crowd, "ab"),
        )

    def two_clues(grows):
        both, first, some = (weight([grows] * 2, e) for e in (all, lambda way: way[0], any))
        return (both / first, both), (both / some, both / first, both)

    def by_formula(a, b, either):
        only_a, only_b = 100 * (either - b), 100 * (either - a)
        crowd = people(an=only_a, b=only_b, ab=100 * a - only_a, n=100 - 100 * either)
        given = chance(crowd, "a", "b")
        return (given, chance(crowd, "ab"), chance(crowd, "b", "a")), (
            chance(crowd, "a", "n"),
            1 - given,
        )

    def slip_given(_, sides, total, seen):
        left = [sum(pair) for pair in rolls(sides, sides) if seen in pair]
        return [len(left), left.count(total), share(left, total.__eq__)]


def screened(total, rare, found, false):
    """r is the rare kind, and p a positive test."""
    rest = total - rare
    return people(rp=rare * found, r=rare * (1 - found), p=rest * false, x=rest * (1 - false))


class TrickDie:
    def spam_filter(total, spam, caught, wrong):
        mail = screened(total, spam, caught, wrong)
        boxes = [total - spam, *map(mail.count, ["rp", "r", "p", "x"])]
        return boxes, (chance(mail, "r", "p"), chance(mail, "p", "r"), chance(mail, "rp"))

    def both_ways(hit, miss, _, false, clear, *__):
        bags = people(mb=hit, m=miss, b=false, x=clear)
        ways = chance(bags, "b", "m"), chance(bags, "m", "b")
        return ways, ways[::-1]

    def machines(old, a, b):
        given, both, _ = tree(old, a, b)
        return [1 - old, 1 - a, 1 - b], (given, a, both, tree(F(1, 2), a, b)[0])

    def slip_positive(total, ill, found, false):
        trees = screened(total, ill, found, false)
        return [trees.count("rp"), trees.count("p"), chance(trees, "r", "p")]

    def second_test(rare, found, false):
        once = tree(rare, found, false)[0]
        return (once, found, tree(F(1, 2), found, false)[0]), (tree(once, found, false)[0], once)

    def enough_heads(fair, sure):
        belief, heads = F(1, fair + 1), 0
        while belief <= sure:
            belief, heads = tree(belief, 1, F(1, 2))[0], heads + 1
        return [(heads, next(n for n in count(1) if weight([F(1, 2)] * n, any) > sure))]

    def true_share(found, false, seen):
        (rare,) = (p for p in (F(n, 100) for n in upto(40)) if tree(p, found, false)[2] == seen)
        return [(rare, seen, seen / found)]


def test_monty_hall():
    check_bank("monty-hall", MontyHall)


def test_at_least_one_six():
    check_bank("at-least-one-six", AtLeastOneSix)


def test_trick_die():
    check_bank("trick-die", TrickDie)
