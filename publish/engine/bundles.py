"""The Python that a browser runs, in zips: the core, and one for each thing that only some use."""

import re
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from io import BytesIO
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from dicebook._runtime.pages import page, shipped, slugs
from publish import node
from publish.paths import CACHE, MODULES, ROOT, files_in
from publish.running.cache import digest, keep, recall

Files = dict[str, bytes]

# Packages from elsewhere that the book's own code imports, where it needs them.
BORROWED = ("chardet", "icepool")
_APART = re.compile(
    r"dicebook/(?:(?:_kit/)?lab|_kit/bank|_chapters/_bank|(?:_chapters|puzzles)/[a-z]\w*)(?=/|\.py$)"
)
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
    standard = {name: path.read_bytes() for name, path in library.items()}
    return standard | _compiled(bundles, library["stdlib"])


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
    keys = {name: _key(name, imports) for name in ("stdlib", "library")}
    if None in map(recall, keys.values()):
        _compile({"imports.txt": " ".join(imports).encode()}, keys)
    return {name: CACHE / key for name, key in keys.items()}


def _compiled(bundles: dict[str, Files], stdlib: Path) -> dict[str, bytes]:
    """A page's module moves with any edit to the prose. It is only data, so it goes as source."""
    code = {name: _with_pages(files, False) for name, files in bundles.items()}
    keys = {name: _key(name, *chain(*files.items())) for name, files in code.items()}
    if missing := {name: key for name, key in keys.items() if recall(key) is None}:
        _compile({f"{name}.zip": _zipped(code[name]) for name in missing}, missing, stdlib)
    return {
        name: _zipped(_with_pages(files, True), (CACHE / keys[name]).read_bytes())
        for name, files in bundles.items()
    }


def _with_pages(files: Files, wanted: bool) -> Files:
    return {name: code for name, code in files.items() if name.endswith("/_page.py") == wanted}


def _zipped(files: Files, start: bytes = b"") -> bytes:
    packed = BytesIO(start)
    with ZipFile(packed, "a") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so that the same code gives the same file.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def _key(name: str, *made_from: object) -> str:
    tools = _COMPILER, ROOT / "web/build/bytecode.js", MODULES / "pyodide" / "package.json"
    return f"{name}-{digest(*tools, *made_from)}.zip"


def _compile(given: Files, keys: dict[str, str], *stdlib: Path) -> None:
    with TemporaryDirectory() as folder:
        for name, content in given.items():
            Path(folder, name).write_bytes(content)
        node.run("bytecode.js", _COMPILER, Path(folder), *stdlib)
        for name, key in keys.items():
            keep(key, Path(folder, f"{name}.zip").read_bytes())
