"""Charts and grids of outcomes, by matplotlib."""

from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter
from PIL import Image

from dicebook._kit.views.blocks import (
    Band,
    Bars,
    Cells,
    Chart,
    Dots,
    Heat,
    Line,
    Mark,
    Note,
    Piles,
    Rule,
)
from dicebook._still.palette import COLOURS, LINES

_MARKERS = {"exact": "s", "plain": "_", "you": "o", "sim": "D", "wrong": "x", "faint": "."}


def image(block: Chart | Heat | Cells | Piles) -> str:
    """`block` as an HTML image."""
    figure = Figure(figsize=(7, 3.2), layout="constrained")
    axes = figure.subplots()
    if isinstance(block, Chart):
        _chart(axes, block)
    elif isinstance(block, Heat):
        _heat(axes, block)
    elif isinstance(block, Piles):
        _piles(axes, block)
    else:
        _cells(axes, block)
    if axes.get_legend_handles_labels()[0]:
        figure.legend(loc="outside lower center", ncols=3, frameon=False, fontsize=9)
    drawn, png = BytesIO(), BytesIO()
    figure.savefig(drawn, format="png", dpi=96)
    # A chart has few colours, and a palette halves what a saved notebook weighs.
    Image.open(drawn).convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE).save(png, "png")
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return f'<img src="{source}" alt="{escape(block.summary)}" style="max-width:100%">'


def _chart(axes: Axes, chart: Chart) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    for mark in chart.marks:
        _mark(axes, mark)
    for name, side, axis in (("x", axes.xaxis, chart.x), ("y", axes.yaxis, chart.y)):
        side.set_label_text(axis.label)
        if axis.log:
            axes.set(**{f"{name}scale": "log"})
        if axis.whole:
            side.set_major_locator(MaxNLocator(integer=True))
        if axis.percent:
            side.set_major_formatter(PercentFormatter(1))
        if axis.ticks:
            # A group's name is text, never a formula.
            names = [text.replace("$", r"\$") for _, text in axis.ticks]
            side.set_ticks([float(at) for at, _ in axis.ticks], names)
        if axis.span:
            axes.set(**{f"{name}lim": tuple(map(float, axis.span))})


def _mark(axes: Axes, mark: Mark) -> None:
    colour = COLOURS[mark.tone]
    style: Any = LINES.get(mark.tone, "-")
    if isinstance(mark, Line | Rule) and mark.pattern:
        style = (0, [max(1, length / 2) for length in mark.pattern])
    if isinstance(mark, Note):
        align = {"start": "left", "middle": "center", "end": "right"}[mark.anchor]
        at = (float(mark.x), float(mark.y))
        axes.annotate(mark.text, at, (0, 8), textcoords="offset points", ha=align, color=colour)
    elif isinstance(mark, Rule):
        rule = axes.axvline if mark.upright else axes.axhline
        rule(float(mark.at), color=colour, linestyle=style, label=mark.label)
    elif mark.points:
        x, y, *high = np.array(mark.points, dtype=float).T
        match mark:
            case Bars():
                hatch = "//" if mark.tone == "wrong" else None
                bars = axes.bar(x + mark.shift, y, mark.width, color=colour, label=mark.label)
                for bar in bars:
                    bar.set(hatch=hatch, edgecolor="white")
                if mark.texts:
                    axes.bar_label(bars, list(mark.texts), fontsize=8)
            case Line():
                width, marker = 0.5 if mark.thin else 2, "o" if mark.dots else ""
                look = {"ls": style, "marker": marker, "lw": width, "ms": 4}
                axes.plot(x, y, color=colour, label=mark.label, **look)
            case Dots():
                axes.scatter(x, y, 2 * mark.radius**2, color=colour, label=mark.label, zorder=3)
            case Band():
                axes.fill_between(x, y, high[0], color=colour, alpha=0.17, label=mark.label)


def _piles(axes: Axes, piles: Piles) -> None:
    """Wins stand beside losses, a player at a time. Scores share an axis."""
    axes.spines[["top", "right"]].set_visible(False)
    named = set()
    for place, heap in enumerate(piles.heaps):
        colour, alpha = COLOURS[heap.tone], 0.45 if piles.sample else 1
        if piles.x and piles.x.span:
            low, high = map(float, piles.x.span)
            edges = np.linspace(low, high, len(heap.counts) + 1)
            width = (edges[1] - edges[0]) / len(piles.heaps)
            look: dict[str, Any] = {"align": "edge", "color": colour, "label": heap.label}
            axes.bar(edges[:-1] + place * width, heap.counts, 0.9 * width, alpha=alpha, **look)
            axes.plot(float(heap.mean or 0), 0, "^", color=colour, mec="white", ms=12)
            axes.set_xlabel(piles.x.label)
        else:
            both, colours = [3 * place, 3 * place + 1], [colour, COLOURS["faint"]]
            bars = axes.bar(both, heap.counts, color=colours, alpha=alpha, label=heap.label)
            axes.bar_label(bars, fontsize=8)
        for claim in heap.claims:
            label, at = f"{claim.name}: {claim.value}", float(claim.at)
            look = {"color": COLOURS[claim.tone], "ls": LINES.get(claim.tone, "-")}
            look["label"] = "" if label in named else label
            named.add(label)
            if piles.x:
                axes.axvline(at, **look)
            else:
                axes.plot([3 * place - 0.5, 3 * place + 0.5], [at, at], **look)
    if piles.names:
        places = [3 * place + side for place in range(len(piles.heaps)) for side in (0, 1)]
        axes.set_xticks(places, [*piles.names] * len(piles.heaps))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set_ylabel("Games")


def _heat(axes: Axes, heat: Heat) -> None:
    shades = LinearSegmentedColormap.from_list("", ["white", COLOURS[heat.tone]])
    axes.imshow(np.array(heat.shades, dtype=float), cmap=shades, vmin=0, vmax=1.6, aspect="auto")
    for (row, column), text in np.ndenumerate(np.array(heat.texts)):
        axes.text(column, row, text, ha="center", va="center", fontsize=8)
    for row, column in heat.marked:
        axes.add_patch(Rectangle((column - 0.5, row - 0.5), 1, 1, fill=False, linewidth=1.5))
    axes.set_xticks(range(len(heat.columns)), heat.columns)
    axes.set_yticks(range(len(heat.rows)), heat.rows)
    axes.set(xlabel=heat.column_label, ylabel=heat.row_label)


def _cells(axes: Axes, cells: Cells) -> None:
    kinds = np.array(list(cells.cells), dtype=int)
    rows, columns = np.divmod(np.arange(kinds.size), cells.columns)
    size = min(120, (130 / (rows[-1] + 1)) ** 2, (330 / cells.columns) ** 2)
    for kind, (label, tone) in enumerate(cells.key):
        x, y = columns[kinds == kind], -rows[kinds == kind]
        axes.scatter(x, y, size, color=COLOURS[tone], marker=_MARKERS[tone], label=label)
    axes.set_aspect("equal")
    axes.set_axis_off()
