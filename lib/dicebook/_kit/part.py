"""What every part of a page has in common."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from dicebook._kit.views.blocks import View
from dicebook._kit.wire import Json, plain
from dicebook._work import Work


@dataclass(frozen=True)
class Part:
    """Something that a page shows. Its `id` starts with its chapter's slug, and is public."""

    id: str

    def starting(self, settings: Mapping[str, Any]) -> "Part":
        """This part, with other settings to start from."""
        raise ValueError(f"{next(iter(settings))} is not a setting: only an explorable has those")

    def spec(self) -> Json:
        """All that the page needs in order to draw this part before Python starts."""
        raise NotImplementedError

    def reply(self, request: Json) -> Work[Json] | Json:
        """Answer the page. A `ValueError` is shown to the reader as a complaint."""
        raise NotImplementedError


@dataclass(frozen=True)
class Picture(Part):
    """A figure with nothing to move."""

    draw: Callable[[], View]

    def spec(self) -> Json:
        return {"view": plain(self.draw())}
