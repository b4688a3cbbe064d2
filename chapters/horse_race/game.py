"""Back a horse, and cheer it home."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import listed, plural
from dicebook.parts import props

from . import course, rules

RUN = 20
_AT_REST = (4, 6)


@dataclass(frozen=True)
class Meeting:
    """The last press made the `fresh` last of the `rolls`, or else a `run` with these winners."""

    backed: int = 0
    rolls: tuple[rules.Roll, ...] = ()
    fresh: int = 0
    run: tuple[int, ...] = ()

    @property
    def winners(self) -> tuple[int, ...]:
        winner = rules.winner(self.rolls)
        return (winner,) if winner else self.run


def step(now: Meeting, action: str, roller: kit.Roller) -> Meeting:
    match action:
        case "roll":
            return Meeting(now.backed, (*now.rolls, rules.roll(roller)), 1)
        case "gallop":
            # It stops a square short, so that the finish is always rolled by hand.
            rolls = rules.race(roller, now.rolls, until=rules.TRACK - 1)
            return Meeting(now.backed, rolls, len(rolls) - len(now.rolls))
        case "run":
            return Meeting(now.backed, run=tuple(sum(rules.race(roller)[-1]) for _ in range(RUN)))
        case "again":
            return Meeting(now.backed)
        case "change":
            return Meeting()
    return Meeting(int(action))


def outcome(now: Meeting) -> list[kit.Outcome] | None:
    bet = f"Horse {now.backed}"
    return [kit.Outcome(winner == now.backed, bet) for winner in now.winners] or None


def won(now: Meeting) -> bool:
    """Whether no horse won more of these races than yours."""
    return now.winners.count(now.backed) == max(map(now.winners.count, now.winners))


def pooled(now: Meeting) -> list[kit.Outcome]:
    """The class counts the favourite's wins, whoever was backed."""
    return [kit.Outcome(winner == rules.FAVOURITE) for winner in now.winners]


def view(now: Meeting) -> kit.View:
    shapes: list[kit.Shape] = [
        course.COURSE,
        *([course.backed_lane(now.backed)] if now.backed else []),
        *course.field(now.rolls, now.fresh),
        *course.rosettes(now.run),
        props.person(course.INFIELD, 76, _mood(now), 1, clothes="gold", key="you"),
        course.FENCE,
        *_dice(now),
    ]
    if not now.backed:
        shapes.append(course.CARD)
    elif now.run:
        words = f"{now.backed} wins {now.run.count(now.backed)} of {RUN}"
        shapes.append(props.banner(160, 30, f"Horse {words}", won=won(now), wait=1))
    elif now.winners:
        words = "Your horse wins!" if won(now) else f"Horse {now.winners[0]} wins"
        shapes.append(props.banner(160, 30, words, won=won(now), wait=0.4))
    place = kit.Place(_news(now), props.WIDTH, course.HEIGHT, shapes, flick="roll")
    return [place, kit.Buttons(_moves(now))]


def _dice(now: Meeting) -> list[kit.Shape]:
    red, blue = now.rolls[-1] if now.rolls else _AT_REST
    thrown, x = bool(now.rolls), course.INFIELD
    shapes: list[kit.Shape] = [
        kit.DieAt(x - 3, 116, kit.Die(red, rolled=thrown, material="red"), 44),
        kit.DieAt(x + 3, 170, kit.Die(blue, rolled=thrown, material="blue"), 44),
    ]
    if thrown:
        total = props.counter(0, 0, course.silk(red + blue), str(red + blue), scale=1.7)
        shapes.append(kit.Group([total], x, 230, motion="pop", fleeting=True, key="total"))
    return shapes


def _mood(now: Meeting) -> props.Mood:
    if now.winners:
        return "glad" if won(now) else "sad"
    if now.rolls and sum(now.rolls[-1]) == now.backed:
        return "glad"
    return "shocked" if rules.lead(now.rolls) == rules.TRACK - 1 else "calm"


def _moves(now: Meeting) -> list[kit.Button]:
    between = now.backed and (now.winners or not now.rolls)
    run = kit.Button(f"{RUN} races", "run" if between else "")
    if now.winners:
        return [kit.Button("Race again", "again", True), kit.Button("New horse", "change"), run]
    early = now.backed and rules.lead(now.rolls) < rules.TRACK - 1
    return [
        kit.Button("Roll", "roll" if now.backed else "", True),
        kit.Button("Gallop ahead", "gallop" if early else ""),
        run,
    ]


def _news(now: Meeting) -> str:
    if not now.backed:
        return "Twelve horses are at the start. Which will you back?"
    if now.run:
        most, yours = max(map(now.run.count, now.run)), now.run.count(now.backed)
        best = [f"horse {horse}" for horse in rules.HORSES if now.run.count(horse) == most]
        return (
            f"Your horse wins {plural(yours, 'rosette')}. The most is {most}, for {listed(best)}."
        )
    if not now.rolls:
        return f"You are on horse {now.backed}. Roll the dice, and they’re off!"
    (red, blue), moved = now.rolls[-1], rules.squares(now.rolls)
    roll = f"{red} + {blue} = {red + blue}."
    if now.winners:
        short = plural(rules.TRACK - moved[now.backed], "square")
        ending = "You backed the winner!" if won(now) else f"Yours is {short} short."
        return f"{roll} Horse {red + blue} wins. {ending}"
    lead = rules.lead(now.rolls)
    leaders = [horse for horse in rules.HORSES if moved[horse] == lead]
    if len(leaders) > 1:
        call = f"Horses {listed(leaders)} are neck and neck"
    else:
        call = f"{'Your horse' if leaders == [now.backed] else f'Horse {leaders[0]}'} leads"
    opening = f"{now.fresh} rolls later…" if now.fresh > 1 else roll
    return f"{opening} {call}, with {rules.TRACK - lead} to go."


GAME = kit.Game(
    "horse-race-game", "A day at the races", Meeting(), step, view, outcome, pooled=pooled, won=won
)
