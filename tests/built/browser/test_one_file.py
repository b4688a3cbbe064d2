"""The chapter that `tasks.py new` writes, built in a copy of the project."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from playwright.sync_api import expect

from book import ROOT
from publish.server import Server


def build(copy, markdown):
    (copy / "chapters" / "same-twice.md").write_text(markdown, encoding="utf-8")
    command = [sys.executable, "-m", "publish.preview", "same-twice"]
    env = os.environ | {"PYTHONPATH": str(copy / "lib")}
    return subprocess.run(command, cwd=copy, env=env, capture_output=True, text=True)


def test_one_file_is_a_chapter(new_reader, tmp_path):
    for name in ("chapters", "lib", "publish", "web", "requirements", "_build/cache"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, tmp_path / name)
    for path in filter(Path.is_file, ROOT.glob("[!.]*")):
        shutil.copy(path, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "lib" / "dicebook" / "_chapters").symlink_to(tmp_path / "chapters")
    new = [sys.executable, "-S", "tasks.py", "new", "same-twice"]
    subprocess.run(new, cwd=tmp_path, check=True)
    assert "chapters/same-twice\n" in (tmp_path / "_toc.yml").read_text(encoding="utf-8")
    markdown = (tmp_path / "chapters" / "same-twice.md").read_text(encoding="utf-8")
    assert b"there already" in subprocess.run(new, cwd=tmp_path, capture_output=True).stderr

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
        reader.part("same-twice-game").get_by_role("button", name="Roll").click()
        expect(reader.part("same-twice-game")).to_contain_text("in 1 game")
        reader.press("same-twice-guess", "commit")
        expect(reader.part("same-twice-flaw").locator(".katex")).to_have_count(1)
        reader.part("same-twice-flaw").get_by_role("button", name="So add the six").click()
        expect(figure).to_contain_text("13/18")
        # Two controls away from the start, so Python answers: 1 − (20 × 19 × 18)/8000.
        figure.locator('[type="range"][name="dice"]').fill("3")
        figure.locator('[type="range"][name="sides"]').fill("20")
        expect(figure).to_contain_text("29/200")
        exercise = reader.part("same-twice-exercise-three")
        exercise.get_by_label("Your answer").fill("1/2")
        reader.page.keyboard.press("Enter")
        expect(exercise).to_contain_text("A wrong turn. That adds up the three pairs.")
        exercise.get_by_label("Your answer").fill("4/9")
        reader.page.keyboard.press("Enter")
        expect(exercise).to_have_attribute("data-verdict", "right")
        server.shutdown()
