"""The first cell of a downloaded notebook, which installs the book's package."""

import json

from dicebook import __version__
from publish.paths import WHEEL

# Where the build does not know the site's address, web/page/notebook.js fills it in.
_INSTALL = """\
# Installs the book's package if it is missing, or too old for this notebook.
from importlib.metadata import distributions
from pathlib import Path

site = {site}
versions = [found.version.split(".") for found in distributions(name="dicebook")]
if not versions or [int(part) for part in versions[0]] < {version}:
    wheel = Path("{wheel}").resolve()
    if not (site or wheel.exists()):
        raise FileNotFoundError(f"Save {{wheel.name}} from the book's site beside this notebook.")
    source = wheel.as_uri() if wheel.exists() else f"{{site}}downloads/{{wheel.name}}"
    %pip install --quiet "dicebook[notebook,lab] @ {{source}}"
"""


def install_cell(address: str) -> str:
    """`address` is the site's, if the build knows it."""
    site = json.dumps(address and f"{address.rstrip('/')}/")
    version = [int(part) for part in __version__.split(".")]
    return _INSTALL.format(version=version, wheel=WHEEL, site=site).rstrip()
