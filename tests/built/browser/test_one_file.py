"""The chapter that opens docs/writing-a-chapter.md, built in a copy of the project."""

import os
import shutil
import subprocess
import sys
import threading

from playwright.sync_api import expect

from book import ROOT
from publish.server import Server

EXAMPLE = (ROOT / "docs" / "writing-a-chapter.md").read_text(encoding="utf-8").split("````")[1]


def build(copy, markdown):
    (copy / "chapters" / "same-twice.md").write_text(markdown, encoding="utf-8")
    command = [sys.executable, "-m", "publish.preview", "same-twice"]
    env = os.environ | {"PYTHONPATH": str(copy / "lib")}
    return subprocess.run(command, cwd=copy, env=env, capture_output=True, text=True)


def test_one_file_is_a_chapter(new_reader, tmp_path):
    for name in ("chapters", "lib", "publish", "web", "_build/cache"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("_config.yml", "package.json", "package-lock.json", "LICENSE", "LICENSE-CONTENT"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "lib" / "dicebook" / "_chapters").symlink_to(tmp_path / "chapters")
    markdown = EXAMPLE.removeprefix("markdown\n")

    failed = build(tmp_path, markdown.replace("from math import perm", "import numpy"))
    line = markdown.splitlines().index("from math import perm") + 1
    assert failed.returncode and "Traceback" not in failed.stderr
    assert f"chapters/same-twice.md:{line}: numpy cannot be imported" in failed.stderr

    built = build(tmp_path, markdown)
    assert built.returncode == 0, built.stderr
    with Server(tmp_path / "_build" / "preview" / "same-twice" / "_build" / "html") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        reader = new_reader(f"http://127.0.0.1:{server.server_port}/")
        figure = reader.open("chapters/same-twice.html").part("same-twice-match")
        reader.press("same-twice-guess", "commit")
        reader.part("same-twice-flaw").get_by_role("button", name="So add the six").click()
        expect(figure).to_contain_text("13/18")
        # Two controls away from the start, so Python answers: 1 − (20 × 19 × 18)/8000.
        figure.locator('[type="range"][name="dice"]').fill("3")
        figure.locator('[type="range"][name="sides"]').fill("20")
        expect(figure).to_contain_text("29/200")
        exercise = reader.part("same-twice-exercise-three")
        exercise.get_by_label("Your answer").fill("4/9")
        reader.page.keyboard.press("Enter")
        expect(exercise).to_have_attribute("data-verdict", "right")
        server.shutdown()
