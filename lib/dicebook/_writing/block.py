"""One directive as it was written: its title, its options and its body."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from dicebook._writing.source import Python, Slip, expression, line_of, tree
from dicebook._writing.words import inline, words
from dicebook.formats import listed


class Entry(NamedTuple):
    """A term of a definition list, and what stands under it."""

    term: SyntaxTreeNode
    definitions: list[SyntaxTreeNode]

    @property
    def line(self) -> int:
        return line_of(self.term)

    @property
    def name(self) -> str:
        return self.term.children[0].content

    def only(self) -> SyntaxTreeNode:
        if len(self.definitions) != 1:
            raise Slip(self.line, f"“{self.name}” takes one paragraph")
        return self.definitions[0]


class Block:
    def __init__(self, kind: str, title: str, content: str, line: int) -> None:
        self.kind, self.title, self.line = kind, title.strip(), line
        self.options: dict[str, tuple[str, int]] = {}
        lines = content.splitlines()
        while lines and (option := re.fullmatch(r":([\w-]+):(.*)", lines[0].strip())):
            line += 1
            if option[1] in self.options:
                raise Slip(line, f":{option[1]}: is given twice")
            self.options[option[1]] = (option[2].strip(), line)
            del lines[0]
        self.body = tree("\n".join(lines), line + 1)

    def takes(self, *names: str, titled: bool = False) -> None:
        for name, (_, line) in self.options.items():
            if name not in names:
                offered = listed(f":{each}:" for each in names) or "no options"
                raise Slip(line, f"{{{self.kind}}} has no :{name}:. It takes {offered}")
        if self.title and not titled:
            raise Slip(self.line, f"{{{self.kind}}} takes no title")

    def text(self, name: str) -> str:
        if not self.options.get(name, ("",))[0]:
            raise Slip(self.line, f"{{{self.kind}}} needs :{name}:")
        return self.options[name][0]

    def one_of(self, name: str, choices: Collection[str]) -> str:
        if self.text(name) not in choices:
            raise Slip(self.options[name][1], f":{name}: must be {listed(choices, 'or')}")
        return self.text(name)

    def value(self, name: str) -> Python:
        return expression(self.text(name), self.options[name][1])

    def heading(self) -> Python:
        if not self.title:
            raise Slip(self.line, f"{{{self.kind}}} needs a title after its name")
        return words(inline(tree(self.title).children[0]), self.line)

    def holds(self, wanted: str, *kinds: str) -> list[SyntaxTreeNode]:
        """The body, if it is blocks of just these `kinds`. `wanted` says so to the author."""
        found = self.body.children
        if [node.type for node in found] != list(kinds):
            odd = (n for n, kind in zip(found, [*kinds, ""], strict=False) if n.type != kind)
            raise Slip(next(map(line_of, odd), self.line), f"{{{self.kind}}} holds {wanted}")
        return found


def entries(definitions: SyntaxTreeNode) -> Iterator[Entry]:
    for term in definitions.children:
        if term.type == "dt":
            entry, node = Entry(term, []), term.next_sibling
            while node and node.type == "dd":
                entry.definitions.extend(node.children)
                node = node.next_sibling
            yield entry


def named(found: list[Entry], block: Block, *names: str) -> list[Entry]:
    """Just one entry for each of `names`, in their order, and no others."""
    for place, entry in enumerate(found):
        if entry.name not in names:
            raise Slip(entry.line, f"“{entry.name}” is not a heading of {{{block.kind}}}")
        if any(entry.name == earlier.name for earlier in found[:place]):
            raise Slip(entry.line, f"“{entry.name}” is given twice")
    by_name = {entry.name: entry for entry in found}
    if missing := [f"“{name}”" for name in names if name not in by_name]:
        raise Slip(block.line, f"{{{block.kind}}} needs {listed(missing)}")
    return [by_name[name] for name in names]
