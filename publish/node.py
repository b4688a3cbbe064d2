"""Run the scripts in `web/build/` under Node."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.errors import ExtensionError

from dicebook._kit.wire import Json
from publish.paths import MODULES, ROOT


def run(script: str, *arguments: Path | str) -> str:
    if not MODULES.is_dir():
        raise ExtensionError("node_modules is missing. Run: python tasks.py build")
    command = ["node", ROOT / "web" / "build" / script, *arguments]
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ExtensionError(f"web/build/{script} failed:\n{done.stderr[-3000:]}")
    return done.stdout


def prerender(orders: Sequence[Json]) -> list[str]:
    """The HTML of each part, diagram or formula, drawn by the code that draws it live."""
    if not orders:
        return []
    with TemporaryDirectory() as folder:
        given, drawn = Path(folder, "orders.json"), Path(folder, "drawn.json")
        given.write_text(json.dumps(orders), encoding="utf-8")
        run("prerender.js", given, drawn)
        results: list[str] = json.loads(drawn.read_text(encoding="utf-8"))
    return results
