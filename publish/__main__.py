"""Run Jupyter Book strictly, and tell a mistake in a page without a traceback."""

import os
import sys
from contextlib import redirect_stdout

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
    main(["build", str(ROOT), "--warningiserror", "--keep-going", "--quiet", *sys.argv[1:]])
