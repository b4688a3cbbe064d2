import subprocess
import sys

import pytest


@pytest.mark.slow
def test_jupyterlab_loads_without_complaint():
    # It runs a Node script of its own as it loads, from a folder below our package.json.
    loaded = subprocess.run(
        [sys.executable, "-m", "jupyterlab", "--version"], capture_output=True, text=True
    )
    assert (loaded.returncode, loaded.stderr[:200]) == (0, "")
