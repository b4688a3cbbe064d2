"""Two games: follow the system for as long as you dare, and try to win the fare home."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural, up_or_down
from dicebook.parts import props

from . import town
from .rules import FARE, PLANS, POCKET, PURSE, Evening

_ARRIVING, _STRANDED = Evening((PURSE,)), Evening((POCKET,))


@dataclass(frozen=True)
class Visit:
    evening: Evening = _ARRIVING
    gone_home: bool = False


def _next_stake(evening: Evening) -> int:
    return evening.stake("doubling", evening.best + 1)


def step(visit: Visit, action: str, roller: kit.Roller) -> Visit:
    evening = visit.evening
    if action == "bet":
        return Visit(evening.bet(_next_stake(evening), roller))
    if action == "ten":
        return Visit(evening.play("doubling", evening.best + 10, roller))
    return Visit(evening, gone_home=True) if action == "home" else Visit()


def outcome(visit: Visit) -> kit.Outcome | None:
    return kit.Outcome(visit.evening.gain) if visit.gone_home or not visit.evening.coins else None


def _news(visit: Visit) -> str:
    evening = visit.evening
    if visit.gone_home:
        return f"You go home {up_or_down(evening.gain)}."
    if not evening.roll:
        return "A total of 8 or more wins."
    total, change = f"A total of {sum(evening.roll)}", evening.coins - evening.fortunes[-2]
    if not evening.coins:
        return f"{total}. You are broke."
    if evening.coins == evening.best:
        return f"{total} wins {change}, and the run. You are {up_or_down(evening.gain)}."
    if change > 0:
        return f"{total} wins {change}, but the run goes on until you have {evening.best + 1}."
    short = _next_stake(evening) == evening.coins
    return f"{total} loses {-change}. {'Stake all that is left!' if short else 'Double up!'}"


def won(visit: Visit) -> bool | None:
    return visit.evening.gain > 0 if visit.evening.gain else None


def view(visit: Visit) -> kit.View:
    evening, over = visit.evening, bool(outcome(visit))
    stake = 0 if over else _next_stake(evening)
    shapes = town.casino(evening, stake, thrown=bool(evening.roll) and not visit.gone_home)
    moves = [
        kit.Button(f"Stake {stake}", "bet", primary=True),
        kit.Button("Play ten runs", "ten"),
        kit.Button("Go home", "home" if evening.bets else ""),
    ]
    if over:
        words = up_or_down(evening.gain).capitalize() if evening.coins else "Broke"
        shapes.append(props.banner(200, 104, words, won=evening.gain > 0))
        moves = [kit.Button("Come back tomorrow", "again", primary=True)]
    place = kit.Place(_news(visit), props.WIDTH, town.HEIGHT, shapes, flick="bet" * (not over))
    return [place, kit.Buttons(moves)]


def standing(_evenings: int, gain: int) -> str:
    return f"Over all your evenings, you are {up_or_down(gain)}."


GAME = kit.Game(
    "doubling-up-game", "The system", Visit(), step, view, outcome, "coins", standing, won=won
)


@dataclass(frozen=True)
class Attempt:
    plan: str = ""
    evening: Evening = _STRANDED


def try_plan(_attempt: Attempt, plan: str, roller: kit.Roller) -> Attempt:
    return Attempt(plan, _STRANDED.play(plan, FARE, roller))


def got_home(attempt: Attempt) -> kit.Outcome | None:
    return kit.Outcome(attempt.evening.coins == FARE, PLANS[attempt.plan]) if attempt.plan else None


def attempt_view(attempt: Attempt) -> kit.View:
    summary = f"You have {POCKET} coins, and need {FARE}. Pick a plan, and it plays to the end."
    if ended := got_home(attempt):
        fate = "you have the fare" if ended.score else "you are walking home"
        summary = f"{ended.bet}: after {plural(attempt.evening.bets, 'bet')}, {fate}."
    moves = [kit.Button(words, plan, primary=True) for plan, words in PLANS.items()]
    shapes = town.bus_stop(attempt.evening)
    return [kit.Place(summary, props.WIDTH, town.HEIGHT, shapes), kit.Buttons(moves)]


def pooled(attempt: Attempt) -> list[kit.Outcome]:
    return [kit.Outcome(attempt.evening.coins == FARE, attempt.plan)]


FARE_GAME = kit.Game(
    "doubling-up-fare", "Win the fare", Attempt(), try_plan, attempt_view, got_home, pooled=pooled
)
