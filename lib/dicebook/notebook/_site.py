"""What `show` leaves in a page for the site's build to draw."""

import json
from collections.abc import Mapping
from html import escape
from typing import Any

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.part import Part
from dicebook._kit.views.blocks import View
from dicebook._kit.wire import plain
from dicebook._runtime.starting import setting_texts


def placeholder(shown: Part | View, settings: Mapping[str, Any]) -> str:
    if not isinstance(shown, Part):
        from dicebook._still.html import page  # Slow to import, and seldom needed.

        # The site draws from the data, and the downloaded notebook keeps what is inside.
        return f'<div data-drawn="{escape(json.dumps(plain(shown)))}">{page(shown)}</div>'
    texts = setting_texts(shown, settings) if isinstance(shown, Explorable) else dict(settings)
    start = f' data-start="{escape(json.dumps(texts))}"' if texts else ""
    return f'<div data-show="{escape(shown.id)}"{start}></div>'
