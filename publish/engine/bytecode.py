"""Compile the engine's Python in advance. `web/build/bytecode.js` runs this inside Pyodide.

Pyodide ships sources, and compiling them is most of the wait for it to start. Bytecode suits only
the Python that wrote it, so the build's own cannot do this.
"""

import marshal
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_UNCHECKED = (1).to_bytes(4, "little")  # PEP 552: trust the bytecode, and read no source.
# The rest of the library loses its docstrings. Pyodide reads its own, and a student may want these.
_DOCUMENTED = ("pyodide", "_pyodide", "collections", "fractions", "random", "statistics")


def main(folder: Path) -> None:
    """Compile each zip in `folder`, in place. If it holds `imports.txt`, split the library too."""
    for path in list(folder.glob("*.zip")):
        _write(path, map(_compiled, _read(path)))
    if (folder / "imports.txt").exists():
        _split_library(folder, (folder / "imports.txt").read_text().split())


def _split_library(folder: Path, imports: list[str]) -> None:
    """What the book loads is compiled. Bytecode is the larger, so the rest stays as source."""
    for name in (*imports, "encodings.utf_8_sig", "encodings.cp437"):
        with suppress(ImportError):
            import_module(name)
    (stdlib,) = (path for path in sys.path if path.endswith(".zip"))
    # A frozen module has no such origin: it is inside the interpreter already.
    specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
    loaded = {spec.origin.removeprefix(f"{stdlib}/") for spec in specs if spec and spec.origin}
    files = _read(Path(stdlib))
    used = (file for file in files if file[0] in loaded)
    _write(folder / "stdlib.zip", (_compiled(f, f[0].startswith(_DOCUMENTED)) for f in used))
    _write(folder / "library.zip", (file for file in files if file[0] not in loaded))


def _read(path: Path) -> list[tuple[str, bytes]]:
    with ZipFile(path) as archive:
        return [(name, archive.read(name)) for name in archive.namelist() if name[-1] != "/"]


def _compiled(file: tuple[str, bytes], documented: bool = True) -> tuple[str, bytes]:
    name, content = file
    if not name.endswith(".py"):
        return file
    level = 0 if documented else 2
    code = marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=level))
    return f"{name}c", MAGIC_NUMBER + _UNCHECKED + source_hash(content) + code


def _write(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files:
            # A bare ZipInfo has a fixed date, so that the same code gives the same file.
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)
