"""Dice that are written twice, and may be one roll, as in 2d6 = 6 or 2d6 = 8.

Nobody takes d6 + d6 for one roll. The doubt comes when the same dice are put to different uses:
in different tests, or read in different ways.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dicebook.lab._operations import COMPARISONS
from dicebook.lab._syntax import Edit, Node

_NAMES = ("roll", "other", "third", "fourth", *(f"roll{n}" for n in range(1, 200)))


class _Use(NamedTuple):
    roll: Node
    test: Node | None
    reading: tuple[Any, ...]

    @property
    def purpose(self) -> tuple[Any, ...]:
        return self.test and self.test.shape(), self.reading


def twins(statements: Sequence[Node], question: Node) -> list[list[Node]]:
    """Each list of nodes that may be one roll."""
    uses = list(_uses(question, None, ()))
    for named in statements:
        if named.form == "define":
            uses += [use for use in _uses(named, None, ()) if use.test or use.reading]
    alike: dict[Any, list[_Use]] = defaultdict(list)
    for use in {use.roll: use for use in sorted(uses, key=lambda use: use.roll.start)}.values():
        alike[use.roll.shape()].append(use)
    found: list[list[Node]] = []
    for same in alike.values():
        if len({use.purpose for use in same}) < 2:
            continue
        # In d6 + d6 = 7 or d6 + d6 = 11, the first of each pair goes with the first.
        places: dict[Any, list[Node]] = defaultdict(list)
        for use in same:
            places[use.test, use.reading].append(use.roll)
        for at in range(max(map(len, places.values()))):
            found.append([rolls[at] for rolls in places.values() if at < len(rolls)])
    return [rolls for rolls in found if len(rolls) > 1]


def naming(typed: str, statements: Sequence[Node], rolls: Sequence[Sequence[Node]]) -> list[Edit]:
    """The edits that give each list of nodes one name."""
    first = min(each[0].start for each in rolls)
    start = max(each.start for each in statements if each.start <= first and not each.tight)
    taken = {node.text for each in statements for node in each.walk()}
    names = [name for name in _NAMES if name not in taken]
    edits, heading = list[Edit](), ""
    for name, nodes in zip(names, rolls, strict=False):
        heading += f"{name} = {typed[nodes[0].start : nodes[0].end]}; "
        edits += [(node.start, node.end, name) for node in nodes]
    return [(start, start, heading), *edits]


def _uses(node: Node, test: Node | None, reading: tuple[Any, ...]) -> Iterator[_Use]:
    if node.form == "deal" or (node.form == "roll" and node.kids[0].form == "dice"):
        yield _Use(node, test, reading)
        return
    compares = node.form == "operation" and (node.text in COMPARISONS or node.text == "in")
    if compares:
        test = node
    elif node.form == "call" and (len(node.kids) == 1 or node.text in ("set", "match")):
        looks = node.text not in ("floor", "ceil", "round", "abs", "total", "sum")
        reading = (node.text, *(kid.shape() for kid in node.kids[1:])) if looks else reading
    elif node.form in ("score", "roll"):
        reading = tuple(kid.shape() for kid in node.kids[1:])
    for kid in node.kids:
        yield from _uses(kid, test, reading)
