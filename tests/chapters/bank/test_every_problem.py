"""What must hold of every question in the bank, in the form that papers and homework get it."""

import json
import re
from collections import Counter
from math import prod

import pytest

from book import parts
from dicebook._kit.paper.maker import makers
from dicebook._runtime.bank import named
from dicebook._runtime.catalogue import slug_of, slugs
from dicebook.parts import Flaw
from solved import check_chains, versions

FOUND = {maker.id: (slug, maker) for slug in slugs() for maker in makers(slug) if maker.at}
every_maker = pytest.mark.parametrize(("slug", "maker"), FOUND.values(), ids=FOUND)


def texts_in(wire):
    if isinstance(wire, dict) and "html" in wire:
        yield wire["text"]
    elif isinstance(wire, dict | list):
        for inner in wire.values() if isinstance(wire, dict) else wire:
            yield from texts_in(inner)


def right_texts(part):
    answer = part["key"]["answer"]["text"]
    if part["kind"] == "line":
        return [str(int(answer.removeprefix("Line ")) - 1)]
    if part["kind"] == "choice":
        return [str([option["text"] for option in part["options"]].index(answer))]
    return answer.split(", ")


@every_maker
def test_it_varies_and_its_key_is_sound(slug, maker):
    assert prod(map(len, maker.numbers.values())) <= 1000  # Each deal shuffles them all.
    asked = versions(maker.id, slug)
    wires = [each.spec() for each in asked]
    seen = {json.dumps([wire["text"], wire["figure"], wire["parts"]]) for wire in wires}
    assert len(seen) == len({each.name for each in asked}) == len(asked) >= 12
    assert len({str([part["key"]["answer"] for part in wire["parts"]]) for wire in wires}) >= 5
    assert named(asked[0].name).spec() == wires[0]
    for each, wire in zip(asked, wires, strict=True):
        assert any(part["key"]["turns"] for part in wire["parts"]), each.name
        for text in texts_in(wire):
            check_chains(text)
            assert not re.search(r"[{}]|\b1 (are|\w+[^siu]s)\b|\ba (8|11|18)\b| -\d", text), text
        for at, part in enumerate(wire["parts"]):
            assert each.mark(at, right_texts(part))["marks"] == part["marks"], each.name
            for number, turn in enumerate(part["key"]["turns"] * (part["kind"] == "number")):
                assert each.mark(at, [turn["answer"]["text"]])["turn"] == number, each.name


@every_maker
def test_no_one_option_is_a_safe_bet(slug, maker):
    asked = versions(maker.id, slug)
    for at, part in enumerate(asked[0].parts):
        if options := getattr(part.marker, "options", ()):
            places = Counter(each.parts[at].marker.right for each in asked)
            assert len(places) >= (3 if "slip" in maker.numbers else 2), options
            assert max(places.values()) <= 0.75 * len(asked)


@pytest.mark.parametrize("slug", sorted({slug for slug, _ in FOUND.values()}))
def test_a_lesson_has_three_kinds_of_question_at_each_level(slug):
    levels = Counter(maker.level for maker in makers(slug))
    assert min(levels[level] for level in ("Support", "Core", "Stretch")) >= 3


def test_a_wrong_turn_names_a_flaw_that_exists():
    wires = [versions(name, slug)[0].spec() for name, (slug, _) in FOUND.items()]
    turns = (turn for wire in wires for part in wire["parts"] for turn in part["key"]["turns"])
    flaws = {turn["flaw"] for turn in turns} - {""}
    assert flaws and not [f for f in flaws if f not in (p.id for p in parts(slug_of(f), Flaw))]
