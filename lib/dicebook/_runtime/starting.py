"""What `show` was given, as a part or a view that starts at the settings asked for."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.explored import as_view
from dicebook._kit.controls import Choice
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import View
from dicebook._runtime.catalogue import find


def starting(given: str | Part | View, settings: Mapping[str, Any]) -> Part | View:
    thing = find(given).part if isinstance(given, str) else given
    if isinstance(thing, Explorable):
        values = thing.values(setting_texts(thing, settings))
        moved = [
            replace(c, default=values[c.name]) if c.name in settings else c for c in thing.controls
        ]
        return replace(thing, controls=moved) if settings else thing
    if settings:
        return (thing if isinstance(thing, Part) else Part("")).starting(settings)
    return thing if isinstance(thing, Part) else as_view(thing)


def setting_texts(part: Explorable, settings: Mapping[str, Any]) -> dict[str, str]:
    """Python values as a link would carry them."""
    controls: dict[str, Any] = {control.name: control for control in part.controls}
    texts = {}
    for name, value in settings.items():
        if name not in controls:
            raise ValueError(
                f"{part.id} has no control called {name}. It has {', '.join(controls)}"
            )
        as_text = isinstance(value, str) or isinstance(controls[name], Choice)
        try:
            texts[name] = str(value) if as_text else controls[name].write(value)
        except TypeError:
            raise TypeError(f"{name} cannot be set to {value!r}") from None
    return texts
