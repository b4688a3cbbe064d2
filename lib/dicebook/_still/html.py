"""A view as HTML. Every piece of text is escaped, since some of it comes from readers."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape

import pandas as pd

from dicebook._kit.views import blocks as views
from dicebook._kit.views.blocks import Block, Drawing, Tone, View
from dicebook._kit.views.figure import Figure
from dicebook._still import charts as _charts
from dicebook._still import shapes as _shapes
from dicebook._still.palette import COLOURS, INK


def page(view: View) -> str:
    """`view` on its own white ground, so that it reads in either of Jupyter's themes."""
    look = f"background:white;color:{INK};padding:8px;max-width:700px;line-height:1.4"
    return f'<div style="{look}">{_blocks(view)}</div>'


def _blocks(view: View) -> str:
    parts = []
    for block in view:
        caption = f"<p><i>{escape(block.summary)}</i></p>" if isinstance(block, Drawing) else ""
        parts.append(f'<div style="margin:8px 0">{_block(block)}{caption}</div>')
    return "".join(parts)


def _block(block: Block) -> str:
    match block:
        case views.Text(text, tone):
            return _toned(text, tone)
        case views.Stats(items):
            return _side_by_side(map(_stat, items))
        case views.Table(head, rows):
            return pd.DataFrame([list(row) for row in rows], columns=list(head)).to_html(
                index=False, border=0
            )
        case views.Chart() | views.Heat() | views.Cells() | views.Piles():
            return _charts.image(block)
        case Figure():
            return _shapes.diagram(replace(block, summary=f"{block.summary} {block.reading}"))
        case views.Diagram():
            return _shapes.diagram(block)
        case views.Dice(dice, label):
            pieces = (f"{_shapes.die(die)}<br><small>{escape(die.note)}</small>" for die in dice)
            return escape(label) + _side_by_side(pieces, gap=6)
        case views.Board(squares, columns, label):
            look = f"display:grid;grid-template-columns:repeat({columns},52px);gap:4px"
            return f'{escape(label)}<div style="{look}">{"".join(map(_square, squares))}</div>'
        case views.Row(columns):
            return _side_by_side(map(_blocks, columns))
        case views.Buttons():
            return ""  # A game offers its moves as widgets.


def _toned(text: str, tone: Tone) -> str:
    return f'<span style="color:{INK if tone == "plain" else COLOURS[tone]}">{escape(text)}</span>'


def _side_by_side(parts: Iterable[str], gap: int = 28) -> str:
    boxes = "".join(f"<div>{part}</div>" for part in parts)
    return f'<div style="display:flex;flex-wrap:wrap;gap:{gap}px">{boxes}</div>'


def _stat(stat: views.Stat) -> str:
    value = f'<b style="font-size:1.7em">{_toned(stat.value, stat.tone)}</b>'
    return f"{escape(stat.label)}<br>{value}<br><small>{escape(stat.note)}</small>"


def _square(square: views.Square) -> str:
    look = f"border:2px solid {COLOURS[square.tone]};border-radius:6px;height:46px"
    inside = f"<b>{_toned(square.text, square.tone)}</b><br><small>{escape(square.note)}</small>"
    return f'<div style="{look};text-align:center">{inside}</div>'
