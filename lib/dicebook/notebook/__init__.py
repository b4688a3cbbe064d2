"""Show the book's parts, and make your own. In Jupyter this needs `dicebook[notebook]`."""

import inspect
import os
import re
from collections.abc import Callable
from importlib.util import find_spec
from textwrap import dedent
from typing import Any

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.explored import exploring
from dicebook._kit.part import Part, Picture
from dicebook._kit.views.blocks import View
from dicebook._runtime.catalogue import lesson
from dicebook._runtime.host import HOST
from dicebook._runtime.starting import starting
from dicebook._still.palette import COLOURS

__all__ = ["COLOURS", "explore", "lesson", "listing", "show"]

_NEEDED = ("IPython", "ipywidgets", "matplotlib", "numpy", "pandas")


def explore(
    function: Callable[..., object] | None = None, /, **controls: Any
) -> Callable[..., Any]:
    """Give a function controls, and draw what it returns: `explore(chance, rolls=(1, 50))`.

    Like `ipywidgets.interact`, it is a decorator too: `@explore` or `@explore(rolls=(1, 50))`.
    `(low, high)` or `(low, high, step)` is a slider, a list is a choice, and any control from
    `dicebook.parts` is itself. Each starts at the function's default. If you name no controls,
    each default becomes one.

    A number is drawn as a headline, a mapping, list or Series of numbers as bars, and a view as
    itself. In Jupyter the function may also print, plot, or return anything else. The docstring's
    first paragraph is the title, and the rest is something to find out.
    """
    host = HOST.get()
    return exploring(_show_explored, host.prefix if host else "", function, **controls)


def _show_explored(part: Explorable) -> None:
    if HOST.get() or _for_site():
        show(part)
        return
    _require_jupyter()
    from IPython.display import display

    from dicebook.notebook._explored import explored_form

    display(explored_form(part))


def show(part_id: str | Part | View, **settings: Any) -> None:
    """Display a part by its id, a part of your own, or a view.

    `settings` are where its controls start: `show("de-mere-bet", rolls=25)`.
    """
    host = HOST.get()
    if host:
        host.display(part_id, settings)
        return
    started = starting(part_id, settings)
    _require_jupyter()
    from IPython.display import HTML, display

    if _for_site():
        from dicebook.notebook._site import placeholder

        display(HTML(placeholder(started, settings)))
    else:
        from dicebook.notebook._widgets import widget

        display(widget(started if isinstance(started, Part) else Picture("", lambda: started)))


def listing(*functions: Callable[..., object]) -> None:
    """Display the source of functions, each docstring cut to its first line."""
    if HOST.get():
        return  # A browser has only their bytecode.
    _require_jupyter()
    from IPython.display import Markdown, display

    sources = [dedent(inspect.getsource(function)) for function in functions]
    brief = [re.sub(r'"""([^\n]*)\n\n.*?"""', r'"""\1"""', s, count=1, flags=re.S) for s in sources]
    code = "\n".join(brief)
    display(Markdown(f"```python\n{code}```"))


def _for_site() -> bool:
    return os.environ.get("DICEBOOK_HOST") == "site"


def _require_jupyter() -> None:
    if missing := [name for name in _NEEDED if not find_spec(name)]:
        raise ImportError(
            f"dicebook.notebook needs {', '.join(missing)}. "
            "Install dicebook with its [notebook] extra."
        )
