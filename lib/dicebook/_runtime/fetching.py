"""In the browser, most Python comes in bundles, each fetched when it is first imported."""

import sys
from collections.abc import Callable, Container
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import NamedTuple
from zipimport import zipimporter


class Finder(NamedTuple):
    """`fetch` saves a bundle, and gives its path. A bundle is named for the package in it.

    The one called "library" holds the modules of the standard `library` that the book never uses.
    """

    bundles: Container[str]
    library: Container[str]
    fetch: Callable[[str], str]

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        bundle = "library" if name in self.library else name
        if name == "library" or bundle not in self.bundles:
            return None
        return zipimporter("/".join([self.fetch(bundle), *name.split(".")[:-1]])).find_spec(name)


def install(bundles: str, fetch: Callable[[str], str]) -> None:
    library = import_module("dicebook._built").LIBRARY
    sys.meta_path.append(Finder(bundles.split(), set(library.split()), fetch))
