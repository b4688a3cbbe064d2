"""An ipywidgets input for each kind of control."""

from fractions import Fraction
from typing import Any

import ipywidgets as w

from dicebook._kit.controls import Choice, Control, Slider, Toggles


def field(control: Control) -> Any:
    look = {
        "description": control.label,
        "style": {"description_width": "initial"},
        "layout": w.Layout(width="480px", max_width="95%"),
    }
    match control:
        case Slider():
            kind = w.IntSlider if isinstance(control.step, int) else w.FloatSlider
            numbers = (control.default, control.low, control.high, control.step)
            value, low, high, step = (float(n) if isinstance(n, Fraction) else n for n in numbers)
            if kind is w.FloatSlider:
                places = next(n for n in range(10) if n == 9 or not control.step * 10**n % 1)
                look["readout_format"] = f".{places}f"
            return kind(value=value, min=low, max=high, step=step, **look)
        case Choice():
            options = [(words, value) for value, words in control.options.items()]
            return w.Dropdown(options=options, value=control.default, **look)
        case Toggles():
            offered = range(control.low, control.high + 1)
            return w.SelectMultiple(options=offered, value=tuple(control.default), **look)
        case _:
            return w.Text(" ".join(map(str, control.default)), **look)


def setting(control: Any, widget: Any) -> str:
    """What `widget` holds, as the text that its control reads."""
    value = round(widget.value, 9) if isinstance(widget.value, float) else widget.value
    return str(value if isinstance(value, str) else control.write(value))
