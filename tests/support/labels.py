"""Find labels that cannot be read. They are measured in the book's own font, with no browser."""

import json
import subprocess
from functools import cache
from itertools import combinations
from pathlib import Path

from fontTools.ttLib import TTFont

from book import ROOT
from dicebook._kit.wire import plain

PHONE, WIDE = 317, 672  # The inside of a part.
_FONTS = ROOT / "node_modules/@fontsource/source-sans-3/files"
_CAPITAL = 0.66  # Its height, in ems.
_SPILL = 10  # A chart may reach so far into its part's padding. A diagram is cut off at its edge.
_GRAZE = 1
_DARK = ("tone-exact", "tone-sim", "tone-plain")
_SPARE = 40


def surveys(drawings):
    """For each (view, width), where the labels stand in each of its pictures."""
    orders = json.dumps([[plain(view), width] for view, width in drawings])
    script = Path(__file__).with_suffix(".js")
    return json.loads(subprocess.check_output(["node", script], input=orders.encode()))


def faults(picture):
    labels = [(label, box(label)) for label in picture["labels"] if label["text"].strip()]
    for (one, here), (other, there) in combinations(labels, 2):
        if _meet(here, there):
            yield f"“{one['text']}” runs into “{other['text']}”"
    upright = [
        edges[0] for label, edges in labels if label["anchor"] == "end" and not label["bold"]
    ]
    if picture["isChart"] and min(upright, default=0) > _SPARE:
        yield f"the left margin has {min(upright):.0f} px to spare"
    spill = _SPILL if picture["isChart"] else _GRAZE
    for label, (left, top, right, bottom) in labels:
        if max(-left, -top, right - picture["width"], bottom - picture["height"]) > spill:
            yield f"“{label['text']}” leaves the picture"
        for solid in picture["solids"]:
            x, y = solid["x"], solid["y"]
            under = _meet(
                (left, top, right, bottom), (x, y, x + solid["width"], y + solid["height"])
            )
            if under and solid["tone"] in (label["tone"], *_DARK) and not label["edged"]:
                yield f"“{label['text']}” is lost on the colour behind it"
                break


def box(label):
    """Left, top, right and bottom."""
    advances = _advances(600 if label["bold"] else 400)
    ems = sum(advances.get(letter, advances["0"]) for letter in label["text"])
    width = label["squeezed"] or ems * label["size"]
    left = label["x"] - width * {"start": 0, "middle": 0.5, "end": 1}[label["anchor"]]
    return left, label["y"] - _CAPITAL * label["size"], left + width, label["y"]


def _meet(one, other):
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > _GRAZE for i in (0, 1))


@cache
def _advances(weight):
    font = TTFont(_FONTS / f"source-sans-3-latin-{weight}-normal.woff")
    em, widths = font["head"].unitsPerEm, font["hmtx"]
    return {chr(code): widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}
