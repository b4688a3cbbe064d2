"""Dice and diagrams, as SVG."""

from base64 import b64encode
from html import escape

from dicebook._kit.views.blocks import Box, Diagram, Die, DieAt, Label, Number, Path, Shape
from dicebook._still.palette import COLOURS, INK, WORDS

# Where the pips of each face sit, on a three by three grid read like a page.
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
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
    if piece.icon:
        face = f'<path d="{piece.icon}" fill-rule="evenodd"/>'
    elif isinstance(piece.face, int) and 0 <= piece.face < len(_PIPS):
        spots = (divmod(int(spot), 3) for spot in _PIPS[piece.face])
        face = "".join(f'<circle cx="{27 + 23 * x}" cy="{27 + 23 * y}" r="9"/>' for y, x in spots)
    else:
        text = escape(str(piece.face))
        face = f'<text x="50" y="68" font-size="50" text-anchor="middle">{text}</text>'
    body = f'x="4" y="4" width="92" height="92" rx="19" fill="{paper}" stroke="{edge}"'
    return f'<rect {body} stroke-width="5"/><g fill="{ink}">{face}</g>'


def _shape(shape: Shape) -> str:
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
        case Label(x, y, text, _, anchor, points, bold):
            font = f'font-size="{0.9 * points}" font-weight="{600 if bold else 400}"'
            look = (
                f'dy="0.35em" text-anchor="{anchor}" fill="{WORDS.get(shape.tone, colour)}" {font}'
            )
            edge = 'stroke="white" stroke-width="3" stroke-linejoin="round" paint-order="stroke"'
            return f'<text x="{float(x)}" y="{float(y)}" {look} {edge}>{escape(text)}</text>'
