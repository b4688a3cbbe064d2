"""A chapter's cells tagged `live`, which run in the reader's browser as well as in the build."""

import sys
from contextlib import redirect_stdout
from io import StringIO
from types import ModuleType
from typing import Any, NamedTuple

from dicebook._kit.part import Part
from dicebook._runtime.host import Host, hosting
from dicebook._runtime.pages import file_name


class Ran(NamedTuple):
    """The names that the cells set, and the parts that they make or show."""

    names: dict[str, Any]
    parts: list[Part]


def run_cells(slug: str, code: str) -> Ran:
    module = ModuleType(f"_page_{slug.replace('-', '_')}")
    sys.modules[module.__name__] = module  # A game's state is pickled by its module's name.
    shown: list[object] = []
    host = Host(f"{slug}-", lambda thing, _settings: shown.append(thing))
    with hosting(host), redirect_stdout(StringIO()):
        exec(compile(code, file_name(slug), "exec"), vars(module))
    names = vars(module)
    return Ran(names, [each for each in (*names.values(), *shown) if isinstance(each, Part)])
