"""Find a maker by its id, and a question by its name."""

from collections.abc import Iterator

from dicebook._arguments import shown
from dicebook._kit.bank.asked import Asked, spelt
from dicebook._kit.paper.maker import Maker, makers
from dicebook._runtime.catalogue import slug_of, slugs


def maker_named(maker_id: str) -> Maker:
    chapters = (slug for slug in slugs() if maker_id.startswith(f"{slug}-"))
    for maker in (maker for slug in chapters for maker in makers(slug)):
        if maker.id == maker_id:
            return maker
    raise ValueError(f"This book has no kind of question called {shown(maker_id)}.")


def dealt(maker: Maker, seed: int | str) -> Iterator[Asked]:
    """Every version once, in the order that `seed` gives."""
    slug = slug_of(maker.id)
    return (Asked.of(slug, maker, *pair) for pair in maker.deal(seed))


def named(name: str) -> Asked:
    maker_id, *given = name.split(".")
    maker = maker_named(maker_id)
    numbers = {
        key: value
        for (key, values), text in zip(maker.numbers.items(), given, strict=False)
        for value in values
        if spelt(value) == text
    }
    if len(given) == len(numbers) == len(maker.numbers) and (written := maker.made(numbers)):
        return Asked.of(slug_of(maker_id), maker, numbers, written)
    raise ValueError(f"This book has no question called {shown(name)}.")
