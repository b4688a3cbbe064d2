"""A private module is its own package's. import-linter holds the layers, but cannot say this."""

import ast

from book import ROOT


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


def trespasses(importer, imported):
    """Underscored rooms directly in `dicebook` are shared by the project, and hidden from users."""
    names = imported.split(".")
    owners = (names[:at] for at in range(2, len(names)) if names[at].startswith("_"))
    return names[0] == "dicebook" and any(importer[: len(owner)] != owner for owner in owners)


def test_no_package_imports_anothers_private_names():
    assert trespasses(["dicebook", "lab", "_pools"], "dicebook.puzzles._checks.whole")
    homes = {"lib": [], "chapters": ["dicebook", "_chapters"], "publish": ["publish"]}
    found = [
        f"{path.relative_to(ROOT)}: {imported}"
        for folder, home in homes.items()
        for path in (ROOT / folder).rglob("*.py")
        for imported in imports(path)
        if trespasses([*home, *path.relative_to(ROOT / folder).with_suffix("").parts], imported)
    ]
    assert found == []
