"""Two games: follow the system for as long as you dare, and try to win the fare home."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural, up_or_down

from .rules import FARE, PLANS, POCKET, PURSE, Evening

_ARRIVING, _STRANDED = Evening((PURSE,)), Evening((POCKET,))


def trail(evening: Evening, summary: str, mark: kit.Rule, tone: kit.Tone = "you") -> kit.Chart:
    """The purse, bet by bet."""
    return kit.Chart(
        summary,
        kit.Axis("Bets", (0, max(10, evening.bets)), whole=True),
        kit.Axis("Coins", (0, max(mark.at * 5 // 4, evening.best)), whole=True),
        [mark, kit.Line(list(enumerate(evening.fortunes)), tone, dots=evening.bets < 30)],
        height=170,
    )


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


def _news(visit: Visit) -> kit.Text:
    evening = visit.evening
    if visit.gone_home:
        return kit.Text(f"You go home {up_or_down(evening.gain)}.", "you")
    if not evening.roll:
        return kit.Text("A total of 8 or more wins.")
    total = f"A total of {sum(evening.roll)}"
    change = evening.coins - evening.fortunes[-2]
    if not evening.coins:
        return kit.Text(f"{total}. You are broke.")
    if change > 0:
        return kit.Text(f"{total} wins {change}. You are {up_or_down(evening.gain)}.", "you")
    short = _next_stake(evening) == evening.coins
    return kit.Text(
        f"{total} loses {-change}. {'Stake all that is left!' if short else 'Double up!'}"
    )


def view(visit: Visit) -> kit.View:
    evening = visit.evening
    rolled = bool(evening.roll) and not visit.gone_home
    dice = kit.Dice([kit.Die(face, rolled=rolled) for face in evening.roll or (5, 4)])
    summary = f"You have {plural(evening.coins, 'coin')}, and have won "
    summary += f"{plural(evening.best - PURSE, 'run')}."
    moves = [
        kit.Button(f"Stake {_next_stake(evening)}", "bet", primary=True),
        kit.Button("Play ten runs", "ten"),
        kit.Button("Go home", "home" if evening.bets else ""),
    ]
    if outcome(visit):
        moves = [kit.Button("Come back tomorrow", "again", primary=True)]
    return [
        dice,
        _news(visit),
        kit.Buttons(moves),
        trail(evening, summary, kit.Rule(PURSE, "faint")),
    ]


def standing(_evenings: int, gain: int) -> str:
    return f"Over all your evenings, you are {up_or_down(gain)}."


GAME = kit.Game("doubling-up-game", "The system", Visit(), step, view, outcome, "coins", standing)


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
    return [
        kit.Buttons(moves),
        trail(attempt.evening, summary, kit.Rule(FARE, "plain", "The fare")),
    ]


def pooled(attempt: Attempt) -> list[kit.Outcome]:
    return [kit.Outcome(attempt.evening.coins == FARE, attempt.plan)]


FARE_GAME = kit.Game(
    "doubling-up-fare", "Win the fare", Attempt(), try_plan, attempt_view, got_home, pooled=pooled
)
