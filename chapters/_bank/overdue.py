"""Relative frequency, and why independent tries have no memory."""

from dicebook import parts as kit
from dicebook.parts.bank import Ask, Choose, Lines, Problem, Sum, Turn, find_the_slip, maker

from .shared import ALL_ALIKE, added, multiplied, point, rest, row_table

_DUE = Turn(
    "That counts tries that have already happened. They change nothing.", "overdue-flaw-due"
)
_EVENS = Turn("That expects later tries to make up for earlier ones. They do not.", _DUE.flaw)
_MEAN = Turn("That is the mean of the shares. Pool the counts instead.", "overdue-flaw-sheets")


@maker(
    "Support",
    "Estimate from an experiment",
    drops=(20, 40, 50),
    up=(6, 8, 12, 14),
    more=(200, 300, 500),
)
def drawing_pin(drops: int, up: int, more: int) -> Problem:
    return Problem(
        "A drawing pin is dropped many times. It lands either point up or point down.",
        [
            Ask(
                "Find the relative frequency of point up.",
                f"{up}/{drops}",
                f"There were {added([up, drops - up])} drops, so it is {{}}.",
                [(f"{up}/{drops - up}", "That compares up with down. Divide by all the drops.")],
            ),
            Ask(
                f"It is dropped {more} more times. Estimate how many of these land point up.",
                Sum(f"{up}/{drops} × {more}"),
                "Use the relative frequency as the probability: {}.",
                [(more // 2, ALL_ALIKE)],
            ),
        ],
        "Relative frequency is the number of times it happened, out of all the tries.",
        row_table("Landing", ["up", "down"], "Frequency", [up, drops - up]),
    )


@maker("Support", "After a run", sectors=(3, 4, 5, 6, 8), run=(2, 3, 4))
def after_a_run(sectors: int, run: int) -> Problem:
    red = f"1/{sectors}"
    return Problem(
        f"A fair spinner has {sectors} sectors, and one is red. It has just landed on red {run} "
        "times in a row.",
        [
            Ask(
                "Find the probability that the next spin is red.",
                red,
                "The spinner has no memory, so it is still {}.",
                [(f"1/{sectors ** (run + 1)}", _DUE)],
                marks=1,
            ),
            Ask(
                "Find the probability that neither of the next two spins is red.",
                multiplied([rest(red)] * 2),
                "The spins are independent, so multiply: {}.",
                [(Sum(f"1 − {red} × {red}"), "That is “not both red”. Each spin must miss red.")],
            ),
        ],
        "Do the earlier spins change the spinner?",
    )


@maker(
    "Core", "The best estimate", few=(2, 6, 7), some=(6, 9, 12), many=(14, 17, 23), turn=range(3)
)
def best_estimate(few: int, some: int, many: int, turn: int) -> Problem:
    trials = [(10, few), (30, some), (60, many)]
    throws, heads = zip(*trials[turn:], *trials[:turn], strict=True)
    names = ["A", "B", "C"]
    return Problem(
        "Three students, A, B and C, each throw the same biased coin.",
        [
            Choose(
                "Whose results give the most reliable estimate of the probability of a head?",
                names,
                names[throws.index(60)],
                "That student made the most throws.",
                [(names[throws.index(10)], "A few throws can easily stray. More are better.")],
            ),
            Ask(
                "Use all the results to estimate the probability of a head.",
                f"{sum(heads)}/100",
                f"There were {added(heads)} heads in {added(throws)} throws, so it is {{}}.",
                [(Sum(f"({few}/10 + {some}/30 + {many}/60) ÷ 3"), _MEAN)],
            ),
        ],
        "The more throws, the more reliable the estimate.",
        kit.two_way("The table shows their results.", ["Throws", "Heads"], names, [throws, heads]),
    )


@maker("Core", "Find the mistake: is a win due?", win=(10, 20, 30, 40), lost=(2, 3), slip=(1, 2, 3))
def slip_due(win: int, lost: int, slip: int) -> Problem:
    def working(slip: int) -> Lines:
        lose = "0.5" if slip == 1 else Sum(f"1 − {point(win)}")
        yield f"P(a ticket loses) = {lose}", ALL_ALIKE
        both = multiplied([lose.split()[-1]] * (2 + lost * (slip == 2)))
        yield f"P(no win with the next two) = {both}", _DUE
        some = Sum(f"1 − {lose.split()[-1] if slip == 3 else both.result}")
        yield f"P(at least one win) = {some}", "That is for one ticket. There are two."

    return find_the_slip(
        f"Each ticket in a game wins with probability {point(win)}, independently. Your last "
        f"{lost} tickets have all lost.",
        "the probability of at least one win with your next two tickets",
        working,
        slip,
    )


@maker(
    "Stretch", "An early lead is swamped", throws=(20, 40), lead=(4, 5, 6, 8), total=(100, 200, 400)
)
def swamped(throws: int, lead: int, total: int) -> Problem:
    heads, more = throws // 2 + lead, total - throws
    expected = Sum(f"{heads} + {more} ÷ 2")
    return Problem(
        f"A fair coin has given {heads} heads in {throws} throws. It is thrown {more} more times.",
        [
            Ask(
                "Find the expected number of heads in all the throws together.",
                expected,
                "The heads so far stay, and half of the new throws are expected to be heads: {}.",
                [(total // 2, _EVENS)],
            ),
            Ask(
                "Find the expected relative frequency of heads in all the throws together.",
                f"{expected.result}/{total}",
                "It is {}. That is nearer to a half, although the extra heads are still there.",
                [("1/2", _EVENS), (Sum(f"({heads}/{throws} + 1/2) ÷ 2"), _MEAN)],
            ),
        ],
        "Treat the throws that have happened apart from those that have not.",
    )


@maker(
    "Stretch",
    "Waiting for a first win",
    win=("1/3", "1/4", "2/5", "0.2", "0.3"),
    lost=(2, 3),
    more=(2, 3),
)
def first_win(win: str, lost: int, more: int) -> Problem:
    go = lost + more

    def after(losses: int) -> Sum:
        return multiplied([*[rest(win)] * losses, win])

    return Problem(
        f"You play a game until you win. Each go is won with probability {win}, independently.",
        [
            Ask(
                f"Find the probability that your first win is on go number {go}.",
                after(go - 1),
                f"You must lose {go - 1} times, and then win: {{}}.",
                [(win, "That leaves out the losses that must come first.")],
            ),
            Ask(
                f"You lose your first {lost} goes. Now find the probability that your first win "
                f"is on go number {go}.",
                after(more - 1),
                "The lost goes are over, so count only those to come: {}.",
                [(after(go - 1).result, _DUE)],
            ),
        ],
        "Write out the wins and losses that are still to happen.",
    )


@maker(
    "Stretch",
    "Work back from relative frequencies",
    first=(20, 30, 44, 60),
    then=(32, 36, 40),
    spins=(150, 200, 250),
)
def running_share(first: int, then: int, spins: int) -> Problem:
    early, every = multiplied([point(first), 50]), multiplied([point(then), spins])
    return Problem(
        f"After 50 spins of a spinner, the relative frequency of red is {point(first)}. After "
        f"{spins} spins in all, it is {point(then)}.",
        [
            Ask(
                f"How many of the last {spins - 50} spins were red?",
                Sum(f"{every.result} − {early.result}"),
                f"There were {early} reds at first, and {every} in all. That leaves {{}}.",
                [
                    (every, "That includes the reds in the first spins."),
                    (
                        multiplied([point(then), spins - 50]),
                        "That relative frequency is for all the spins, not just the later ones.",
                    ),
                ],
                marks=3,
            ),
        ],
        "Turn each relative frequency into a number of reds.",
    )
