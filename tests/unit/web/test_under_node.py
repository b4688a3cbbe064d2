"""The pure logic in `web/`, which needs no browser."""

import json
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from book import ROOT
from dicebook._still.palette import MATERIALS, PAINTS
from dicebook.parts import Material, Paint


def node(*arguments):
    done = subprocess.run(["node", *arguments], capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name
)
def test_under_node(script):
    node("--test", script)


def test_every_host_knows_every_material_and_paint():
    looks = "import('./web/views/solid/looks.js')"
    drawn = json.loads(node("-e", f"{looks}.then(m => console.log(JSON.stringify(m.MATERIALS)))"))
    assert {name: tuple(colours) for name, colours in drawn.items()} == MATERIALS
    assert {"", *MATERIALS} == set(get_args(Material))
    assert {"", *PAINTS} == set(get_args(Paint))
