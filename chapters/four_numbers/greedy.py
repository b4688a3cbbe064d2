"""Picks built one number at a time: the greedy method, and the best pick overtaking it."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.formats import listed

from . import rules
from .methods import BEST
from .showing import OUTCOMES, gain, wins

_STRIP, _FLOOR, _TALLEST = 396 / OUTCOMES, 246, 150
_TOP, _TOWER, _WIDE = 52, 330, 176


def in_greedy_order(numbers: rules.Pick | range) -> rules.Pick:
    """Four of `numbers`, each in turn the one that gains most. A tie goes to the lowest."""
    held: rules.Pick = ()
    for _ in range(rules.PICKS):
        gains = {number: gain(held, number) for number in numbers}
        held = (*held, max(gains, key=gains.__getitem__))
    return held


def greedy_steps() -> Iterator[kit.Stage]:
    order = in_greedy_order(rules.NUMBERS)
    for turn in range(rules.PICKS + 1):
        held, left = order[:turn], OUTCOMES - wins(order[:turn])
        if not held:
            summary = "Each bar counts the new outcomes that a number would win. Take the tallest."
        elif held != order:
            summary = (
                f"Every bar loses what it shared with {held[-1]}. No number now wins more new "
                f"outcomes than {order[turn]}."
            )
        else:
            summary = f"Each was a tallest bar, and {listed(order)} leave only {left} that lose."
        shapes = [*_bars(held, order[turn : turn + 1]), *_strip(held)]
        act = f"Take {held[-1]}" if held else ""
        yield kit.Stage([kit.Diagram(summary, 400, _FLOOR + 24, shapes)], act)


def _bars(held: rules.Pick, wanted: rules.Pick) -> Iterator[kit.Shape]:
    """What each number would still win, inside the outline of all that it wins alone."""
    scale = _TALLEST / max(wins([number]) for number in rules.NUMBERS)
    yield kit.Box(2, 24, _STRIP * OUTCOMES, 34, "faint", 4)
    for place, number in enumerate(rules.NUMBERS):
        x, new, whole = 20 + 36 * place, gain(held, number), scale * wins([number])
        yield kit.Box(x - 15, _FLOOR - whole, 30, whole, "faint", 2)
        yield kit.Label(
            x, _FLOOR + 13, str(number), "you" if number in held else "plain", size=15, bold=True
        )
        if number in held:
            yield kit.Label(x, _FLOOR - 10, "✓", "you", size=15)
            continue
        tone: kit.Tone = "you" if number in wanted else "plain"
        top = _FLOOR - scale * new
        yield kit.Box(x - 15, top, 30, scale * new, tone, 2, solid=True, key=f"{number}")
        yield kit.Label(x, top - 9, str(new), tone, bold=number in wanted, key=f"{number}")


def _strip(held: rules.Pick) -> Iterator[kit.Shape]:
    """The sample space, with the bars that have been taken laid along it."""
    yield kit.Label(2, 10, f"{wins(held)} won", "you", "start", 15, bold=True)
    yield kit.Label(398, 10, f"{OUTCOMES - wins(held)} left to win", "faint", "end", 15)
    for turn, number in enumerate(held):
        x, width = 2 + _STRIP * wins(held[:turn]), _STRIP * gain(held[:turn], number)
        yield kit.Box(x, 24, width, 34, "you", 4, key=f"{number}")
        yield kit.Label(x + width / 2, 41, str(number), "you", size=16, bold=True)


def overtaking() -> Iterator[kit.Stage]:
    greedy, best = in_greedy_order(rules.NUMBERS), in_greedy_order(BEST)
    for turn in range(1, rules.PICKS + 1):
        lead = wins(greedy[:turn]) - wins(best[:turn])
        if lead > 0:
            summary = f"Each tower holds all {OUTCOMES} outcomes. The greedy pick leads by {lead}."
        else:
            summary = f"The greedy pick leads at every stage but the last, and ends {-lead} behind."
        level = _height(wins(greedy[:turn]))
        shapes: list[kit.Shape] = [
            *_tower("Greedy", greedy, turn, 12, "wrong"),
            *_tower("Best", best, turn, 212, "exact"),
            kit.Path([(12 + _WIDE, level), (212, level)], "wrong", 2, arrow=True, key="level"),
        ]
        act = f"Greedy adds {greedy[turn - 1]}, Best {best[turn - 1]}" if turn > 1 else ""
        yield kit.Stage([kit.Diagram(summary, 400, _TOP + _TOWER + 2, shapes)], act)


def _tower(
    name: str, order: rules.Pick, taken: int, x: float, tone: kit.Tone
) -> Iterator[kit.Shape]:
    middle, won = x + _WIDE / 2, wins(order[:taken])
    yield kit.Label(middle, 12, name, tone, size=18, bold=True)
    yield kit.Label(middle, 35, f"{OUTCOMES - won} still lose", size=15)
    yield kit.Box(x, _TOP, _WIDE, _TOWER, "faint", 2)
    for turn, number in enumerate(order):
        # A number that is still to come lies flat, ready to grow.
        below, above = (min(won, wins(order[:count])) for count in (turn, turn + 1))
        top, bottom = _height(above), _height(below)
        yield kit.Box(x, top, _WIDE, bottom - top, tone, 2, key=f"{name} {number}")
        if turn < taken:
            words = f"{number} wins {above - below}{' more' * bool(turn)}"
            y = (top + bottom) / 2 if bottom - top > 14 else top - 7  # Too thin to write in.
            yield kit.Label(middle, y, words, tone, bold=True)


def _height(outcomes: int) -> float:
    return _TOP + _TOWER * (1 - outcomes / OUTCOMES)


GREEDY_STEPS = kit.Stages("four-numbers-greedy", "Always take the tallest bar", greedy_steps)
OVERTAKING = kit.Stages("four-numbers-overtaking", "Two picks, a number at a time", overtaking)
