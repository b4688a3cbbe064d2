"""Work that is kept between builds, each piece under a name made from all that went into it."""

import os
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from publish.paths import CACHE

_KEPT_SECONDS = 7 * 24 * 3600


def digest(*made_from: object) -> str:
    """A name for bytes, files and anything whose `repr` says all of it."""
    whole = sha256()
    for each in made_from:
        content = each.read_bytes() if isinstance(each, Path) else each
        whole.update(
            sha256(content if isinstance(content, bytes) else repr(each).encode()).digest()
        )
    return whole.hexdigest()[:24]


def recall(key: str) -> bytes | None:
    try:
        os.utime(CACHE / key)
    except FileNotFoundError:
        return None
    return (CACHE / key).read_bytes()


def keep(key: str, content: bytes) -> bytes:
    CACHE.mkdir(parents=True, exist_ok=True)
    # Whole or not at all, since a build may be stopped, or run beside another.
    unfinished = CACHE / f"{key}.{os.getpid()}"
    unfinished.write_bytes(content)
    unfinished.replace(CACHE / key)
    return content


def kept(key: str, make: Callable[[], bytes]) -> bytes:
    found = recall(key)
    return keep(key, make()) if found is None else found


def sweep() -> None:
    """Drop what no build has wanted for a week."""
    for path in CACHE.glob("*"):
        if (
            not path.suffix.lstrip(".").isdigit()
            and path.stat().st_mtime < time.time() - _KEPT_SECONDS
        ):
            path.unlink(missing_ok=True)
