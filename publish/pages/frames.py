"""Frames drawn in advance, so that a slider answers while Python is still starting."""

import json
import zlib

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.wire import Json, plain

_MOST_GZIPPED_BYTES = 30_000
_MOST_BYTES = 600_000
_MOST_FRAMES = 120


def frames(part: Explorable) -> Json:
    """Views one control away from the defaults, nearest first, until the page's budget is spent."""
    drawn: Json = {}
    packer, size, packed = zlib.compressobj(), 0, 0
    for settings in part.neighbours():
        try:
            view = plain(part.view(settings))
        except ValueError:
            continue  # The live engine words the complaint.
        drawn["|".join(settings.values())] = view
        text = json.dumps(view, separators=(",", ":")).encode()
        size += len(text)
        packed += len(packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH))
        if packed > _MOST_GZIPPED_BYTES or size > _MOST_BYTES or len(drawn) == _MOST_FRAMES:
            break
    return drawn
