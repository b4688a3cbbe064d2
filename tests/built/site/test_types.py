from publish.server import TYPES


def test_the_server_names_the_type_of_every_file(site):
    files = [path for path in site.rglob("*.*") if path.is_file() and path.suffix]
    assert {".html", ".wasm"} <= {path.suffix for path in files} <= set(TYPES)
