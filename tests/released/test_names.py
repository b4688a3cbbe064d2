"""What was released still answers to its name. The JSON files beside this only ever grow."""

import inspect
import json
from pathlib import Path
from pkgutil import resolve_name

import pytest

from dicebook._runtime.catalogue import find

HERE = Path(__file__).parent
PYTHON = json.loads((HERE / "python.json").read_text(encoding="utf-8"))
PARTS = json.loads((HERE / "parts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", PYTHON)
def test_a_public_name_takes_the_calls_that_it_took(name):
    found = resolve_name(name)
    released = [argument.split() for argument in PYTHON[name]]
    if not released:
        return
    signature = inspect.signature(found)
    named = {n: None for n, kind, *_ in released if kind.endswith(("keyword", "keyword_only"))}
    signature.bind(**named)
    signature.bind(**{n: None for n, _, *optional in released if n in named and not optional})
    in_order = [n for n, kind, *_ in released if "positional" in kind]
    assert list(signature.parameters)[: len(in_order)] == in_order


@pytest.mark.parametrize("part_id", PARTS)
def test_a_part_takes_the_links_that_it_took(part_id):
    part, released = find(part_id).part, PARTS[part_id]
    # A picture may gain steps or controls, and a link to it still arrives.
    assert released["kind"] in ("Picture", *(kind.__name__ for kind in type(part).__mro__))
    controls = [part.control] if released["kind"] == "Guess" else getattr(part, "controls", ())
    by_name = {control.name: control for control in controls}
    for name, settings in released.get("controls", {}).items():
        for text in settings:
            by_name[name].read(text)
    # A link leaves out what is at its default, so the defaults are part of its meaning.
    if "defaults" in released:
        assert part.defaults().items() >= released["defaults"].items()
    assert getattr(part, "seed", None) == released.get("seed")
    assert set(released.get("bets", ())) <= set(getattr(part, "exact", ()))
