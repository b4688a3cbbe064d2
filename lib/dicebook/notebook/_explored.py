"""A reader's own function in Jupyter, with room for whatever it prints, plots or raises."""

from dataclasses import replace
from typing import Any

import ipywidgets as w
from IPython import display
from ipywidgets.widgets.interaction import show_inline_matplotlib_plots
from matplotlib.artist import Artist

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.explored import Undrawable
from dicebook._kit.views.blocks import Text
from dicebook.notebook._widgets import widget


def explored_form(part: Explorable) -> Any:
    output, filled = w.Output(), False

    def draw(**values: object) -> Any:
        nonlocal filled
        view: Any = []
        with output:
            # Waiting stops a plot flickering, but would keep an old error if nothing followed it.
            display.clear_output(wait=filled)
            filled = False
            try:
                view = part.draw(**values)
            except Undrawable as other:
                filled = True
                if not _is_plot(other.result):
                    display.display(other.result)
            except ValueError as complaint:
                view = [Text(str(complaint), "wrong")]
            finally:
                show_inline_matplotlib_plots()
        return view

    box = widget(replace(part, draw=draw))
    *above, find = box.children
    box.children = [*above, output, find]
    return box


def _is_plot(result: Any) -> bool:
    """Whether it is only what a call to matplotlib hands back."""
    if isinstance(result, list | tuple):
        return any(each is not None and _is_plot(each) for each in result)
    return result is None or isinstance(result, Artist)
