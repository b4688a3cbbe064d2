"""The package and the notebooks, away from the checkout and without Node."""

import shutil
import subprocess
import sys
import venv

import pytest

from book import ROOT
from publish.paths import WHEEL

USE = """
import importlib, importlib.resources, pkgutil, sys
import dicebook.classroom, dicebook.notebook, dicebook.puzzles
for module in pkgutil.iter_modules(dicebook.puzzles.__path__, "dicebook.puzzles."):
    importlib.import_module(module.name)
assert sys.prefix in dicebook.__file__
assert importlib.resources.files("dicebook").joinpath("py.typed").is_file()
assert not importlib.util.find_spec("matplotlib")
print(dicebook.puzzles.outfoxed.success_chance())
"""


@pytest.fixture
def wheel(site):
    return site / "downloads" / WHEEL


def install_and_use(requirement, folder):
    builder = venv.EnvBuilder()
    builder.create(folder / "env")
    python = builder.ensure_directories(folder / "env").env_exe
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "-q", requirement]
    subprocess.run(pip, check=True, cwd=folder)
    return subprocess.check_output([python, "-I", "-c", USE], cwd=folder, text=True).strip()


def test_the_wheel_installs_alone(wheel, tmp_path):
    assert install_and_use(wheel, tmp_path) == "343/512"


def test_a_git_url_installs(tmp_path):
    # A repository of the working files, so that this tests them and not the last commit.
    source = tmp_path / "source"
    left_out = shutil.ignore_patterns(".*", "_build", "node_modules", "__pycache__", "*.egg-info")
    shutil.copytree(ROOT, source, ignore=left_out)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        subprocess.run([*git, *command], cwd=source, check=True)
    assert install_and_use(f"git+{source.as_uri()}", tmp_path) == "343/512"
