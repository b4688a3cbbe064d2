"""Work that is kept between builds, each piece under a name made from all that went into it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from publish import STARTED
from publish.paths import CACHE, ROOT

_KEPT_SECONDS = 7 * 24 * 3600


def digest(*made_from: object) -> str:
    """A name for bytes, files and anything whose `repr` says all of it."""
    whole = sha256()
    for each in made_from:
        content = each.name.encode() + each.read_bytes() if isinstance(each, Path) else each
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
    if (found := recall(key)) is not None:
        return found
    made = make()
    return keep(key, made) if undisturbed() else made


def undisturbed() -> bool:
    """If a file is saved during a build, a name may be made from it and the work from its past."""
    times = []
    for top in ("chapters", "lib", "publish", "web"):
        for folder, inner, names in os.walk(ROOT / top):
            inner[:] = [name for name in inner if name != "__pycache__"]
            with suppress(FileNotFoundError):
                times += [os.stat(f"{folder}/{name}").st_mtime for name in names]  # noqa: PTH116
    now = time.time()
    return not any(STARTED < saved <= now for saved in times)


def sweep() -> None:
    """Drop what no build has wanted for a week."""
    for path in CACHE.glob("*"):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
