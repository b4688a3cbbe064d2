"""The dice unfolded, and their matches square by square."""

from collections.abc import Iterator
from itertools import pairwise, product

from dicebook import parts as kit
from dicebook.formats import listed, out_of

from .odds import BEST_REPLY, HIGHEST_MEAN, KNOCKOUT, beats
from .rules import DICE

_PAIRS = 36
# The column and row of each face, when a cube is unfolded into a cross.
_NET = ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3))


def nets() -> Iterator[kit.Stage]:
    folded: list[kit.Shape] = []
    unfolded: list[kit.Shape] = []
    for place, (name, faces) in enumerate(DICE.items()):
        x = 48 + 101 * place
        folded.append(kit.Label(x, 30, name, size=16, bold=True, key=name))
        folded.append(kit.DieAt(x, 84, kit.Die(max(faces)), 72, key=name))
        unfolded.append(kit.Label(x, 10, name, size=16, bold=True, key=name))
        for side, ((column, row), face) in enumerate(zip(_NET, faces, strict=True)):
            at = x + 30 * (column - 1), 42 + 30 * row
            unfolded.append(kit.DieAt(*at, kit.Die(face), 31, key=f"{name}/{side}"))
    yield kit.Stage([kit.Diagram("From above, they look ordinary enough.", 400, 152, folded)])
    spelt = "; ".join(f"{name} has {listed(dict.fromkeys(die))}" for name, die in DICE.items())
    summary = f"The four dice, unfolded. The numbers: {spelt}."
    yield kit.Stage([kit.Diagram(summary, 400, 152, unfolded)], "Unfold the dice")


def knockout() -> kit.View:
    shapes: list[kit.Shape] = []
    for place, (holder, rival) in enumerate(pairwise(KNOCKOUT)):
        left = 138 * place
        shapes.append(kit.Label(left + 62, 9, f"Round {place + 1}", "faint"))
        shapes.append(kit.Label(left + 62, 27, f"{rival} v {holder}", size=15, bold=True))
        shapes += _grid(rival, holder, left, 42, 17.5)
        score = f"{rival} wins {out_of(beats(rival, holder), _PAIRS)}"
        shapes.append(kit.Label(left + 62, 179, score, "exact", size=14, bold=True))
    summary = (
        "The newcomer’s faces run down the side, and the filled squares are its wins. "
        "Each newcomer knocks out the die before it."
    )
    return [kit.Diagram(summary, 400, 190, shapes)]


def upset() -> kit.View:
    favourite, rival = HIGHEST_MEAN, BEST_REPLY[HIGHEST_MEAN]
    shapes: list[kit.Shape] = [
        kit.Label(175, 10, rival, size=16, bold=True),
        kit.Label(44, 144, favourite, anchor="end", size=16, bold=True),
        *_grid(favourite, rival, 54, 24, 30),
    ]
    losing_rows = sum(face < DICE[rival][0] for face in DICE[favourite])
    sides = ((rival, favourite, 0, losing_rows), (favourite, rival, losing_rows, len(_NET)))
    for winner, loser, first, last in sides:
        top, bottom = 57 + 30 * first, 51 + 30 * last
        shapes.append(kit.Path([(270, top), (276, top), (276, bottom), (270, bottom)], "faint"))
        score = f"{winner} wins {out_of(beats(winner, loser), _PAIRS)}"
        shapes.append(kit.Label(284, (top + bottom) / 2, score, anchor="start", size=15, bold=True))
    summary = f"{favourite} wins only when it rolls a six. The rest of the time, {rival} wins."
    return [kit.Diagram(summary, 400, 238, shapes)]


def _grid(side: str, top: str, left: float, upper: float, cell: float) -> Iterator[kit.Shape]:
    """Every face of one die against every face of another, filled where `side` wins."""
    centres = [cell * (place + 1.5) for place in range(len(_NET))]
    rows, columns = (list(zip(centres, DICE[name], strict=True)) for name in (side, top))
    yield from (
        kit.DieAt(left + cell / 2, upper + y, kit.Die(face), 0.92 * cell) for y, face in rows
    )
    yield from (
        kit.DieAt(left + x, upper + cell / 2, kit.Die(face), 0.92 * cell) for x, face in columns
    )
    size = 0.8 * cell
    for (y, mine), (x, theirs) in product(rows, columns):
        corner, won = (left + x - size / 2, upper + y - size / 2), mine > theirs
        yield kit.Box(*corner, size, size, "exact" if won else "faint", 2, solid=won)


def stand_ins() -> kit.View:
    rows = {"You roll": tuple(range(1, len(_NET) + 1))} | DICE
    shapes: list[kit.Shape] = [kit.Path([(30, 45), (370, 45)], "faint")]
    for row, (name, faces) in enumerate(rows.items()):
        y = 20 + 42 * row + 8 * bool(row)
        shapes.append(kit.Label(100, y, name, anchor="end", size=15, bold=True))
        for column, face in enumerate(faces):
            shapes.append(
                kit.DieAt(136 + 42 * column, y, kit.Die(face, "plain" if row else "you"), 35)
            )
    summary = "Find your ordinary roll in the top row, and read down to your die."
    return [kit.Diagram(summary, 400, 218, shapes)]


NETS = kit.Stages("efron-dice-faces", "Four wooden dice", nets)
KNOCKOUT_PICTURE = kit.Picture("efron-dice-knockout", knockout)
UPSET = kit.Picture("efron-dice-upset", upset)
STAND_INS = kit.Picture("efron-dice-stand-ins", stand_ins)
