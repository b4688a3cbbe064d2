"""Set up, build, test and serve Wrong Turns. Needs only Python 3.11+ and Node 20+."""

import argparse
import hashlib
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
SITE = ROOT / "_build" / "html"
BUILT_TESTS = ("tests/built/engines", "tests/built/browser", "tests/built/site")
ENGINES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}


def run(program: str, *arguments: object, stdout: int | None = None) -> None:
    """Run a program from the environment or the PATH, and stop if it fails."""
    path = os.pathsep.join([str(BIN), str(ROOT / "node_modules" / ".bin"), os.environ["PATH"]])
    words = [str(argument) for argument in arguments]
    command = [shutil.which(program, path=path) or program, *words]
    # Python compiles what is imported, once. pip would compile everything.
    env = os.environ | {"PATH": path, "PYTHONDONTWRITEBYTECODE": ""}
    if subprocess.run(command, cwd=ROOT, env=env, stdout=stdout).returncode:
        sys.exit(f"Stopped, because this failed: {' '.join([program, *words])}")


def once(stamp: Path, sources: list[str], install: Callable[[], None]) -> None:
    """Install, unless `stamp` shows that it was done here from the same sources."""
    content = b"".join((ROOT / name).read_bytes() for name in sources)
    digest = hashlib.sha256(content + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        install()
        stamp.write_text(digest)


def make_environment() -> None:
    made = subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True)
    if made.returncode:
        sys.exit("Python could not make an environment: install its venv module (python3-venv).")
    # JupyterLab ships Node scripts, which break if they inherit our package.json's module type.
    (VENV / "package.json").write_text('{"type": "commonjs"}\n')


def pip(*arguments: object) -> None:
    flags = ("-q", "--disable-pip-version-check", "--no-compile")
    run("python", "-m", "pip", "install", *flags, *arguments)


def install_group(group: str) -> None:
    print(f"Installing requirements/{group}.txt into .venv, once.", flush=True)
    apart = ["--no-deps", "--upgrade", "--target", VENV / "colab"] if group == "colab" else []
    pip("-r", f"requirements/{group}.txt", *apart)


def install_scripts(checking: bool) -> None:
    """npm clears its folder each time, so the checkers come too if they were ever asked for."""
    npm = ["npm", "ci", "--no-audit", "--loglevel=error", *([] if checking else ["--omit=dev"])]
    stamp = ROOT / "node_modules" / (".has-checks" if checking else ".has-build")
    once(stamp, ["package-lock.json"], lambda: run(*npm))


def set_up(*groups: str) -> None:
    """Install what the build needs, and any further `groups` from requirements/."""
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        sys.exit("Node and npm are missing: install Node 20 or later, then run this again.")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        sys.exit(f"Node {version} is too old: install Node 20 or later, then run this again.")
    with ThreadPoolExecutor() as beside:
        checking = "checks" in groups or (VENV / "has-checks").exists()
        scripts = beside.submit(install_scripts, checking)
        if not shutil.which("pip", path=BIN):
            make_environment()
        for group in ("build", *groups):
            install = partial(install_group, group)
            once(VENV / f"has-{group}", [f"requirements/{group}.txt"], install)
        package = partial(pip, "--no-build-isolation", "--no-deps", "-e", ".")
        once(VENV / "has-dicebook", ["pyproject.toml", "lib/dicebook/__init__.py"], package)
        scripts.result()


def build(only: list[str] | None = None, address: str | None = None) -> None:
    set_up()
    if address:
        os.environ["BOOK_ADDRESS"] = address
    if only:
        run("python", "-m", "publish.preview", *only)
    else:
        print("Building the book into _build/html. The first time takes a few minutes.", flush=True)
        run("python", "-m", "publish")


def edits() -> dict[Path, int]:
    """When each of the book's sources was last changed."""
    paths = [ROOT / name for name in ("index.md", "_toc.yml", "_config.yml")]
    for folder in ("chapters", "lib/dicebook", "publish", "web"):
        paths += [path for path in (ROOT / folder).rglob("[!.]*.*") if path.suffix != ".pyc"]
    times = {}
    for path in paths:
        with suppress(FileNotFoundError):  # An editor may be in the middle of saving it.
            times[path] = path.stat().st_mtime_ns
    return times


def keep_building(seen: dict[Path, int]) -> None:
    while True:
        time.sleep(0.5)
        if (now := edits()) != seen:
            seen = now
            try:
                run("python", "-m", "publish")
                print("Built. Reload the page to see it.", flush=True)
            except SystemExit:
                print("That did not build. Mend it, and save again.", flush=True)


