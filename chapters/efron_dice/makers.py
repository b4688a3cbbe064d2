"""Questions with fresh numbers, for practice and quizzes."""

from itertools import combinations

from dicebook import parts as kit
from dicebook.formats import listed, out_of
from dicebook.puzzles.efron_dice import Die, duel, means

_BY_MEANS = "That shares out the wins by the means. A big face still wins only once."


def _two_numbers(*numbers: int) -> list[Die]:
    """Dice that have two of `numbers` on them."""
    pairs = combinations(numbers, 2)
    return [(low,) * lows + (high,) * (6 - lows) for low, high in pairs for lows in (2, 3, 4)]


def _counted(mine: Die, yours: Die) -> str:
    beaten = {face: sum(face > other for other in yours) for face in mine}
    return " + ".join(f"{mine.count(face)} × {count}" for face, count in beaten.items())


def _dice(mine: Die, yours: Die) -> str:
    return f"Your die has the faces {listed(mine)}. Your opponent’s has {listed(yours)}."


def higher(name: str, mine: Die, yours: Die) -> kit.Exercise | None:
    result = duel(mine, yours)
    if not result.win or not result.lose:
        return None
    my_mean, your_mean = means(faces=[mine, yours])
    return kit.Exercise(
        name,
        "Warm-up",
        f"{_dice(mine, yours)} You each roll once. What is the chance that your number is higher?",
        result.win,
        hint="Go through your faces, and count the faces of the other die that each one beats.",
        solution="Multiply how often each of your numbers appears by the faces that it beats: "
        f"{_counted(mine, yours)}. So you win {out_of(result.win, 36)}.",
        traps=[
            (my_mean / (my_mean + your_mean), _BY_MEANS),
            (result.lose, "That is your opponent’s chance."),
        ],
    )


def draws_replayed(name: str, mine: Die, yours: Die) -> kit.Exercise | None:
    result = duel(mine, yours)
    if not all(result):
        return None
    wins, draws, losses = (36 * chance for chance in result)
    my_mean, your_mean = means(faces=[mine, yours])
    return kit.Exercise(
        name,
        "Practice",
        f"{_dice(mine, yours)} You each roll, and the higher number wins. After a draw you both "
        "roll again. What is your chance of winning in the end?",
        result.chance,
        hint="Draw a six by six grid, and cross out the draws.",
        solution=f"Of the 36 pairs of faces, you win {_counted(mine, yours)} = {wins}, draw "
        f"{draws} and lose {losses}. A draw settles nothing, so your chance is {wins} out of "
        f"{wins + losses}.",
        traps=[
            (result.win, "That counts a draw as a loss. You get another go."),
            (my_mean / (my_mean + your_mean), _BY_MEANS),
        ],
    )


# Odd faces against even ones cannot draw.
HIGHER = kit.Maker(
    "efron-dice-higher",
    higher,
    {"mine": _two_numbers(1, 3, 5, 9), "yours": _two_numbers(0, 2, 4, 8)},
    called="Which die rolls higher?",
)
DRAWS_REPLAYED = kit.Maker(
    "efron-dice-draws-replayed",
    draws_replayed,
    {"mine": _two_numbers(1, 3, 4, 9), "yours": _two_numbers(2, 3, 4, 6)},
    called="Win, when draws are replayed",
)
