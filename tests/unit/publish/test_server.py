import gzip
import mimetypes
import random
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from book import ROOT
from publish.server import Server


@pytest.fixture
def get(tmp_path):
    (tmp_path / "_static" / "book").mkdir(parents=True)
    (tmp_path / "_static" / "book" / "engine-123.wasm").write_text("engine")
    (tmp_path / "index.html").write_text("front")

    def fetch(path):
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        return connection.getresponse()

    with Server(tmp_path) as server:
        assert server.server_address[0] == "127.0.0.1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield fetch
        server.shutdown()


def test_pages_are_always_checked_and_hashed_files_are_kept(get):
    page, engine = get("/?a.b=1"), get("/_static/book/engine-123.wasm")
    assert gzip.decompress(page.read()) == b"front"
    assert page.headers["Cache-Control"] == "no-cache"
    assert "immutable" in engine.headers["Cache-Control"]
    assert engine.headers["Content-Type"] == "application/wasm"


def test_a_missing_file_is_not_cached_and_folders_are_not_listed(get):
    assert get("/_static/book/gone.js").headers["Cache-Control"] == "no-cache"
    assert get("/_static/").status == 404


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [
        (".css", "text/css"),
        (".html", "text/html"),
        (".svg", "image/svg+xml"),
        (".png", "image/png"),
    ],
)
def test_the_system_is_not_asked_for_types(get, tmp_path, monkeypatch, suffix, kind):
    for name in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(mimetypes, name, lambda *_: ("text/plain", None), raising=False)
    (tmp_path / f"file{suffix}").write_text("x")
    assert get(f"/file{suffix}").headers.get_content_type() == kind


# The server in a process of its own, held to macOS's limit. It prints a line for each packing.
CROWDED = """
import gzip, resource, sys
from publish.server import Server
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))
pack = gzip.compress
gzip.compress = lambda *given: print("packed", flush=True) or pack(*given)
server = Server(sys.argv[1])
print(server.server_port, flush=True)
server.serve_forever()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit to set")
def test_a_hundred_devices_are_served_within_256_files_and_one_packing(tmp_path):
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))  # For the devices.
    engine = random.Random(0).randbytes(2_000_000)
    (tmp_path / "engine.wasm").write_bytes(engine)
    (tmp_path / "library.zip").write_bytes(engine)
    command = [sys.executable, "-c", CROWDED, tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as server, ExitStack() as held:
        held.callback(server.kill)
        address = "127.0.0.1", int(server.stdout.readline())

        def device(_):
            """Like a browser, it never hangs up, and it opens a connection that it never uses."""
            first, second, spare = (HTTPConnection(*address, timeout=120) for _ in range(3))
            for connection in (first, second, spare):
                held.callback(connection.close)
                connection.connect()
            first.request("GET", "/engine.wasm", headers={"Accept-Encoding": "gzip"})
            second.request("GET", "/library.zip")
            bodies = gzip.decompress(first.getresponse().read()), second.getresponse().read()
            return bodies == (engine, engine)

        with ThreadPoolExecutor(100) as room:
            assert list(room.map(device, range(100))) == [True] * 100
        server.kill()
        assert server.stdout.read() == "packed\n"


def test_a_silent_connection_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr("publish.server._SILENT_SECONDS", 1)
    with Server(tmp_path) as server, socket.create_connection(server.server_address, 60) as silent:
        server.handle_request()
        assert silent.recv(1) == b""


def complaint(*arguments, **options):
    command = [sys.executable, "-S", ROOT / "tasks.py", *arguments]  # -S: as from a bare Python.
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    return done.stderr


def test_a_busy_port_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in complaint("serve", "--port", str(port))


def test_a_missing_node_gets_one_sentence(tmp_path):
    assert "install Node 20" in complaint("build", env={"PATH": str(tmp_path)})
