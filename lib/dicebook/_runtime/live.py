"""A chapter's cells tagged `live`, which run in the reader's browser as well as in the build."""

import re
import sys
from contextlib import redirect_stdout
from io import StringIO
from types import ModuleType

from dicebook._kit.part import Part
from dicebook._runtime.host import Host, hosting

# MyST gives a cell's options as `:name: value` lines, or between two lines of dashes.
_CELL = re.compile(
    r"^(?P<fence>`{3,})\{code-cell\}.*\n"
    r"(?P<options>---\n(?:.*\n)*?---\n|(?::.*\n)*)"
    r"(?P<code>(?:.*\n)*?)(?P=fence)[ \t]*$",
    re.MULTILINE,
)
_LIVE = re.compile(r"""^:?tags:(?:.*[\s\[,"']|(?:\s*-.*)*\s*- *)live["']?\s*(?:[,\]]|$)""", re.M)


def live_code(markdown: str) -> str:
    """The live cells as one program, with each line where the page has it."""
    code = ""
    for cell in _CELL.finditer(markdown):
        if _LIVE.search(cell["options"]):
            line = markdown.count("\n", 0, cell.start("code"))
            code += "\n" * (line - code.count("\n")) + cell["code"]
    return code


def file_name(slug: str) -> str:
    return f"chapters/{slug}.md"


def run_cells(slug: str, code: str) -> list[Part]:
    """The parts that a page's live `code` makes or shows."""
    module = ModuleType(f"_page_{slug.replace('-', '_')}")
    sys.modules[module.__name__] = module  # A game's state is pickled by its module's name.
    shown: list[object] = []
    host = Host(f"{slug}-", lambda thing, _settings: shown.append(thing))
    with hosting(host), redirect_stdout(StringIO()):
        exec(compile(code, file_name(slug), "exec"), vars(module))
    return [each for each in (*vars(module).values(), *shown) if isinstance(each, Part)]
