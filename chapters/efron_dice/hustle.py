"""The front page's hustle: you pick a die, the book picks another, and you play to ten."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from dicebook.parts import (
    Button,
    Buttons,
    DieAt,
    Game,
    Group,
    Outcome,
    Patch,
    Place,
    Roller,
    Shape,
    Spot,
    View,
    props,
)

from . import rules
from .odds import BEST_REPLY, HIGHEST_MEAN
from .workshop import carved

TARGET = 10
HEIGHT = 300
_STAGE = Group([props.curtain(92), props.table(84, HEIGHT)])
_SIGN = replace(props.sign(200, 22, "First to ten", "gold", size=17), fleeting=True)
_YOUR_RACK, _BOOKS_RACK = 276, 108


@dataclass(frozen=True)
class Match:
    pick: str = ""
    duels: tuple[rules.Duel, ...] = ()

    @property
    def score(self) -> tuple[int, int]:
        """Your throws won, and the book's."""
        wins = sum(map(rules.won, self.duels))
        return wins, len(self.duels) - wins


def step(match: Match, action: str, roller: Roller) -> Match:
    if action != "play":
        return Match(action.removeprefix("take ") if action != "again" else "")
    while max(match.score) < TARGET:
        duel = rules.play_duel(match.pick, BEST_REPLY[match.pick], roller)
        match = Match(match.pick, (*match.duels, duel))
    return match


def outcome(match: Match) -> Outcome | None:
    return Outcome(match.score[0] == TARGET) if match.duels else None


def view(match: Match) -> View:
    if not match.pick:
        return _choosing()
    return _played(match) if match.duels else _ready(match.pick)


def _choosing() -> View:
    shapes = [*_players("calm", "sly", "Pick any die. You first!"), _SIGN]
    for n, name in enumerate(rules.NAMES):
        x = 62 + 92 * n
        shapes += [*_on_show(name, x, 152), Spot(x, 192, 88, 180, f"Pick {name}", name)]
    news = "Four dice, with the faces shown. The higher roll wins a coin."
    bait = Button("Take the one with sixes", f"take {HIGHEST_MEAN}", primary=True)
    return [Place(news, props.WIDTH, HEIGHT, shapes), Buttons([bait])]


def _ready(pick: str) -> View:
    reply = BEST_REPLY[pick]
    shapes = _players("glad", "sly", f"Good choice. I’ll take {reply}.")
    shapes += [_SIGN, *_on_show(pick, 110, 152), *_on_show(reply, 290, 152)]
    shapes.append(Group([props.words(0, 0, "v", "gold", 26)], 200, 152, fleeting=True))
    news = f"You have {pick}, and the book has {reply}. The first to ten coins wins."
    moves = [Button("Play to ten", "play", primary=True), Button("Pick again", "again")]
    return [Place(news, props.WIDTH, HEIGHT, shapes, flick="play"), Buttons(moves)]


def _played(match: Match) -> View:
    (yours, books), reply = match.score, BEST_REPLY[match.pick]
    wait = _turn(len(match.duels)) + 0.3
    if won := yours == TARGET:
        shapes = _players("glad", "cross", "Beginner’s luck. Again?", wait)
        news = f"You win {yours}–{books}. Could you do it twice?"
    else:
        shapes = _players("sad", "glad", "Bad luck! Want my die?", wait)
        news = f"The book wins {books}–{yours}. Was {reply} the die to have?"
    shapes += [_rack("Book", _BOOKS_RACK), _rack("You", _YOUR_RACK)]
    shapes += [die for n, duel in enumerate(match.duels) for die in _throw(n, duel)]
    shapes += [_coin(n, match) for n in range(len(match.duels))]
    result = f"You win, {yours}–{books}" if won else f"You lose, {yours}–{books}"
    shapes.append(props.banner(200, 22, result, won=won, wait=wait))
    moves = [Button(f"Take its {reply}", reply, primary=True), Button("Pick again", "again")]
    return [Place(news, props.WIDTH, HEIGHT, shapes), Buttons(moves)]


def _players(you: props.Mood, book: props.Mood, says: str, wait: float = 0) -> list[Shape]:
    return [
        _STAGE,
        props.person(48, 86, you, scale=1.1, wait=wait, key="you"),
        replace(props.book(350, 86, book, scale=1.1), wait=wait),
        replace(props.bubble(215, 57, says, towards=1, key=says), wait=wait),
    ]


def _on_show(name: str, x: int, y: int) -> list[Shape]:
    """A die, with its name and all six of its faces."""
    faces = rules.DICE[name]
    rows = (" ".join(map(str, half)) for half in (faces[:3], faces[3:]))
    shapes: list[Shape] = [
        DieAt(0, 0, carved(name, max(faces)), 66),
        props.words(0, 56, name, "gold", 20),
        *(props.words(0, 83 + 22 * n, row, size=19) for n, row in enumerate(rows)),
    ]
    return [Group(shapes, x, y, motion="hop", fleeting=True, key=name)]


def _rack(owner: str, y: int) -> Group:
    holes = "".join(props.oval(_hole(n), -2, 12, 6.5) for n in range(TARGET))
    shapes: list[Shape] = [props.words(42, -2, owner, size=16), Patch(holes, "shade", opacity=0.35)]
    return Group(shapes, 0, y, early=True, key=owner)


def _hole(n: int) -> int:
    return 88 + 31 * n


def _landing(n: int, *, yours: bool) -> tuple[int, int]:
    """Throws lie in order, ten to a row, with the book's die above yours."""
    row, column = divmod(n, TARGET)
    return 34 + 37 * column, 139 + 72 * row + 31 * yours


def _throw(n: int, duel: rules.Duel) -> Iterator[Shape]:
    sides = ((False, duel.theirs, duel.their_face), (True, duel.mine, duel.my_face))
    for yours, name, face in sides:
        die = carved(name, face, rolled=True)
        faded = die if yours == rules.won(duel) else replace(die, tone="faint")
        yield DieAt(*_landing(n, yours=yours), faded, 31)


def _coin(n: int, match: Match) -> Group:
    """It hops from the higher die of its throw, to the next hole in that player's rack."""
    yours = rules.won(match.duels[n])
    held = sum(rules.won(duel) == yours for duel in match.duels[:n])
    coin = props.coin(_hole(held), _YOUR_RACK if yours else _BOOKS_RACK, key=f"c{n}", wait=_turn(n))
    return replace(coin, via=[_landing(n, yours=yours)])


def _turn(n: int) -> float:
    return round(0.08 * n, 2)


HUSTLE = Game("efron-dice-hustle", "Can you beat the book?", Match(), step, view, outcome)
