"""What the site offers to take away: notebooks, the package's wheel, and the offline copies."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from publish.downloads import offline
from publish.paths import NOTEBOOKS_ZIP, ROOT, WHEEL, chapter_slug
from publish.running import sources
from publish.running.cache import digest, kept


def register(app: Sphinx) -> None:
    app.connect("build-finished", write, priority=900)  # Last, as the zips hold all the rest.


def write(app: Sphinx, failure: Exception | None) -> None:
    if failure:
        return
    folder = Path(app.outdir, "downloads")
    (folder / "notebooks").mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.zip"):
        old.unlink()
    saved = [_notebook(app, page) for page in sorted(app.env.found_docs) if chapter_slug(page)]
    # A preview of one chapter has no front page to offer these from.
    if app.config.root_doc == "index":
        _wheel(folder)
        with ZipFile(folder / NOTEBOOKS_ZIP, "w", ZIP_DEFLATED) as archive:
            for path in (*saved, folder / WHEEL):
                archive.write(path, f"wrong-turns-notebooks/{path.name}")
        offline.write(app, folder)
    Path(app.outdir, ".nojekyll").touch()  # Or GitHub Pages hides _static.


def _notebook(app: Sphinx, page: str) -> Path:
    executed = Path(app.outdir).parent / "jupyter_execute" / f"{page}.ipynb"
    saved = Path(app.outdir, "downloads", "notebooks", executed.name)
    values, address = app.env.metadata[page].get("values", {}), app.config.site_address

    def export() -> bytes:
        from publish.downloads import notebooks  # It brings matplotlib and pandas.

        return notebooks.export(executed, values, address).encode()

    cells = [cell | {"id": ""} for cell in json.loads(executed.read_bytes())["cells"]]
    code = sources.of_page(page), app.config.python_fingerprint
    saved.write_bytes(kept(digest(cells, values, address, code), export))
    return saved


def _wheel(folder: Path) -> None:
    # Notebooks that readers hold name the wheel of their day.
    shutil.copytree(Path(__file__).with_name("released"), folder, dirs_exist_ok=True)
    # Built from a copy, since setuptools leaves a build folder whose stale files it reuses.
    with TemporaryDirectory() as copy:
        shutil.copytree(ROOT / "lib" / "dicebook", Path(copy, "lib", "dicebook"))
        shutil.copytree(ROOT / "chapters", Path(copy, "chapters"))
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, copy)
        command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", str(folder)]
        done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    if done.returncode:
        raise ExtensionError(f"the wheel did not build:\n{done.stdout[-2000:]}{done.stderr}")
