"""Words that an author marked up: plain text wherever they go, and HTML for a host that asks."""

from collections.abc import Iterator, Mapping
from html import escape


class Words(str):
    html: str


def words(text: str, html: str, *values: object) -> str:
    """`text` and `html` each have a `{}` for each of `values`. Plain words have no `html`."""
    if not html:
        return text.format(*values)
    made = Words(text.format(*values))
    made.html = html.format(*(escape(str(value)) for value in values))
    return made


def html_of(text: str) -> str:
    return text.html if isinstance(text, Words) else escape(text)


def marked_up(value: object) -> Iterator[Words]:
    """All the marked-up words in a part."""
    if isinstance(value, Words):
        yield value
    elif hasattr(value, "__dataclass_fields__"):
        yield from marked_up(vars(value))
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from marked_up(item)
