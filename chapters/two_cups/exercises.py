"""The exercises. Every answer, and every trap, is computed."""

from dicebook.puzzles import two_cups

GROUPS = {size: two_cups.within_chance(size, size // 10, faces=(0, 1)) for size in (10, 20, 40, 80)}


_BUCKET = 420
_MIDDLE, _SPREAD = two_cups.mean(_BUCKET), round(two_cups.spread(_BUCKET))
TAIL = two_cups.win_chance(_BUCKET, target=(_MIDDLE + _SPREAD) / _BUCKET)
