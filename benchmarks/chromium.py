"""Find and start Chromium, for tests and benchmarks. Run it to install one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELL = "chromium-headless-shell"
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
MISSING = "No browser could be found or installed: install Chromium or Chrome, then run this again."


def find(playwright: Playwright) -> str | None:
    candidates = [*map(shutil.which, _NAMES), *_PLACES, playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright: Playwright, *, whole: bool = True) -> Browser:
    """A `whole` browser has a back/forward cache. The bare shell opens pages at half the cost."""
    path = (not whole and shutil.which(_SHELL)) or find(playwright)
    if not path:
        raise RuntimeError(MISSING)
    # No name resolves, so nothing can reach another host, even from a worker.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    # Optimising Python's machine code takes longer than most tests do. Benchmarks keep it.
    quick = [] if whole else ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
    left_out = ["--disable-back-forward-cache"] if whole else None
    return playwright.chromium.launch(
        executable_path=path, args=[offline, *quick], ignore_default_args=left_out
    )


def install() -> None:
    ways = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        each = [["apt-get", "install", "-qy", package] for package in ("chromium", _SHELL)]
        ways.insert(0, [["apt-get", "update", "-q"], *each])
    with sync_playwright() as playwright:
        for commands in ways:
            if not find(playwright):
                for command in commands:
                    subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
        if not find(playwright):
            sys.exit(MISSING)


if __name__ == "__main__":
    install()
