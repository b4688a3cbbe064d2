"""Thirty fortunes, each a staircase that ends in a cliff."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal
from dicebook.puzzles.doubling_up import goal_chance

from .rules import PURSE, Evening

_PLAYERS, _RUNS, _CLOSE_UP = 30, 100, 15


def runs_won(player: int) -> int:
    """How many runs a player wins before going broke, or before the picture ends."""
    roller = kit.Roller(f"staircase {player}")
    return Evening((PURSE,)).play("doubling", PURSE + _RUNS, roller).best - PURSE


def _staircase(won: int, shown: int = _RUNS) -> list[tuple[int, int]]:
    steps = [(run + on, PURSE + run) for run in range(min(won + 1, shown)) for on in (0, 1)]
    return [*steps, (won + 1, 0) if won < shown else (shown, PURSE + shown)]


def _chart(summary: str, marks: Sequence[kit.Mark]) -> kit.View:
    x, y = kit.Axis("Runs", (0, _RUNS), whole=True), kit.Axis("Coins", (0, PURSE + _RUNS))
    return [kit.Chart(summary, x, y, marks, height=300)]


def staircases() -> Iterator[kit.Stage]:
    players = sorted(runs_won(player) for player in range(_PLAYERS))
    followed = players.pop(2 * _PLAYERS // 3)
    close_up = kit.Chart(
        f"One player wins {_CLOSE_UP} runs out of {_CLOSE_UP}. Who would stop now?",
        kit.Axis("Runs", (0, _CLOSE_UP), whole=True),
        kit.Axis("Coins", (PURSE - 3, PURSE + _CLOSE_UP + 2), whole=True),
        [kit.Line(_staircase(followed, _CLOSE_UP), "you", "One player")],
        height=300,
    )
    yield kit.Stage([close_up])
    one = kit.Line(_staircase(followed), "you", "One player")
    summary = f"After {followed} wins in a row, one run takes all {PURSE + followed} coins."
    yield kit.Stage(_chart(summary, [one]), "Keep playing")
    crowd = [kit.Line(_staircase(won), "plain", thin=True) for won in players]
    summary = (
        f"All {_PLAYERS} climb the same staircase, and {_PLAYERS - players.count(_RUNS)} have "
        f"fallen off it within {_RUNS} runs."
    )
    yield kit.Stage(_chart(summary, [one, *crowd]), f"Let in {len(crowd)} more players")
    everyone = [followed, *players]
    average = [
        (run, Fraction((PURSE + run) * sum(won >= run for won in everyone), _PLAYERS))
        for run in range(_RUNS + 1)
    ]
    exact = [(run, (PURSE + run) * goal_chance(PURSE, PURSE + run)) for run in range(_RUNS + 1)]
    summary = (
        "Everyone still playing is ahead, yet the mean fortune sinks from the first run: from "
        f"{PURSE} coins to {decimal(exact[-1][1], 0)} after {_RUNS} runs."
    )
    marks = [
        kit.Line(one.points, "plain", thin=True),
        *crowd,
        kit.Line(average, "sim", f"Average of the {_PLAYERS}"),
        kit.Line(exact, "exact", "Exact mean"),
    ]
    yield kit.Stage(_chart(summary, marks), "Take the average")


STAIRCASES = kit.Stages("doubling-up-staircases", "Where does the staircase lead?", staircases)
