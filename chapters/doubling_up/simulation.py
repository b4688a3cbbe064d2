"""The simulation."""

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.doubling_up import goal_chance, run_worth

from .rules import FARE, PLANS, POCKET, PURSE, STAKES, Evening

WORTH = run_worth(STAKES)
HOME = {plan: goal_chance(POCKET, FARE, plan=plan) for plan in PLANS}


def _run(roller: kit.Roller) -> Evening:
    return Evening((PURSE,)).play("doubling", PURSE + 1, roller)


def _last(run: Evening) -> kit.View:
    fate = "gained a coin" if run.coins else "lost the purse"
    return [kit.Text(f"The last run took {plural(run.bets, 'bet')}, and {fate}.")]


SIMULATION = kit.Simulation(
    "doubling-up-simulation",
    f"One run a game, each from {PURSE} coins",
    [kit.Player("Gain in a run", _run, lambda run: run.gain, _last, WORTH)],
    span=(-6, 3),
    wrong=[("A win must come", 1)],
    unit="coins",
)
