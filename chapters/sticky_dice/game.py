"""Play sticky dice, alone or with a coach who prices every choice."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from dicebook import parts as kit
from dicebook.formats import decimal, listed, plural
from dicebook.parts import props

from . import pantry, policies, rules
from .drawing import split_roll

_ROW = 36
_GOOD_SCORE = 20  # Fives all round.


class Move(NamedTuple):
    """A choice that has been made: the dice that were frozen, and the ones that were not."""

    frozen: rules.Roll
    rerolled: rules.Roll

    @property
    def roll(self) -> rules.Roll:
        return tuple(sorted(self.frozen + self.rerolled, reverse=True))

    @property
    def cost(self) -> Fraction:
        return policies.cost(self.roll, self.frozen)


@dataclass(frozen=True)
class Play:
    table: rules.Table | None = None
    picked: frozenset[int] = frozenset()
    moves: tuple[Move, ...] = ()
    tumbling: tuple[int, ...] = ()


def step(play: Play, action: str, roller: kit.Roller) -> Play:
    if action == "roll" or play.table is None:
        table = rules.first_roll(roller)
        return Play(table, tumbling=tuple(table.loose))
    if action != "freeze":
        return replace(play, picked=play.picked ^ {int(action)}, tumbling=())
    rerolled = tuple(place for place in play.table.loose if place not in play.picked)
    move = Move(play.table.faces(play.picked), play.table.faces(rerolled))
    table = rules.freeze(play.table, play.picked, roller)
    return Play(table, moves=(*play.moves, move), tumbling=rerolled)


def outcome(play: Play) -> kit.Outcome | None:
    return kit.Outcome(rules.score(play.table)) if play.table and not play.table.loose else None


def view(play: Play) -> kit.View:
    table = play.table
    if table is None:
        dice = [kit.Die(face) for face in (3, 6, 2, 5)]
        return _scene(dice, "Make the total as high as you can.", "Roll the dice", "roll")
    dice = [_die(play, table, place) for place in range(rules.DICE)]
    if not table.loose:
        return _scene(dice, f"All frozen. You score {rules.score(table)}.", "Play again", "roll")
    news = f"The dice show {listed(table.dice)}. Press each that you want to freeze."
    picked, left = len(play.picked), len(table.loose) - len(play.picked)
    if not picked:
        return _scene(dice, news, "Pick at least one die", "")
    move = (
        f"Freeze {plural(picked, 'die', 'dice')}, roll the rest"
        if left
        else "Freeze them all and finish"
    )
    return _scene(dice, news, move, "freeze")


def _die(play: Play, table: rules.Table, place: int) -> kit.Die:
    face, rolled = table.dice[place], place in play.tumbling
    if place in table.frozen:
        return kit.Die(face, "you", "frozen", rolled=rolled)
    if place in play.picked:
        return kit.Die(face, "you", "picked", str(place))
    return kit.Die(face, action=str(place), rolled=rolled)


def _scene(dice: list[kit.Die], news: str, move: str, action: str) -> kit.View:
    stuck = [place for place, die in enumerate(dice) if die.note]
    total = sum(int(dice[place].face) for place in stuck)
    over, good = all(die.note == "frozen" for die in dice), total >= _GOOD_SCORE
    mood: props.Mood = "calm" if not over else "glad" if good else "sad"
    shapes: list[kit.Shape] = [pantry.ROOM, pantry.bear(mood)]
    for place, die in enumerate(dice):
        shapes += pantry.placed(place, die, stuck=place in stuck)
    shapes.append(pantry.bee(stuck))
    if over:
        shapes.append(props.banner(204, 42, f"You score {total}", won=good))
    elif stuck:
        shapes.append(props.sign(204, 40, f"{total} so far", key="total"))
    flick = action * (action == "roll")
    table = kit.Place(news, props.WIDTH, pantry.HEIGHT, shapes, flick=flick)
    return [table, kit.Buttons([kit.Button(move, action, primary=bool(action))])]


def coached_view(play: Play) -> kit.View:
    shapes: list[kit.Shape] = [
        kit.Label(0, 9, "You froze", "you", "start", bold=True),
        kit.Label(150, 9, "Best play freezes", "exact", "start", bold=True),
        kit.Label(400, 9, "Cost", "plain", "end", bold=True),
    ]
    # Room for the longest game, so that the page does not jump.
    heights = [38 + _ROW * row for row in range(rules.DICE - 1)]
    for y, move in zip(heights, play.moves, strict=False):
        count = policies.best(move.roll)
        shapes += split_roll(0, y, move.frozen, move.rerolled, "you", 28)
        shapes += split_roll(150, y, move.roll[:count], move.roll[count:], "exact", 28)
        price = f"{decimal(move.cost)} points" if move.cost else "✓ nothing"
        shapes.append(kit.Label(400, y, price, "wrong" if move.cost else "exact", "end", 15, True))
    for y in heights[len(play.moves) :]:
        shapes += [kit.Label(x, y, "–", "faint") for x in (14, 164, 392)]
    return [*view(play), kit.Diagram(_verdict(play), 400, heights[-1] + 16, shapes)]


def _verdict(play: Play) -> str:
    if not play.moves:
        return "The coach says nothing until you have chosen."
    made = plural(len(play.moves), "choice")
    if lost := sum(move.cost for move in play.moves):
        return f"{made} gave away {decimal(lost)} points on average, luck aside."
    return f"{made}, and nothing given away. The rest is luck."


GAME = kit.Game(
    "sticky-dice-game",
    "Freeze and roll",
    Play(),
    step,
    view,
    outcome,
    "points",
    pooled=lambda state: [outcome(state)],
)
COACHED = kit.Game(
    "sticky-dice-coached-game", "Play with a coach", Play(), step, coached_view, outcome, "points"
)
