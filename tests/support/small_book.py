"""A copy of the project with few chapters, for tests that build a book of their own."""

import os
import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

from book import ROOT

_FILES = ("*.yml", "package*.json", "LICENSE*", "README.md", "pyproject.toml", "setup.py")
# What the project's own install does for the project's own folder.
_FIND_CHAPTERS = """
import sys
from importlib.util import spec_from_file_location
from pathlib import Path

class Chapters:
    def find_spec(name, *_):
        if name == "dicebook._chapters":
            return spec_from_file_location(name, Path(__file__).parents[1] / "chapters/__init__.py")

sys.meta_path.insert(0, Chapters)
"""


class SmallBook:
    def __init__(self, folder, *borrowed):
        self.folder = folder
        self.site = folder / "_build" / "preview" / "index" / "_build" / "html"
        own = [path.name for pattern in _FILES for path in ROOT.glob(pattern)]
        for name in (*own, "lib", "publish", "web", "chapters/__init__.py", *borrowed):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
        (folder / "node_modules").symlink_to(ROOT / "node_modules")
        self.write("lib/sitecustomize.py", _FIND_CHAPTERS)
        self.forget()

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def forget(self):
        """Drop all that any build has kept, but for other people's Python, which is slow."""
        cache = self.folder / "_build" / "cache"
        paths = [*(ROOT / "_build" / "cache").glob("*-*.zip"), *cache.glob("*-*.zip")]
        kept = {p.name: p.read_bytes() for p in paths if not p.name.startswith("dicebook")}
        shutil.rmtree(self.folder / "_build", ignore_errors=True)
        cache.mkdir(parents=True)
        for name, content in kept.items():
            (cache / name).write_bytes(content)

    def build(self, *pages):
        """Returns the pages that it ran."""
        command = [sys.executable, "-m", "publish.preview", "index", *pages]
        env = os.environ | {"PYTHONPATH": str(self.folder / "lib")}
        done = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return {line.split()[1] for line in done.stdout.splitlines() if "  Running " in line}

    def page(self, name):
        return (self.site / f"{name}.html").read_text(encoding="utf-8")

    def files(self):
        """The site, with each download's files in its place, since a zip holds their dates."""
        found = {}
        for path in self.site.rglob("*.*"):
            name, content = path.relative_to(self.site).as_posix(), path.read_bytes()
            if name.startswith("downloads/"):
                found |= _unpacked(name, content)
            else:
                found[name] = content
        return found


def _unpacked(name, content):
    if not name.endswith((".zip", ".whl")):
        return {name: content}
    with ZipFile(BytesIO(content)) as archive:
        inside = (_unpacked(f"{name}/{each}", archive.read(each)) for each in archive.namelist())
        return {inner: data for files in inside for inner, data in files.items()}
