"""How the build runs the chapters' code."""

import os

import zmq
from jupyter_client.manager import AsyncKernelManager
from myst_nb.core.execute.inline import ModifiedNotebookClient
from traitlets import default


class _Encrypted(AsyncKernelManager):
    @default("transport_encryption")
    def _where_possible(self) -> str:
        return "auto" if zmq.has("curve") else "disabled"


def prepare() -> None:
    os.environ["DICEBOOK_HOST"] = "site"  # Kernels inherit it, and `show` reads it.
    # An unencrypted kernel prints a warning for every page, and MyST-NB has no setting for it.
    ModifiedNotebookClient.kernel_manager_class = _Encrypted
