"""Try a page's live cells and directives as a browser would, and name any mistake's line."""

import ast
import builtins
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from symtable import SymbolTable, symtable

from sphinx.application import Sphinx
from sphinx.errors import SphinxError

from dicebook._runtime.catalogue import lesson, taught
from dicebook._runtime.live import run_cells
from dicebook._runtime.pages import Page, file_name, read
from dicebook._runtime.written import written_part
from dicebook._writing.source import Slip

_ONLY_STANDARD = (
    "a live cell runs in the reader's browser, which has only the standard library and dicebook"
)


def register(app: Sphinx) -> None:
    app.connect("env-before-read-docs", check_pages)


class Mistake(SphinxError):
    category = "A mistake in a page"

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"{file}:{line}: {cause}" if line else f"{file}: {cause}")


def check_pages(app: Sphinx, _env: object, pages: list[str]) -> None:
    """Before any page runs, since one page may show another's parts."""
    texts = {page: app.srcdir.joinpath(f"{page}.md").read_text(encoding="utf-8") for page in pages}
    found = {page: _read(markdown, f"{page}.md") for page, markdown in texts.items()}
    for page, held in found.items():
        folder, _, slug = page.rpartition("/")
        if folder != "chapters" and (held.live or held.written):
            raise Mistake(f"{page}.md", None, "only a chapter can have live cells and questions")
        if held.lesson and (folder != "chapters/teach" or slug not in taught()):
            cause = "{lesson} belongs in the plan of a chapter that has a lesson.py"
            raise Mistake(f"{page}.md", held.lesson[0], cause)
        if folder == "chapters":
            check(slug, texts[page])
        elif held.lesson:
            with _blaming(f"{page}.md"):
                lesson(slug)


@contextmanager
def _blaming(file: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except Exception as error:
        raise _located(file, error, line) from None


def _read(markdown: str, file: str) -> Page:
    with _blaming(file):
        return read(markdown, file)


def check(slug: str, markdown: str) -> None:
    file = file_name(slug)
    page = _read(markdown, file)
    code = page.live
    with _blaming(file):
        tree = ast.parse(code, file)
        _check_imports(file, tree)
        _check_names(file, tree, symtable(code, file, "exec"))
        names, parts = run_cells(slug, code)
        parts += [written_part(slug, page, part_id, names) for part_id in page.written]
    for part in parts:
        name = part.id.removeprefix(f"{slug}-").replace("-", "_")
        line = _line_of(markdown, part.id) or _line_of(code, f"explore({name}")
        if not part.id.startswith(f"{slug}-"):
            raise Mistake(file, line, f"the id {part.id!r} must start with '{slug}-'")
        if any(other.id == part.id and other is not part for other in parts):
            raise Mistake(file, line, f"two parts have the id {part.id!r}")
        with _blaming(file, line):
            part.spec()


def located(slug: str, error: Exception) -> Exception:
    """`error` as a mistake in the page, if it came from one of its live cells."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = any(frame.filename == file_name(slug) for frame in frames)
    return _located(file_name(slug), error) if ours else error


def _located(file: str, error: Exception, line: int | None = None) -> Mistake:
    if isinstance(error, SyntaxError):
        kind = "" if isinstance(error, Slip) else "SyntaxError: "
        return Mistake(error.filename or file, error.lineno, kind + error.msg)
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
    return Mistake(file, lines[-1] if lines else line, f"{type(error).__name__}: {error}")


def _line_of(code: str, words: str) -> int | None:
    return code.count("\n", 0, code.index(words)) + 1 if words in code else None


def _check_imports(file: str, tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", None)
            for module in [name] if name else [alias.name for alias in node.names]:
                if module.partition(".")[0] not in {*sys.stdlib_module_names, "dicebook"}:
                    cause = f"{module} cannot be imported here: {_ONLY_STANDARD}"
                    raise Mistake(file, node.lineno, cause)


def _check_names(file: str, tree: ast.Module, table: SymbolTable) -> None:
    """A name from a cell that is not live works in the build's kernel, but not in a browser."""
    if any(isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(tree)):
        return
    known = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    missing = _globals(table) - known - vars(builtins).keys()
    uses = [(n.lineno, n.id) for n in ast.walk(tree) if isinstance(n, ast.Name) and n.id in missing]
    if uses:
        line, name = min(uses)
        raise Mistake(file, line, f"{name} is not defined in any cell tagged live")


def _globals(table: SymbolTable) -> set[str]:
    own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    return own.union(*map(_globals, table.get_children()))
