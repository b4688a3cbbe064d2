"""Frames drawn in advance, so that a slider or a game answers while Python is still starting."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.game import Game
from dicebook._kit.part import Part
from dicebook._kit.wire import Json, plain
from publish.pages import openings
from publish.running import sources
from publish.running.cache import digest, kept

_MOST_GZIPPED_BYTES = 10_000  # A page may have six sets of sliders, and 500 KB in all.
_MOST_BYTES = 600_000
_MOST_FRAMES = 120


def frames(part: Explorable) -> Json:
    return _remembered(part, part.defaults(), lambda: _nearest(part))


def opening(game: Game[Any]) -> Json:
    return _remembered(game, Path(openings.__file__), lambda: openings.openings(game))


def _remembered(part: Part, also: object, make: Callable[[], Json]) -> Json:
    key = digest(part.id, sources.of_part(part.id), Path(__file__), also)
    made: Json = json.loads(kept(key, lambda: json.dumps(make()).encode()))
    return made


def _nearest(part: Explorable) -> Json:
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
