"""What the site offers to take away: notebooks, the package's wheel, and the offline copies."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from dicebook._runtime.pages import shipped
from publish.downloads import notebooks, offline
from publish.paths import NOTEBOOKS_ZIP, ROOT, WHEEL, chapter_slug, files_in
from publish.running import sources
from publish.running.cache import digest, kept

_PACKAGING = ("pyproject.toml", "setup.py", "README.md", "LICENSE")


def register(app: Sphinx) -> None:
    app.connect("env-updated", _start, priority=900)


def _start(app: Sphinx, _env: object) -> None:
    """The wheel is built while the pages are drawn. A preview has no front page to offer it."""
    wheel = ThreadPoolExecutor().submit(_wheel) if app.config.root_doc == "index" else None
    app.connect("build-finished", partial(_write, wheel), priority=900)  # The zips hold the rest.


def _write(wheel: Future[bytes] | None, app: Sphinx, failure: Exception | None) -> None:
    if failure:
        return
    folder = Path(app.outdir, "downloads")
    (folder / "notebooks").mkdir(parents=True, exist_ok=True)
    for old in (*folder.glob("*.zip"), *folder.glob("*.whl")):
        old.unlink()
    pages = filter(chapter_slug, sorted(app.env.found_docs))
    saved = {f"{Path(page).name}.ipynb": notebook(app, page) for page in pages}
    for name, content in saved.items():
        (folder / "notebooks" / name).write_bytes(content)
    if wheel:
        # Notebooks that readers hold name the wheel of their day.
        shutil.copytree(Path(__file__).with_name("released"), folder, dirs_exist_ok=True)
        (folder / WHEEL).write_bytes(wheel.result())
        with ZipFile(folder / NOTEBOOKS_ZIP, "w", ZIP_DEFLATED) as archive:
            for name, content in (saved | {WHEEL: wheel.result()}).items():
                archive.writestr(f"{Path(NOTEBOOKS_ZIP).stem}/{name}", content)
        offline.write(app, folder)
    Path(app.outdir, ".nojekyll").touch()  # Or GitHub Pages hides _static.


def notebook(app: Sphinx, page: str) -> bytes:
    executed = Path(app.outdir).parent / "jupyter_execute" / f"{page}.ipynb"
    values, address = app.env.metadata[page].get("values", {}), app.config.site_address
    cells = [cell | {"id": ""} for cell in json.loads(executed.read_bytes())["cells"]]
    code = sources.of_page(page), app.config.python_fingerprint
    key = digest(cells, values, address, code)
    return kept(key, lambda: notebooks.export(executed, values, address).encode())


def _wheel() -> bytes:
    scenery = [path for path in files_in(ROOT / "chapters") if path.suffix != ".md"]
    files = [*files_in(ROOT / "lib" / "dicebook"), *scenery, *(ROOT / name for name in _PACKAGING)]
    return kept(digest(shipped(), *files), _build_wheel)


def _build_wheel() -> bytes:
    # Built from a copy, since setuptools leaves a build folder whose stale files it reuses.
    with TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "lib" / "dicebook", Path(copy, "lib", "dicebook"))
        shutil.copytree(ROOT / "chapters", Path(copy, "chapters"))
        for name in _PACKAGING:
            shutil.copy(ROOT / name, copy)
        command = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
        command += ["--skip-dependency-check", "--outdir", "made"]
        done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
        if done.returncode:
            raise ExtensionError(f"the wheel did not build:\n{done.stdout[-2000:]}{done.stderr}")
        return Path(copy, "made", WHEEL).read_bytes()
