"""Run the reader's own code, sending out what it prints and draws as it goes."""

import ast
import io
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.explored import Undrawable, exploring
from dicebook._kit.part import Part, Picture
from dicebook._kit.views.blocks import Text, View
from dicebook._kit.wire import Json
from dicebook._runtime.host import Host, hosting
from dicebook._runtime.starting import starting

MOST_OUTPUT = 20_000
MOST_DRAWINGS = 20
MODULE = "your code"

# What word processors, phones and web pages put in place of plain characters.
_PLAIN = str.maketrans("“”„‘’−–—×÷\u00a0\u2009\u202f", '"""\'\'---*/   ', "\u200b\ufeff")

# The explorables of the latest run, which answer their sliders until the next.
shown: list[Part] = []


class Ending(NamedTuple):
    """Why a run stopped short, if it did. It may have `needed` "memory" or "notebook"."""

    error: str = ""
    needed: str = ""


def run(source: str, emit: Callable[[Json], None]) -> Ending:
    """Run `source` afresh. As in a notebook, a last bare value is printed.

    `emit` is given each piece of `text`, and the spec of each `part` that is shown.
    """
    shown.clear()
    page = _Page(emit)
    linecache.cache[MODULE] = (len(source), None, source.splitlines(keepends=True), MODULE)
    main = ModuleType("__main__")
    names = vars(main)
    names |= {"input": _no_input, "show": page.show, "explore": partial(exploring, page.show, "")}
    try:
        with redirect_stdout(page), redirect_stderr(page), hosting(Host("", page.draw)), _as(main):
            tree = _parsed(source)
            last = tree.body[-1] if tree.body else None
            if isinstance(last, ast.Expr):
                tree.body.pop()
            exec(compile(tree, MODULE, "exec"), names)
            if isinstance(last, ast.Expr):
                value = eval(compile(ast.Expression(last.value), MODULE, "eval"), names)
                if value is not None and not hasattr(value, "_ipython_display_"):
                    print(repr(value))
    except SystemExit:
        pass
    except _PageFull as full:
        return Ending(f"Stopped after {full}.")
    except MemoryError:
        names.clear()
        return Ending("That ran out of memory. Try it on something smaller.", "memory")
    except ModuleNotFoundError as error:
        here = "Only Python’s standard library and dicebook run in this page"
        if (error.name or "").partition(".")[0] in ("numpy", "pandas", "matplotlib", "scipy"):
            return Ending(f"{here}, so {error.name} does not.", "notebook")
        return Ending(f"{explained(error)}\n{here}.")
    except Exception as error:
        return Ending(explained(error))
    return Ending()


def explained(error: BaseException) -> str:
    """The reader's own line and the error, without the frames of the package."""
    if isinstance(error, SyntaxError) and error.filename == MODULE:
        line, said = error.lineno, error.msg
    else:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == MODULE]
        line, said = (frames[-1].lineno if frames else None), str(error)
    if isinstance(error, RecursionError):
        said = "a function called itself too many times over. Does it stop? Could it be a loop?"
    where = f"Line {line}: {linecache.getline(MODULE, line).strip()}\n" if line else ""
    return f"{where}{type(error).__name__}: {said}"[:2000]


@contextmanager
def _as(main: ModuleType) -> Iterator[None]:
    """Be the program that was started, which is where doctest, unittest and pickle look."""
    before = sys.modules["__main__"], sys.argv
    sys.modules["__main__"], sys.argv = main, [MODULE]
    try:
        yield
    finally:
        sys.modules["__main__"], sys.argv = before


def _parsed(source: str) -> ast.Module:
    """Only a line that Python refuses is respelled, so that other lines' text stays as typed."""
    lines = source.split("\n")
    while True:
        try:
            return ast.parse("\n".join(lines), MODULE)
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            if lines[at].translate(_PLAIN) == lines[at]:
                raise
            lines[at] = lines[at].translate(_PLAIN)


class _PageFull(BaseException):
    """Not an Exception, so that the reader's own `except` does not swallow it."""


class _Page(io.TextIOBase):
    def __init__(self, emit: Callable[[Json], None]) -> None:
        self._emit, self._room = emit, MOST_OUTPUT

    def write(self, text: str) -> int:
        if text[: self._room]:
            self._emit({"text": text[: self._room]})
        fits, self._room = len(text) <= self._room, max(0, self._room - len(text))
        if not fits:
            raise _PageFull(f"{MOST_OUTPUT:,} characters of output")
        return len(text)

    def show(self, given: str | Part | View, /, **settings: Any) -> None:
        self.draw(given, settings)

    def draw(self, given: str | Part | View, settings: Mapping[str, Any]) -> None:
        if len(shown) == MOST_DRAWINGS:
            raise _PageFull(f"{MOST_DRAWINGS} drawings")
        thing = starting(given, settings)
        part = thing if isinstance(thing, Part) else Picture("", lambda: thing)
        if not isinstance(part, Picture | Explorable):
            raise TypeError("This cell shows views, pictures and explorables. Use the notebook.")
        part = replace(part, id=f"drawing-{len(shown) + 1}")
        part = _printing(part) if isinstance(part, Explorable) else part
        spec = {"kind": type(part).__name__, "id": part.id, "module": MODULE} | part.spec()
        self._emit({"part": spec})
        shown.append(_forgiving(part) if isinstance(part, Explorable) else part)


def _printing(part: Explorable) -> Explorable:
    """What a function prints is part of its picture, and so is a result that cannot be drawn."""

    def draw(**values: object) -> Any:
        pieces: list[Json] = []
        view: Any = []
        with redirect_stdout(_Page(pieces.append)):
            try:
                view = part.draw(**values)
            except Undrawable as other:
                if other.result is not None:
                    print(repr(other.result))
        lines = "".join(piece["text"] for piece in pieces).splitlines()
        return [*map(Text, lines), *view] if lines else view

    return replace(part, draw=draw)


def _forgiving(part: Explorable) -> Explorable:
    """A slip that only some settings meet is told to the reader, with its line."""

    def draw(**values: object) -> Any:
        try:
            return part.draw(**values)
        except _PageFull as full:
            raise ValueError(f"Stopped after {full}.") from None
        except (Exception, SystemExit) as error:
            raise ValueError(explained(error)) from None

    return replace(part, draw=draw)


def _no_input(prompt: str = "") -> str:
    raise RuntimeError("input() cannot ask questions here. Put the value in the code instead.")
