"""Work that is long enough to need a progress bar."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Long work yields its progress (0 to 1), so that a page can show it and cancel it.
Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    """Run `work` to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
