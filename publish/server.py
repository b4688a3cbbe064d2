"""Serve the built site as a good static host would: compressed, and with hashed files cached."""

import gzip
import socket
import sys
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

_PACKED = {".html", ".js", ".css", ".wasm", ".svg", ".txt"}
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".txt": "text/plain;charset=utf-8"}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def send_head(self) -> BytesIO | BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        accepted = "gzip" in self.headers.get("Accept-Encoding", "")
        if not (accepted and path.suffix in _PACKED and path.is_file()):
            return super().send_head()
        body = _gzipped(path, path.stat().st_mtime_ns)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        hashed = code == HTTPStatus.OK and "/_static/book/" in self.path.partition("?")[0]
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")

    def guess_type(self, path: Any) -> str:
        return _TYPES.get(Path(path).suffix) or super().guess_type(path)

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)  # A listing would hand students the keys.

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    handler = Handler
    request_queue_size = 128  # A whole class arrives at once.

    def __init__(self, folder: Path, port: int = 0, host: str = "127.0.0.1") -> None:
        super().__init__((host, port), partial(self.handler, directory=str(folder)))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A reader who left in mid-download.
            super().handle_error(request, client_address)


def serve(folder: Path, port: int, *, lan: bool) -> None:
    with Server(folder, port, "0.0.0.0" if lan else "127.0.0.1") as server:
        port = server.server_port
        print(f"The book is at http://127.0.0.1:{port}/ (Ctrl+C stops it).", flush=True)
        if lan and (address := _room_address()):
            print(f"The room's address, to present from: http://{address}:{port}/", flush=True)
        elif lan:
            print("This computer is on no network, so the room cannot reach it.", flush=True)
        server.serve_forever()


def _room_address() -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a datagram socket sends nothing. It only asks which interface would.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


@lru_cache(maxsize=256)
def _gzipped(path: Path, _modified: int) -> bytes:
    return gzip.compress(path.read_bytes(), 6)
