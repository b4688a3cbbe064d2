"""Rearrange the board, and see where the layout ranks."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from dicebook import parts as kit
from dicebook.formats import listed, percent
from dicebook.puzzles import tic_tac_deal

from .boards import dashed, tile
from .rules import SQUARES

_BINS = 24
_PITCH = 68


def layout(board: Sequence[int], rolls: int) -> kit.View:
    rows = [board[start : start + 3] for start in (0, 3, 6)]
    chance = tic_tac_deal.win_chance(rolls, board=rows)
    rank = tic_tac_deal.layout_rank(rolls, board=rows)
    best, bars = spread(rolls)
    stats = [
        kit.Stat("Your layout wins", percent(chance), f"in {rolls} rolls", "you"),
        kit.Stat("Its rank", f"{rank.rank:,}", f"of {rank.layouts:,}; {rank.tied:,} tie here"),
        kit.Stat(
            "The best wins", percent(best), "you found it!" if chance == best else "", "exact"
        ),
    ]
    ranking = kit.Chart(
        f"{rank.rank - 1:,} layouts beat yours." if chance < best else "No layout beats yours.",
        kit.Axis("Chance of a line", percent=True),
        kit.Axis("Layouts"),
        [
            bars,
            kit.Rule(tic_tac_deal.win_chance(rolls), "plain", "The show", upright=True),
            kit.Rule(chance, "you", "Yours", upright=True),
        ],
        height=230,
    )
    shares = _shares(board, tic_tac_deal.line_chances(rolls, board=rows))
    return [kit.Stats(stats), kit.Row([[shares], [ranking]])]


@cache
def spread(rolls: int) -> tuple[Fraction, kit.Bars]:
    """The best chance, and a histogram of every layout's."""
    tiers = tic_tac_deal.layout_chances(rolls)
    best, worst = tiers[0][0], float(tiers[-1][0])
    width = (float(best) - worst) / _BINS
    bins: Counter[int] = Counter()
    for chance, layouts in tiers:
        bins[min(_BINS - 1, int((float(chance) - worst) / width))] += layouts
    points = [(worst + width * (i + 0.5), bins[i]) for i in range(_BINS)]
    return best, kit.Bars(points, "faint", width=0.9 * width)


def _shares(board: Sequence[int], lines: Sequence[tic_tac_deal.Line]) -> kit.Diagram:
    centres = {n: (72 + _PITCH * (i % 3), 26 + _PITCH * (i // 3)) for i, n in enumerate(board)}
    total = sum(line.share for line in lines)
    top = max(line.share for line in lines)
    shapes: list[kit.Shape] = []
    for numbers, _, share in lines:
        (x0, y0), (x, y) = centres[numbers[0]], centres[numbers[-1]]
        across, down = (x - x0) / (2 * _PITCH), (y - y0) / (2 * _PITCH)
        end = (x + 29 * across, y + 29 * down)
        shapes.append(kit.Path([(x0, y0), end], "exact", 1 + 44 * float(share / total)))
        at = (end[0] + (14 if down else 27) * across, end[1] + 19 * down)
        shapes.append(
            kit.Label(*at, percent(share / total, 0), "exact", size=14, bold=share == top)
        )
    for number, (x, y) in centres.items():
        shapes += tile(x, y, 36, number, "plain")
    leaders = [dashed(line.numbers) for line in lines if line.share == top]
    verb = "does" if len(leaders) == 1 else "do"
    return kit.Diagram(
        f"Each line’s share of the wins: {listed(leaders)} {verb} most. "
        "A game with several lines is shared equally between them.",
        290,
        222,
        shapes,
    )


LAYOUT = kit.Explorable(
    "tic-tac-deal-layout",
    "Rearrange the board",
    [kit.Arrangement("board", "Layout", SQUARES, 3), kit.Slider("rolls", "Rolls", 5, 3, 12)],
    layout,
    "Can you reach rank 1? Count the lines through the centre, a corner and an edge before you "
    "start. Then build the meanest board that you can.",
)
