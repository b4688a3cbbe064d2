"""Dice and diagrams, as SVG."""

from base64 import b64encode
from html import escape

from dicebook._kit.views.blocks import (
    Box,
    Diagram,
    Die,
    DieAt,
    Group,
    Label,
    Number,
    Paint,
    Patch,
    Path,
    Shape,
    Spot,
)
from dicebook._still.palette import COLOURS, INK, MATERIALS, PAINTS, WORDS

# Where the pips of each face sit, on a three by three grid read like a page.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
# The outline of each die that is not a cube, by the most faces that it serves for.
_OUTLINES = {
    4: "M50 2L99 88H1z",
    8: "M50 2L96 50L50 98L4 50z",
    10: "M50 2L96 44L90 66L50 98L10 66L4 44z",
    12: "M50 3L97 38L79 94H21L3 38z",
    20: "M50 2L93 26V74L50 98L7 74V26z",
}
_ARROW = (
    '<marker id="arrow" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="5" markerHeight="5" '
    'orient="auto"><path d="M0 0L6 3L0 6z" fill="context-stroke"/></marker>'
)


def diagram(block: Diagram) -> str:
    return _image(shapes(block), block.width, block.height, 1.3, block.summary)


def shapes(block: Diagram) -> str:
    return _ARROW + "".join(map(_shape, block.shapes))


def die(piece: Die) -> str:
    return _image(_die(piece), 100, 100, 0.42, str(piece.face))


def _image(shapes: str, width: Number, height: Number, zoom: float, alt: str) -> str:
    frame = f'viewBox="0 0 {float(width)} {float(height)}" font-family="sans-serif"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{shapes}</svg>'
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(alt)}" width="{round(width * zoom)}">'


def _die(piece: Die) -> str:
    edge = INK if piece.tone == "plain" else COLOURS[piece.tone]
    paper, ink = (edge, "white") if piece.tone in ("exact", "you", "sim") else ("white", edge)
    if piece.material:
        paper, ink = MATERIALS[piece.material]
    sides = len(piece.faces) or piece.sides
    cube = sides in (1, 2, 3, 5, 6)
    if piece.icon:
        face = f'<path d="{piece.icon}" fill-rule="evenodd"/>'
    elif cube and isinstance(piece.face, int) and 0 <= piece.face < len(_PIPS):
        spots = (divmod(int(spot), 3) for spot in _PIPS[piece.face])
        face = "".join(f'<circle cx="{27 + 23 * x}" cy="{27 + 23 * y}" r="9"/>' for y, x in spots)
    else:
        text, size = escape(str(piece.face)), 50 if cube else 40
        face = f'<text x="50" y="68" font-size="{size}" text-anchor="middle">{text}</text>'
    outline = next((d for most, d in _OUTLINES.items() if sides <= most), _OUTLINES[20])
    body = 'rect x="4" y="4" width="92" height="92" rx="19"' if cube else f'path d="{outline}"'
    look = f'fill="{paper}" stroke="{edge}" stroke-width="5" stroke-linejoin="round"'
    return f'<{body} {look}/><g fill="{ink}">{face}</g>'


def _paint(name: Paint) -> str:
    return PAINTS[name][0] if name else "none"


def _shape(shape: Shape) -> str:
    if isinstance(shape, Spot):
        return ""  # A game offers its moves as widgets.
    if isinstance(shape, Group):
        place = f"translate({float(shape.x)} {float(shape.y)}) rotate({float(shape.turn)})"
        inside = "".join(map(_shape, shape.shapes))
        return f'<g transform="{place} scale({float(shape.scale)})">{inside}</g>'
    if isinstance(shape, Patch):
        look = f'fill="{_paint(shape.fill)}" opacity="{float(shape.opacity)}"'
        edge = f'stroke="{_paint(shape.edge)}" stroke-width="{float(shape.width)}"'
        ends = 'stroke-linecap="round" stroke-linejoin="round"'
        return f'<path d="{escape(shape.outline)}" {look} {edge} {ends}/>'
    if isinstance(shape, DieAt):
        left, top = (float(middle - shape.size / 2) for middle in (shape.x, shape.y))
        place = f"translate({left} {top}) scale({float(shape.size) / 100})"
        return f'<g transform="{place}">{_die(shape.die)}</g>'
    colour = COLOURS[shape.tone]
    edge = f'stroke="{colour}" stroke-dasharray="{"6 4" if shape.tone == "wrong" else "none"}"'
    match shape:
        case Path(points, _, width, arrow):
            line = " ".join(f"{float(x)},{float(y)}" for x, y in points)
            look = f'fill="none" stroke-width="{float(width)}" {edge}'
            tip = 'marker-end="url(#arrow)"' if arrow else ""
            return f'<polyline points="{line}" {look} {tip}/>'
        case Box(x, y, width, height, _, radius, solid):
            size = f'width="{float(width)}" height="{float(height)}" rx="{float(radius)}"'
            look = f'fill="{colour}" fill-opacity="{1 if solid else 0.1}" {edge}'
            return f'<rect x="{float(x)}" y="{float(y)}" {size} {look}/>'
        case Label(x, y, text, _, anchor, points, bold, paint):
            font = f'font-size="{0.9 * points}" font-weight="{600 if bold else 400}"'
            ink = _paint(paint) if paint else WORDS.get(shape.tone, colour)
            look = f'dy="0.35em" text-anchor="{anchor}" fill="{ink}" {font}'
            edge = 'stroke="white" stroke-width="3" stroke-linejoin="round" paint-order="stroke"'
            look += "" if paint else f" {edge}"
            return f'<text x="{float(x)}" y="{float(y)}" {look}>{escape(text)}</text>'
