import gzip
import socket
import subprocess
import sys
import threading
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
