"""The simulation."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.puzzles.overdue import due_chance, mean_sheet_share, pooled_share, wait_chances

from .rules import DROUGHT, LONG_DROUGHT, SHEET, Rolls, ringed_sixes, until_drought
from .sheets import ringed_sheet, strip

DUE = due_chance(LONG_DROUGHT)
NEXT = wait_chances(LONG_DROUGHT + 1, LONG_DROUGHT)[LONG_DROUGHT + 1]
AVERAGED, POOLED = mean_sheet_share(SHEET, DROUGHT), pooled_share(SHEET, DROUGHT)


def _after_drought(roller: kit.Roller) -> Rolls:
    return (*until_drought(roller), roller.die())


def _last_bet(rolls: Rolls) -> kit.View:
    summary = f"The last drought was followed by a {rolls[-1]}."
    return [strip(summary, rolls[-LONG_DROUGHT - 1 :], [LONG_DROUGHT], across=6)]


def _per_hundred(sheet: Rolls) -> Fraction | None:
    hits = ringed_sixes(sheet)
    return Fraction(100 * sum(hits), len(hits)) if hits else None


SIMULATION = kit.Simulation(
    "overdue-simulation",
    "Wait for ten misses, then back the six",
    [kit.Player("The six comes", _after_drought, lambda rolls: rolls[-1] == 6, _last_bet, NEXT)],
    span=(0, 1),
    wrong=[("It is due", DUE)],
)

SHEETS = kit.Simulation(
    "overdue-simulation-sheets",
    "Each game is one sheet",
    [
        kit.Player(
            "Average share, in %",
            lambda roller: roller.dice(SHEET),
            _per_hundred,
            ringed_sheet,
            100 * AVERAGED,
        )
    ],
    span=(0, 50),
    wrong=[("One in six", 100 * POOLED)],
    unit="share, in %",
)
