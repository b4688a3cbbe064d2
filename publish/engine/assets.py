"""The site's script, styles and Python engine.

Every file is named for its content, so that browsers may keep it for ever and a republished page
can never meet an old solver.
"""

import json
import re
import shutil
from base64 import b64encode
from gzip import compress
from hashlib import sha256
from pathlib import Path

from sphinx.application import Sphinx

from dicebook._still.palette import PALETTE
from publish import node
from publish.engine import bundles, notices
from publish.paths import ASSETS, MODULES
from publish.running.cache import kept

# Only the offline copy holds this: the engine as a classic script, which file:// may load.
CARRIER = "offline-engine.js"


def register(app: Sphinx) -> None:
    app.connect("builder-inited", build)
    app.connect("build-finished", rename_engine)


def build(app: Sphinx) -> None:
    """Write the assets, and tell the page template their names."""
    folder = Path(app.outdir, ASSETS)
    shutil.rmtree(folder, ignore_errors=True)
    bundle = json.loads(node.run("bundle.js", folder, _palette()))
    files = bundle["files"]
    wasm = (MODULES / "pyodide" / "pyodide.asm.wasm").read_bytes()
    python = {"wasm": _store(folder, "pyodide", ".wasm", wasm)}
    for name, content in bundles.python_zips().items():
        python[name] = _store(folder, name.removeprefix("dicebook.").lstrip("_"), ".zip", content)
    extras = {
        name: file for name, file in files.items() if not name.startswith(("book.", "worker."))
    }
    engine = {"worker": files["worker.js"], "offline": CARRIER, "python": python, "extras": extras}
    app.config.html_context |= {
        "book_files": {name: f"{ASSETS}/{file}" for name, file in files.items()},
        "engine": engine,
    }
    Path(app.outdir, "notices.txt").write_text(notices.text(bundle["packages"]), encoding="utf-8")


def rename_engine(app: Sphinx, failure: Exception | None) -> None:
    """Pages that an edit did not touch are not rebuilt, but they name the engine's files too."""
    if failure:
        return
    named = f"data-engine='{json.dumps(app.config.html_context['engine'], sort_keys=True)}'"
    # Oldest first, since a worksheet is redrawn if it is older than its chapter.
    for page in sorted(Path(app.outdir).rglob("*.html"), key=lambda path: path.stat().st_mtime_ns):
        html = page.read_text(encoding="utf-8")
        if named not in html:
            page.write_text(re.sub("data-engine='[^']*'", named, html), encoding="utf-8")


def carrier(app: Sphinx) -> str:
    folder, engine = Path(app.outdir, ASSETS), app.config.html_context["engine"]
    files = {name: (folder / file).read_bytes() for name, file in engine["python"].items()}
    # Packed first, since a zip finds little to save in base 64.
    files["wasm"] = kept(f"{engine['python']['wasm']}.gz", lambda: compress(files["wasm"], mtime=0))
    python = {name: b64encode(content).decode() for name, content in files.items()}
    worker = (folder / engine["worker"]).read_text(encoding="utf-8")
    return f"globalThis.wrongTurnsEngine = {json.dumps({'worker': worker, 'python': python})};\n"


def _palette() -> str:
    light, dark = ("".join(f"--{n}:{pair[i]};" for n, pair in PALETTE.items()) for i in (0, 1))
    # Paper always gets the light colours.
    return (
        f":root{{color-scheme:light;{light}}}"
        f"@media screen{{:root[data-theme=dark]{{color-scheme:dark;{dark}}}}}"
    )


def _store(folder: Path, name: str, suffix: str, content: bytes) -> str:
    hashed = f"{name}-{sha256(content).hexdigest()[:10]}{suffix}"
    (folder / hashed).write_bytes(content)
    return hashed
