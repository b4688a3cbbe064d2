"""Place either bet, and roll it out."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import rules, salon

_BETS = {bet.name: bet for bet in rules.BETS}
RUN = 10


@dataclass(frozen=True)
class Wager:
    """`earlier` holds the results of the rest of a run, if the last press played one."""

    bet: rules.Bet = rules.SIX
    rolls: rules.Rolls = ()
    earlier: tuple[bool, ...] = ()

    @property
    def results(self) -> list[bool]:
        return [*self.earlier, rules.won(self.rolls)] if rules.is_over(self.bet, self.rolls) else []


def step(wager: Wager, action: str, roller: kit.Roller) -> Wager:
    if action == "run":
        *earlier, last = (rules.play_out(wager.bet, roller) for _ in range(RUN))
        return Wager(wager.bet, last, tuple(map(rules.won, earlier)))
    if action == "finish":
        return Wager(wager.bet, rules.play_out(wager.bet, roller, wager.rolls))
    if action in _BETS:
        wager = Wager(_BETS[action])
    return Wager(wager.bet, rules.roll_again(wager.bet, wager.rolls, roller))


def outcome(wager: Wager) -> list[kit.Outcome] | None:
    return [kit.Outcome(result, f"A {wager.bet.name}") for result in wager.results] or None


def won(wager: Wager) -> bool | None:
    lead = 2 * sum(wager.results) - len(wager.results)
    return lead > 0 if lead else None


def view(wager: Wager) -> kit.View:
    result, latest = won(wager), wager.rolls[-1] if wager.rolls else (6, 6)
    gain = 2 * sum(wager.results) - len(wager.results)
    shapes: list[kit.Shape] = [
        salon.ROOM,
        props.person(
            58,
            102,
            "calm" if result is None else "glad" if result else "sad",
            2,
            scale=1.2,
            key="you",
        ),
        salon.chevalier("sly" if result is None else "cross" if result else "glad"),
        salon.TABLE,
        *salon.tray(wager.bet, wager.rolls),
        props.coin_stacks((62, 150, RUN + gain), (326, 150, RUN - gain)),
    ]
    for n, face in enumerate(latest):
        tone: kit.Tone = "you" if wager.rolls and rules.is_hit(latest) else "plain"
        die = kit.Die(face, tone, rolled=bool(wager.rolls))
        shapes.append(kit.DieAt(200 + 60 * n - 30 * (len(latest) - 1), 138, die, 46))
    if len(wager.results) == 1:
        shapes.append(props.banner(200, 76, "You win" if result else "You lose", won=bool(result)))
    playing = bool(wager.rolls) and not wager.results
    if playing:
        moves = [
            kit.Button("Roll again", "roll", primary=True),
            kit.Button("Roll to the end", "finish"),
        ]
    else:
        moves = [
            kit.Button(f"Bet on a {name}", name, bet == wager.bet) for name, bet in _BETS.items()
        ]
        moves += [kit.Button(f"{RUN} more", "run")] * bool(wager.rolls)
    place = kit.Place(_news(wager), props.WIDTH, salon.HEIGHT, shapes, flick="roll" * playing)
    return [place, kit.Buttons(moves)]


def _news(wager: Wager) -> str:
    bet, rolls = wager.bet, wager.rolls
    if not rolls:
        return "Choose a bet, and the dice will roll."
    if wager.earlier:
        return f"You win {sum(wager.results)} of {RUN} bets on a {bet.name}."
    if rules.won(rolls):
        return f"A {bet.name} on roll {len(rolls)}. You win!"
    if outcome(wager):
        return f"No {bet.name} in {bet.rolls} rolls. You lose."
    rolled = " and ".join(map(str, rolls[-1]))
    return f"{rolled}. No {bet.name} yet, and {plural(bet.rolls - len(rolls), 'roll')} left."


def pooled(wager: Wager) -> list[kit.Outcome]:
    return [kit.Outcome(result, wager.bet.name) for result in wager.results]


GAME = kit.Game(
    "de-mere-game", "Place your bet", Wager(), step, view, outcome, pooled=pooled, won=won
)
