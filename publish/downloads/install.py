"""The first cell of a downloaded notebook, which installs the book's package."""

import json

from dicebook import __version__
from publish.paths import WHEEL

_INSTALL = """\
# Installs the book's package if it is missing, or too old for this notebook.
from importlib.metadata import distributions
from pathlib import Path

versions = [found.version.split(".") for found in distributions(name="dicebook")]
if not versions or [int(part) for part in versions[0]] < {version}:
    wheel = Path("{wheel}").resolve()
{find}
    %pip install --quiet "dicebook[notebook,lab] @ {{source}}"
"""
_BESIDE = """\
    if not wheel.exists():
        raise FileNotFoundError(f"Save {wheel.name} from the book's site beside this notebook.")
    source = wheel.as_uri()"""


def install_cell(address: str) -> str:
    """`address` is the site's, if the build knows it."""
    online = json.dumps(f"{address.rstrip('/')}/downloads/{WHEEL}")
    find = f"    source = wheel.as_uri() if wheel.exists() else {online}" if address else _BESIDE
    version = [int(part) for part in __version__.split(".")]
    return _INSTALL.format(version=version, wheel=WHEEL, find=find).rstrip()
