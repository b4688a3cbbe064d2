"""The wrong turn, with a handle: lay each roll's chance end to end."""

from collections.abc import Iterator

from dicebook import parts as kit
from dicebook.formats import out_of, percent, plural
from dicebook.puzzles.de_mere import added_chance

from .rules import BETS, SIX, Bet

_MOST = 7
_LEFT, _CERTAIN = 3, 336


def end_to_end(rolls: int) -> kit.View:
    chance, edge = added_chance(rolls), _LEFT + _CERTAIN
    shapes: list[kit.Shape] = [
        kit.Label(edge, 10, "Certain", "faint", size=14),
        kit.Path([(edge, 22), (edge, 166)], "faint", 1),
    ]
    for bet, top in zip(BETS, (34, 106), strict=True):
        shapes += _track(bet, rolls * bet.rolls // SIX.rolls, top)
    if chance > 1:
        summary = f"Adding says {percent(chance, 0)} for both bets: more than certain."
    elif chance == 1:
        summary = "Adding says that neither bet can possibly lose."
    else:
        summary = f"Laid end to end, the chances reach {percent(chance, 0)} for both bets."
    return [kit.Diagram(summary, 400, 170, shapes)]


def _track(bet: Bet, rolls: int, top: float) -> Iterator[kit.Shape]:
    outcomes = 6**bet.dice
    piece = _CERTAIN / outcomes
    said = f"{plural(rolls, 'roll')}: {out_of(added_chance(rolls, dice=bet.dice), outcomes)}"
    yield from kit.roll_at(_LEFT + 12 * bet.dice, top, (6,) * bet.dice, 24)
    yield kit.Label(_LEFT + 58, top, said, anchor="start", size=16, bold=True)
    yield kit.Box(_LEFT, top + 18, _CERTAIN, 32, "faint", 4)
    for roll in range(rolls):
        yield kit.Box(_LEFT + piece * roll + 1.5, top + 21, piece - 3, 26, "you", 2, solid=True)


ADDING = kit.Explorable(
    "de-mere-adding",
    "Pile up the chances",
    [kit.Slider("rolls", "Rolls of one die", SIX.rolls, 1, _MOST)],
    end_to_end,
    "Two dice always get six times as many rolls. How many rolls would make you sure to win?",
)
