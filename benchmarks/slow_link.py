"""Serve the site down one shared 10 Mbit/s link. Chromium's own throttle can miss a worker."""

import threading
import time
from typing import Any

from publish.server import Handler, Server

_BYTES_PER_SECOND = 10_000_000 / 8
_LATENCY_SECONDS = 0.03
_CHUNK = 32_768
_link = threading.Lock()


class _SlowHandler(Handler):
    def copyfile(self, source: Any, outputfile: Any) -> None:
        time.sleep(_LATENCY_SECONDS)
        while chunk := source.read(_CHUNK):
            with _link:
                time.sleep(len(chunk) / _BYTES_PER_SECOND)
            outputfile.write(chunk)


class SlowServer(Server):
    handler = _SlowHandler