def serve(port: int, lan: bool, watch: bool) -> None:
    from publish import server

    busy = f"Port {port} is busy or not allowed: choose another, as in --port {port % 65535 + 1}."
    try:
        # Tried before the build, so that nobody waits minutes to hear of it.
        socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port)).close()
    except (OSError, OverflowError):
        sys.exit(busy)
    seen = edits()
    build()
    if watch:
        threading.Thread(target=keep_building, args=[seen], daemon=True).start()
    try:
        server.serve(SITE, port, lan=lan)
    except OSError:
        sys.exit(busy)


def install_engines() -> None:
    missing = [package for program, package in ENGINES.items() if not shutil.which(program)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"--engines needs these, as Debian names them: {', '.join(missing)}.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"]
    as_root = apt if os.geteuid() == 0 else ["sudo", *apt]
    run(*as_root, "update")
    run(*as_root, "install", *missing)


def check_source() -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("lint-imports", "--no-logo")
    run("eslint", ".")
    run("prettier", "--check", "--log-level=warn", "web", "eslint.config.js")
    run("mypy")
    run("tsc", "--project", ".")


def test(quick: bool, engines: bool) -> None:
    set_up("checks", "jupyter", "colab")
    pytest = partial(run, "pytest", "-q", "-n", "2")
    unit = [f"--ignore={each}" for each in BUILT_TESTS]
    if quick:
        check_source()
        return pytest(*unit, "-m", "not slow")
    print("Building the book, while the checks and the unit tests run.", flush=True)
    with ThreadPoolExecutor() as beside:  # Much of the build uses only one core.
        building = beside.submit(run, "python", "-m", "publish", stdout=subprocess.DEVNULL)
        check_source()
        run("python", "-m", "benchmarks.chromium")
        if engines:
            install_engines()
        pytest(*unit)
        building.result()
    return pytest("--dist", "loadgroup", *(BUILT_TESTS if engines else BUILT_TESTS[1:]))


def lab() -> None:
    set_up("jupyter")
    build()
    folder = ROOT / "notebooks"
    folder.mkdir(exist_ok=True)
    for notebook in (SITE / "downloads" / "notebooks").iterdir():
        if not (folder / notebook.name).exists():  # A reader's own changes are kept.
            shutil.copy(notebook, folder)
    # JupyterLab refuses to run as root, as in a container, unless it is told to.
    run("jupyter-lab", "--allow-root", folder)


def new(slug: str) -> None:
    from publish.starting.new import write_chapter

    try:
        page = write_chapter(ROOT, slug)
    except ValueError as cause:
        sys.exit(str(cause))
    print(f"Wrote {page.relative_to(ROOT)}, and listed it in _toc.yml.")
    print("To see it as you edit it, run: python tasks.py serve --watch")


def bench(only: str | None) -> None:
    set_up("checks")
    if only != "browser":
        run("python", "-m", "benchmarks.lab")
        run("python", "-m", "benchmarks.solvers")
    if only != "solvers":
        run("python", "-m", "benchmarks.chromium")
        build()
        run("python", "-m", "benchmarks.browser")
        run("python", "-m", "benchmarks.frames")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python is too old: run this with Python 3.11 or later.")
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="command")

    def command(task: Callable[..., None], does: str) -> argparse.ArgumentParser:
        added = commands.add_parser(task.__name__, help=does, description=does)
        added.set_defaults(task=task)
        return added

    serving = command(serve, "build the book and serve it")
    serving.add_argument("--port", type=int, default=8000)
    serving.add_argument("--lan", action="store_true", help="share it with the local network")
    serving.add_argument("--watch", action="store_true", help="rebuild after each edit")
    testing = command(test, "lint, check types, build, and run every test")
    testing.add_argument("--quick", action="store_true", help="only the checks that take a minute")
    testing.add_argument("--engines", action="store_true", help="also test WebKit and Firefox")
    building = command(build, "write the site to _build/html")
    building.add_argument(
        "--only", metavar="SLUG", nargs="+", help="these pages, into _build/preview"
    )
    building.add_argument("--address", metavar="URL", help="where the site will be published")
    command(new, "write a small chapter to start from").add_argument("slug", metavar="SLUG")
    command(lab, "open the chapters in JupyterLab")
    command(bench, "print the benchmarks").add_argument("--only", choices=["solvers", "browser"])
    options = vars(parser.parse_args())
    try:
        options.pop("task")(**options)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
