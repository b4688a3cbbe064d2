"""Run the scripts in `web/build/` under Node."""

import atexit
import json
import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from sphinx.errors import ExtensionError

from dicebook._kit.wire import Json
from publish.paths import MODULES, ROOT
from publish.running import sources
from publish.running.cache import digest, kept


def run(script: str, *arguments: Path | str) -> str:
    done = subprocess.run(_command(script, *arguments), capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ExtensionError(f"web/build/{script} failed:\n{done.stderr[-3000:]}")
    return done.stdout


def prerender(orders: Sequence[Json]) -> list[str]:
    """The HTML of each part, diagram or formula, drawn by the code that draws it live."""
    if not orders:
        return []
    line = json.dumps(orders).encode() + b"\n"
    drawn: list[str] = json.loads(kept(digest(sources.scripts(), line), lambda: _draw(line)))
    return drawn


def _draw(line: bytes) -> bytes:
    drawer = _drawer(os.getpid())
    assert drawer.stdin and drawer.stdout
    with suppress(BrokenPipeError):  # It has said why it stopped.
        drawer.stdin.write(line)
        drawer.stdin.flush()
    answer = drawer.stdout.readline()
    if not answer.startswith(b"["):
        cause = json.loads(answer) if answer else "It stopped, for the reason above."
        raise ExtensionError(f"web/build/drawer.js failed:\n{cause}")
    return answer


@cache
def _drawer(_owner: int) -> "subprocess.Popen[bytes]":
    """One for each of the build's processes. Loading Plot and KaTeX takes longer than a page."""
    drawer = subprocess.Popen(_command("drawer.js"), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(drawer.wait)
    atexit.register(drawer.kill)
    return drawer


def _command(script: str, *arguments: Path | str) -> list[str]:
    if not MODULES.is_dir():
        raise ExtensionError("node_modules is missing. Run: python tasks.py build")
    return ["node", str(ROOT / "web" / "build" / script), *map(str, arguments)]
