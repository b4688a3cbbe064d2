"""How the build runs the chapters' code."""

import os
from pathlib import Path

import zmq
from jupyter_client.manager import AsyncKernelManager
from myst_nb.core.execute.inline import ModifiedNotebookClient
from sphinx.application import Sphinx
from traitlets import default


class _Kernels(AsyncKernelManager):
    @default("transport_encryption")
    def _where_possible(self) -> str:
        return "auto" if zmq.has("curve") else "disabled"

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        # A plot is SVG on the site, where it follows the theme, and PNG in the notebook.
        formats = [f"--InlineBackend.figure_formats={kind}" for kind in ("svg", "png")]
        return super().format_kernel_cmd([*(extra_arguments or ()), *formats])


def register(_app: Sphinx) -> None:
    os.environ["DICEBOOK_HOST"] = "site"  # Kernels inherit it, and `show` reads it.
    os.environ["MATPLOTLIBRC"] = str(Path(__file__).with_name("matplotlibrc"))
    # An unencrypted kernel prints a warning for every page, and MyST-NB has no setting for it.
    ModifiedNotebookClient.kernel_manager_class = _Kernels
