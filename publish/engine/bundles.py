"""The Python that a browser runs, in zips: the core, and one for each thing that only some use."""

import re
import shutil
import sys
from collections.abc import Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from dicebook._runtime.pages import page, shipped, slugs
from publish import node
from publish.paths import CACHE, ROOT, files_in

Files = dict[str, bytes]

# Packages from elsewhere that the book's own code imports, where it needs them.
BORROWED = ("chardet", "icepool")
_APART = re.compile(r"dicebook/(?:(?:_kit/)?lab|(?:_chapters|puzzles)/[a-z]\w*)(?=/|\.py$)")
_NOT_IN_A_BROWSER = ("dicebook/_writing/",)
_COMPILER = Path(__file__).with_name("bytecode.py")


def python_zips() -> dict[str, bytes]:
    """Each zip by name. One that is fetched on import is named for the package in it."""
    own = _named(ROOT / "lib" / "dicebook", "dicebook")
    own |= _named(ROOT / "chapters", "dicebook/_chapters")
    own = {name: code for name, code in own.items() if name.endswith(".py")}
    own = {name: code for name, code in own.items() if not name.startswith(_NOT_IN_A_BROWSER)}
    own |= {f"dicebook/_chapters/{name}": code.encode() for name, code in shipped().items()}
    library = _library(_imports([*own.values(), *(page(slug).live.encode() for slug in slugs())]))
    bundles: dict[str, Files] = {"dicebook": {"dicebook/_built.py": _built(library["library"])}}
    for name, code in own.items():
        apart = _APART.match(name)
        bundles.setdefault(apart[0].replace("/", ".") if apart else "dicebook", {})[name] = code
    for package in BORROWED:
        found = find_spec(package)
        assert found and found.origin, f"{package} is not installed"
        files = _named(Path(found.origin).parent, package)
        bundles[package] = {
            n: c for n, c in files.items() if not n.endswith((".so", ".pyd", ".pyi"))
        }
    return {name: path.read_bytes() for name, path in (library | _compiled(bundles)).items()}


def _named(folder: Path, package: str) -> Files:
    paths = files_in(folder)
    return {f"{package}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}


def _imports(sources: Iterable[bytes]) -> list[str]:
    """The standard library's modules that `sources` import at their top level."""
    found = re.findall(r"^(?:from|import) ([\w.]+)", b"\n".join(sources).decode(), re.MULTILINE)
    return sorted({name for name in found if name.partition(".")[0] in sys.stdlib_module_names})


def _built(library: Path) -> bytes:
    """What the browser cannot find out by looking at files."""
    with ZipFile(library) as archive:
        files = [name for name in archive.namelist() if name.endswith(".py")]
    modules = (name.removesuffix(".py").removesuffix("/__init__") for name in files)
    return f"LIBRARY = {' '.join(modules).replace('/', '.')!r}\n".encode()


def _library(imports: list[str]) -> dict[str, Path]:
    kept = {name: _cached(name, imports) for name in ("stdlib", "library")}
    _compile({"imports.txt": " ".join(imports)}, kept)
    return kept


def _compiled(bundles: dict[str, Files]) -> dict[str, Path]:
    kept = {name: _cached(name, files) for name, files in bundles.items()}
    _compile({f"{n}.zip": files for n, files in bundles.items() if not kept[n].exists()}, kept)
    return kept


def _cached(name: str, made_from: object) -> Path:
    """Where a zip is kept between builds, under a name that changes with all that goes into it."""
    tools = _COMPILER.read_bytes() + (ROOT / "node_modules/pyodide/package.json").read_bytes()
    tools += (ROOT / "web" / "build" / "bytecode.js").read_bytes()
    return CACHE / f"{name}-{sha256(tools + repr(made_from).encode()).hexdigest()[:16]}.zip"


def _compile(given: dict[str, str | Files], kept: dict[str, Path]) -> None:
    missing = {name: path for name, path in kept.items() if not path.exists()}
    if not missing:
        return
    CACHE.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        for name, content in given.items():
            if isinstance(content, str):
                Path(folder, name).write_text(content)
                continue
            with ZipFile(Path(folder, name), "w") as archive:
                for file in content.items():
                    archive.writestr(*file)
        ready = [] if "stdlib" in kept else list(CACHE.glob("stdlib-*.zip"))[:1]
        node.run("bytecode.js", _COMPILER, Path(folder), *ready)
        for name, path in missing.items():
            for stale in CACHE.glob(f"{name}-*.zip"):
                stale.unlink()
            shutil.move(Path(folder, f"{name}.zip"), path)
