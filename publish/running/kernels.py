"""How the build runs the chapters' code."""

import asyncio
import os
import sys
from contextvars import Context
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

import zmq
from jupyter_client.manager import AsyncKernelManager
from jupyter_client.provisioning import local_provisioner
from myst_nb.core.execute.inline import ModifiedNotebookClient
from sphinx.application import Sphinx
from traitlets import default

_IMPORTED = ("ipykernel.kernelapp", "ipykernel.debugger", "matplotlib.pyplot", "pandas")


class _Kernels(AsyncKernelManager):
    @default("transport_encryption")
    def _where_possible(self) -> str:
        return "auto" if zmq.has("curve") else "disabled"

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        # A plot is SVG on the site, where it follows the theme, and PNG in the notebook.
        formats = [f"--InlineBackend.figure_formats={kind}" for kind in ("svg", "png")]
        unsaved = "--HistoryManager.enabled=False"
        return super().format_kernel_cmd([*(extra_arguments or ()), *formats, unsaved])


class _Fork:
    """A kernel forked from the build, which has already made the imports that take it longest.

    It stands in for the `Popen` that Jupyter would start.
    """

    stdin = stdout = stderr = None

    def __init__(self, command: list[str], *, cwd: str, **_: object) -> None:
        for name in _IMPORTED:
            import_module(name)
        # An empty context, since this one holds the event loop that is waiting for the kernel.
        work = (_be_a_kernel, command[command.index("-f") :], cwd)
        self._process = get_context("fork").Process(target=Context().run, args=work, daemon=True)
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.terminate = self._process.terminate
        os.setpgid(self.pid or 0, 0)  # Jupyter signals the kernel's whole group.

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self) -> int | None:
        self._process.join()
        return self.poll()


def _be_a_kernel(arguments: list[str], folder: str) -> None:
    import matplotlib
    from ipykernel.kernelapp import IPKernelApp

    os.chdir(folder)
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    asyncio.set_event_loop(asyncio.new_event_loop())
    matplotlib.rcParams["backend"] = "module://matplotlib_inline.backend_inline"
    IPKernelApp.launch_instance(arguments, parent_handle=os.getppid())


def register(_app: Sphinx) -> None:
    if sys.platform == "linux":  # Forking is not safe elsewhere.
        os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # Or its debugger prints a warning.
        setattr(local_provisioner, "launch_kernel", _Fork)  # noqa: B010
    os.environ["DICEBOOK_HOST"] = "site"  # Kernels inherit it, and `show` reads it.
    os.environ["MATPLOTLIBRC"] = str(Path(__file__).with_name("matplotlibrc"))
    # An unencrypted kernel prints a warning for every page, and MyST-NB has no setting for it.
    ModifiedNotebookClient.kernel_manager_class = _Kernels
