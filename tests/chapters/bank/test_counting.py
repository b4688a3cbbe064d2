"""The answers, from the printed figures alone."""

from fractions import Fraction as F
from itertools import combinations, permutations, product

from solved import check_bank, rolls, share, upto


def below_first_row(red, blue, score):
    return [score(a, b) for a, b in rolls(red, blue) if a > 1]


def higher(a, b):
    return share(product(a, b), lambda pair: pair[0] > pair[1])


class HorseRace:
    def one_spinner(*, reading):
        sectors = [letter for letter in reading if letter in "RBG"]
        red, blue = (share(sectors, letter.__eq__) for letter in "RB")
        return (red, F(1, 3), red / (1 - red)), (share(sectors, "B".__ne__), blue)

    def total_grid(_, red, __, blue, total):
        every = list(map(sum, rolls(red, blue)))
        return below_first_row(red, blue, int.__add__), (
            share(every, total.__eq__),
            F(1, len(set(every))),
        )

    def expect_red(red, blue, goes):
        bag = "r" * red + "b" * blue
        return (share(bag, "r".__eq__), F(red, blue)), ((bag * goes)[:goes].count("r"), F(goes, 2))

    def missing_chance(red, blue, green, spins):
        others = red + blue + green
        return (1 - others, others, F(1, 4)), (spins * red + spins * blue, spins // 2)

    def slip_expected(_, sides, goes, total):
        every = list(map(sum, rolls(sides, sides)))
        chance = share(every, total.__eq__)
        return [len(every), every.count(total), chance, chance * goes]

    def in_ratio(times, red, blue, reds):
        (bag,) = (n for n in upto(400) if F(reds, n) == red)
        (green,) = (n for n in upto(bag) if reds + blue * bag + n + times * n == bag)
        return (F(green, bag), (1 - red - blue) / times), (bag, reds * red)

    def add_counters(red, blue, chance):
        more = next(n for n in upto(99) if F(red + n, red + n + blue) == chance)
        return [(more, red + more, chance * (red + blue) - red)]

    def fish(marked, netted, again):
        (lake,) = (n for n in upto(1500) if marked * netted == again * n)
        return [(lake, len({*range(marked), *range(marked - again, marked - again + netted)}))]


class Galileo:
    def captains(players):
        club = range(players)
        two = [product(club, club), permutations(club, 2), combinations(club, 2)]
        any_two, ordered, pairs = (len(list(ways)) for ways in two)
        threes = (len(list(ways(club, 3))) for ways in (combinations, permutations))
        return (ordered, any_two, pairs), tuple(threes)

    def menu(mains, drinks, cheese):
        meals = rolls(mains, drinks)
        wanted = share(meals, lambda meal: meal[0] <= cheese and meal[1] == 1)
        return (len(meals), mains + drinks), (wanted, F(cheese, mains))

    def difference_grid(_, red, __, blue, gap):
        sizes = [abs(b - a) for a, b in rolls(red, blue)]
        boxes = below_first_row(red, blue, lambda a, b: max(a, b) - min(a, b))
        return boxes, (share(sizes, gap.__eq__), F(1, len(set(sizes))))

    def product_grid(_, red, __, blue, least):
        scores = [a * b for a, b in rolls(red, blue)]
        return below_first_row(red, blue, int.__mul__), (
            share(scores, least.__lt__),
            share(scores, least.__le__),
        )

    def slip_three_dice(_, sides, total):
        every = list(map(sum, rolls(sides, sides, sides)))
        return [len(every), every.count(total), share(every, total.__eq__)]

    def lock(length, _, digits):
        codes = len(rolls(*[digits] * length))
        unlike = (len(list(ways(range(digits), length))) for ways in (permutations, combinations))
        return (codes, digits * length), tuple(F(n, codes) for n in unlike)

    def two_totals(_, sides, low, *, options):
        every, high = rolls(sides, sides, sides), int(options[1].split()[-1])
        one, other = (share(map(sum, every), total.__eq__) for total in (low, high))
        sets = {tuple(sorted(roll)) for roll in every if sum(roll) == low}
        best = f"A total of {low if one > other else high}"
        return (one, F(len(sets), len(every))), "They are equally likely" if one == other else best


class Efron:
    def biased_duel(a_high, a, a_low, b_high, b, b_low):
        def sectors(low, high, chance):
            return [high if n < 10 * chance else low for n in range(10)]

        wins = higher(sectors(a_low, a_high, a), sectors(b_low, b_high, b))
        return [(wins, higher((a_low, a_high), (b_low, b_high)), a)]

    def winners_grid(*printed):
        a, b = printed[::6], printed[1:6:2]  # Each cell is read out as its row, then its column.
        return (9 * higher(b, a), 9 * higher(a, b)), (higher(a, b), higher(b, a))

    def high_card(*cards):
        a, b = cards[:3], cards[3:]
        same = share(product(a, b), lambda pair: pair[0] == pair[1])
        return (same, same * 12 / 7), (higher(a, b), higher(b, a), 1 - higher(b, a))

    def mean_or_wins(*faces):
        a, b = faces[:3], faces[3:]
        return F(sum(a), 3), (higher(a, b), higher(b, a)), "AB"[higher(a, b) < higher(b, a)]

    def slip_higher(*faces):
        a, b = faces[:3], faces[3:]
        return [len(a) * len(b), higher(a, b) * 12, higher(a, b)]

    def three_spinners(*printed):
        a, b, c, (stated,) = (printed[at : at + 3] for at in range(0, 12, 3))
        assert higher(b, c) == stated
        return (higher(a, b), higher(b, a)), "AC"[higher(a, c) < higher(c, a)]

    def blank_sector(low, middle, *b):
        wins = {n: higher((low, middle, n), b) for n in upto(20)}
        best = min(n for n in wins if wins[n] > F(1, 2))
        return [(best, best - 1, min(n for n in wins if wins[n] == F(1, 2)))]


def test_horse_race():
    check_bank("horse-race", HorseRace)


def test_galileo():
    check_bank("galileo", Galileo)


def test_efron_dice():
    check_bank("efron-dice", Efron)
