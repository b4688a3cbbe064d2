"""Where `show` sends what it is given, when that is not Jupyter."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from dicebook._kit.part import Part
from dicebook._kit.views.blocks import View


class Host(NamedTuple):
    """`prefix` starts the id of an explored function. `display` takes what `show` was given."""

    prefix: str
    display: Callable[[str | Part | View, Mapping[str, Any]], None]


HOST: ContextVar[Host | None] = ContextVar("host", default=None)


@contextmanager
def hosting(host: Host) -> Iterator[None]:
    token = HOST.set(host)
    try:
        yield
    finally:
        HOST.reset(token)
