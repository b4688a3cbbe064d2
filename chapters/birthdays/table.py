"""The puzzle shrunk to four friends with a die each, and a thread for every pair."""

from dataclasses import dataclass
from itertools import combinations

from dicebook import parts as kit
from dicebook.parts import props

from . import rules

RUN = 20
_HEIGHT, _DICE_Y = 236, 128
_SEATS = (62, 154, 246, 338)
_AT_REST = (3, 6, 1, 4)
_PAIRS = list(combinations(range(rules.PLAYERS), 2))


def _thread(one: int, other: int) -> str:
    left, right, top = _SEATS[one], _SEATS[other], _DICE_Y + 24
    return f"M{left} {top}Q{(left + right) / 2} {top + 44 * (other - one)} {right} {top}"


_THREADS = "".join(_thread(*pair) for pair in _PAIRS)
_ROOM = kit.Group([props.wall(92), props.bunting(-6)])
_TABLE = kit.Group(
    [
        props.table(88, _HEIGHT),
        kit.Patch(_THREADS, edge="chalk", width=1, opacity=0.4),
    ]
)


@dataclass(frozen=True)
class Table:
    """The `throws` of the last press. The reader's die is the first of each."""

    throws: tuple[rules.Days, ...] = ()


def step(_: Table, action: str, roller: kit.Roller) -> Table:
    return Table(tuple(rules.throw(roller) for _ in range(RUN if action == "run" else 1)))


def outcome(table: Table) -> list[kit.Outcome] | None:
    bets = {"A match with you": rules.matched_first, "Any match": rules.matched}
    games = [kit.Outcome(won(dice), bet) for dice in table.throws for bet, won in bets.items()]
    return games or None


def pooled(table: Table) -> list[kit.Outcome]:
    return [kit.Outcome(rules.matched(dice)) for dice in table.throws]


def won(table: Table) -> bool | None:
    return rules.matched(table.throws[0]) if len(table.throws) == 1 else None


def view(table: Table) -> kit.View:
    dice = table.throws[-1] if table.throws else _AT_REST
    shapes: list[kit.Shape] = [_ROOM]
    for player, (x, face) in enumerate(zip(_SEATS, dice, strict=True)):
        mood: props.Mood = "glad" if dice.count(face) > 1 else "calm"
        clothes: kit.Paint = "" if player else "gold"
        shapes.append(
            props.person(x, 92, mood, player + 1, clothes=clothes, key=f"player {player}")
        )
    shapes += [_TABLE, props.words(_SEATS[0], 81, "You", "soot", 13)]
    if lit := "".join(_thread(one, other) for one, other in _PAIRS if dice[one] == dice[other]):
        shapes.append(kit.Group([kit.Patch(lit, edge="gold", width=4)], fleeting=True, key="lit"))
    for x, face in zip(_SEATS, dice, strict=True):
        die = kit.Die(face, "you" if dice.count(face) > 1 else "plain", rolled=bool(table.throws))
        shapes.append(kit.DieAt(x, _DICE_Y, die, 50, start=(x, 84)))
    moves = [kit.Button("Everyone rolls", "roll", True), kit.Button(f"Play {RUN} games", "run")]
    return [kit.Place(_news(table), props.WIDTH, _HEIGHT, shapes, flick="roll"), kit.Buttons(moves)]


def _news(table: Table) -> str:
    if not table.throws:
        return "Four dice make six pairs, with a thread for each. Only three threads are yours."
    matches = sum(map(rules.matched, table.throws))
    yours = sum(map(rules.matched_first, table.throws))
    if len(table.throws) > 1:
        return f"{matches} of the {RUN} games had a match. Your die matched in {yours} of them."
    verdict = "A match, without you!" if matches else "All different."
    return "{}, {}, {} and {}. ".format(*table.throws[0]) + (
        "You have a match!" if yours else verdict
    )


FOUR = kit.Game(
    "birthdays-four", "A year of six days", Table(), step, view, outcome, pooled=pooled, won=won
)
