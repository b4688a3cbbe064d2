"""Try a page's live cells as a browser would run them, and name the line of any mistake."""

import ast
import builtins
import sys
import traceback
from symtable import SymbolTable, symtable

from sphinx.application import Sphinx
from sphinx.errors import SphinxError

from dicebook._runtime.live import file_name, live_code, run_cells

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
    for page in pages:
        markdown = app.srcdir.joinpath(f"{page}.md").read_text(encoding="utf-8")
        if page.count("/") == 1:
            check(page.removeprefix("chapters/"), markdown)
        elif live_code(markdown):
            raise Mistake(f"{page}.md", None, "only a chapter can have live cells")


def check(slug: str, markdown: str) -> None:
    code, file = live_code(markdown), file_name(slug)
    try:
        tree = ast.parse(code, file)
        _check_imports(file, tree)
        _check_names(file, tree, symtable(code, file, "exec"))
        parts = run_cells(slug, code)
    except Mistake:
        raise
    except Exception as error:
        raise _located(file, error) from None
    for part in parts:
        name = part.id.removeprefix(f"{slug}-").replace("-", "_")
        line = _line_of(code, part.id) or _line_of(code, f"explore({name}")
        if not part.id.startswith(f"{slug}-"):
            raise Mistake(file, line, f"the id {part.id!r} must start with '{slug}-'")
        if any(other.id == part.id and other is not part for other in parts):
            raise Mistake(file, line, f"two parts have the id {part.id!r}")
        try:
            part.spec()
        except Exception as error:
            raise _located(file, error, line) from None


def located(slug: str, error: Exception) -> Exception:
    """`error` as a mistake in the page, if it came from one of its live cells."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = any(frame.filename == file_name(slug) for frame in frames)
    return _located(file_name(slug), error) if ours else error


def _located(file: str, error: Exception, line: int | None = None) -> Mistake:
    if isinstance(error, SyntaxError):
        return Mistake(file, error.lineno, f"SyntaxError: {error.msg}")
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
