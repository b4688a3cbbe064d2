"""Where two sixes can fall, and three binomials lined up on their means."""

from collections.abc import Iterator
from itertools import combinations

from dicebook import parts as kit
from dicebook.formats import percent, power
from dicebook.puzzles.pepys import six_chances, win_chance

from .rules import BETS, EIGHTEEN, SIX, Bet

_ROW, _TALL, _BAR, _SHOWN = 100, 150, 34, 8


def placings() -> kit.View:
    ways = list(combinations(range(4), 2))
    shapes: list[kit.Shape] = []
    for number, sixes in enumerate(ways):
        row, column = divmod(number, 3)
        shapes.append(kit.Box(2 + 134 * column, 2 + 46 * row, 128, 40, "faint", 8))
        for place in range(4):
            die = kit.Die(6, "exact") if place in sixes else kit.Die("–", "faint")
            shapes.append(kit.DieAt(21 + 134 * column + 30 * place, 22 + 46 * row, die, 27))
    six = six_chances(1)
    each = f"{power(six[1], 2)} × {power(six[0], 2)}"
    summary = f"Two sixes can sit among four dice in {len(ways)} ways, and each has chance {each}."
    return [kit.Diagram(summary, 400, 90, shapes)]


def lining_up() -> Iterator[kit.Stage]:
    yield kit.Stage(
        _rows("More dice move the heap to the right, and spread it out.", lined_up=False)
    )
    few, many = (percent(six_chances(bet.dice)[bet.sixes], 0) for bet in (SIX, EIGHTEEN))
    shrinks = f"Landing exactly on the average wins, and that bar shrinks from {few} to {many}."
    yield kit.Stage(_rows(shrinks, lined_up=True), "Line them up on their averages")
    shapes = [shape for bet in BETS for shape in _end_to_end(bet)]
    summary = (
        "More dice go over their average more often, but not by enough to make up for the "
        "lost ties. The smallest throw is the best bet."
    )
    yield kit.Stage(_picture(summary, shapes), "Lay the bars end to end")


def _tone(bet: Bet, sixes: int) -> kit.Tone:
    return "you" if sixes == bet.sixes else "exact" if sixes > bet.sixes else "faint"


def _floor(bet: Bet) -> float:
    return _ROW * bet.sixes - 20


def _name(bet: Bet) -> kit.Label:
    return kit.Label(2, _floor(bet) - 68, f"{bet.dice} dice", anchor="start", size=15, bold=True)


def _rows(summary: str, *, lined_up: bool) -> kit.View:
    shapes: list[kit.Shape] = []
    for bet in BETS:
        floor = _floor(bet)
        shapes += [_name(bet), kit.Path([(0, floor), (400, floor)], "faint", 1)]
        for sixes, chance in list(six_chances(bet.dice).items())[:_SHOWN]:
            x = 72 + _BAR * (sixes + lined_up * (EIGHTEEN.sixes - bet.sixes))
            height, key = _TALL * float(chance), f"{bet.name}-{sixes}"
            tone = _tone(bet, sixes) if lined_up else "plain"
            shapes.append(kit.Box(x - 15, floor - height, 30, height, tone, 0, solid=True, key=key))
            shapes.append(kit.Label(x, floor + 11, str(sixes), "faint", key=key))
            if lined_up and sixes == bet.sixes:
                shapes.append(
                    kit.Label(x, floor - height - 9, percent(chance, 0), "you", bold=True)
                )
    return _picture(summary, [*shapes, kit.Label(200, 308, "Number of sixes", "faint")])


def _end_to_end(bet: Bet) -> Iterator[kit.Shape]:
    chances, top, x = six_chances(bet.dice), _floor(bet) - 54, 0.0
    yield _name(bet)
    wins = win_chance(bet.sixes, bet.dice)
    yield kit.Label(398, top - 14, f"wins {percent(wins)}", "exact", "end", 15, bold=True)
    for sixes, chance in chances.items():
        if chance > 1 / 4000:  # Any less is under a tenth of a pixel.
            width, key = 400 * float(chance), f"{bet.name}-{sixes}"
            yield kit.Box(x, top, width, 36, _tone(bet, sixes), 0, solid=True, key=key)
            x += width
    shares = {"short": 1 - wins, "exactly": chances[bet.sixes], "over": wins - chances[bet.sixes]}
    x = 0
    for side, (words, share) in enumerate(shares.items(), -1):
        tone = _tone(bet, bet.sixes + side)
        yield kit.Label(x + 200 * share, top + 48, f"{words} {percent(share, 1)}", tone)
        x += 400 * float(share)


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, 400, 318, shapes)]


PLACINGS = kit.Picture("pepys-placings", placings)
LINING_UP = kit.Stages("pepys-lining-up", "Where does the bigger throw lose out?", lining_up)
