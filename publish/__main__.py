"""Run Jupyter Book strictly, and tell a mistake in a page without a traceback."""

# ruff: noqa: E402
import gc
import os
import sys
from contextlib import redirect_stdout

# A build makes millions of objects that last, and Python would keep searching them for rubbish.
gc.set_threshold(200_000, 30, 100)
# If JupyterLab has brought this, jsonschema spends seconds loading it, to check nothing of ours.
sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]

import jupyter_book.sphinx
from jupyter_book.cli.main import main
from sphinx.cmd.build import handle_exception

from publish.markup.live import Mistake
from publish.paths import ROOT


def _report(app: object, args: object, error: Exception, stderr: object) -> None:
    cause = getattr(error, "orig_exc", None) or error
    if isinstance(cause, Mistake):
        sys.exit(str(cause))
    handle_exception(app, args, error, stderr)  # type: ignore[arg-type]
    sys.exit(1)


setattr(jupyter_book.sphinx, "handle_exception", _report)  # noqa: B010
# Warnings still show. The rest says to open the site from disk, which will not work.
with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):  # noqa: PTH123
    try:
        main(["build", str(ROOT), "--warningiserror", "--keep-going", "--quiet", *sys.argv[1:]])
    finally:
        gc.freeze()  # Or it searches them all once more on the way out.
