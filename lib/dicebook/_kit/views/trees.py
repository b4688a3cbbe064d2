"""Tree diagrams and frequency trees, which grow from left to right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from dicebook._kit.views.blocks import Box, Path, Tone
from dicebook._kit.views.figure import (
    GAP_HEIGHT,
    GAP_WIDTH,
    LINE,
    Blank,
    Figure,
    Name,
    Sketch,
    Value,
    breadth,
    lines,
    name_breadth,
    spoken,
    value_breadth,
)

_EDGE = 4
_PITCH, _BETWEEN_FORKS = 42, 24  # From leaf to leaf, and what is added between families.
_ELBOW = 26  # Three or more branches fan out over this distance, and then run level.
_MARGIN = 34  # Beyond the outermost leaves, for what is written on their branches.
_ROOMY = 360


@dataclass(frozen=True)
class Branch:
    """An outcome, its chance or its count, and the branches that come `then`.

    The last branch of a path may have an `end`, for the column on the right: its product, say.
    """

    label: Name
    value: Value = ""
    then: Sequence["Branch"] = ()
    end: Value = ""
    tone: Tone = "plain"


def tree(summary: str, branches: Sequence[Branch], *, heads: Sequence[str] = ()) -> Figure:
    """A tree diagram, with a chance on each branch. `heads` name its stages, and then its ends."""
    return _Tree(branches, heads).figure(summary)


def frequency_tree(
    summary: str, total: Value, branches: Sequence[Branch], *, heads: Sequence[str] = ()
) -> Figure:
    """A frequency tree, which splits a `total` into counts. Its labels go on the branches."""
    return _FrequencyTree(branches, heads).figure(summary, total)


class _Tree:
    """Each stage is a column of branches, and then a column of the nodes that they lead to."""

    def __init__(self, branches: Sequence[Branch], heads: Sequence[str]) -> None:
        self.branches, self.heads, self.sketch = branches, heads, Sketch()
        self.stages = list(_stages(branches))
        if not self.stages:
            raise ValueError("a tree needs at least one branch")
        if len(heads) > len(self.stages) + 1:
            raise ValueError("a tree takes one of `heads` for each stage, and one for its ends")
        self.fanned = [any(len(fork) > 2 for fork in stage) for stage in self.stages]
        self.nodes = [max(self.node_breadth(b) for fork in s for b in fork) for s in self.stages]

    def figure(self, summary: str, total: Value = "") -> Figure:
        start = _EDGE + self.root_breadth(total)
        ends = [value_breadth(b.end) for stage in self.stages for fork in stage for b in fork]
        ends += [name_breadth(head) for head in self.heads[len(self.stages) :]]
        last = max(ends) and max(ends) + 14
        runs = [
            max(44, *(self.run_breadth(b) + 10 for fork in stage for b in fork)) + _ELBOW * fanned
            for stage, fanned in zip(self.stages, self.fanned, strict=True)
        ]
        spare = _ROOMY - start - sum(runs) - sum(self.nodes) - last - _EDGE
        runs = [run + min(50, max(0, spare) / len(runs)) for run in runs]
        self.starts = list(accumulate(map(sum, zip(runs, self.nodes, strict=True)), initial=start))
        self.end_x = self.starts[-1] + last / 2 + 7
        top = self._head()
        self.places: dict[tuple[int, ...], float] = {}
        self.low = top + _MARGIN
        y = self._place(self.branches, ())
        self.root(start, y, total)
        self._fork(self.branches, (), [], y)
        height = self.low - _PITCH + _MARGIN
        return self.sketch.figure(summary, self.starts[-1] + last + _EDGE, height)

    def root_breadth(self, total: Value) -> float:
        return 0

    def root(self, right: float, y: float, total: Value) -> None:
        """A tree of chances starts at a point."""

    def node_breadth(self, branch: Branch) -> float:
        return name_breadth(branch.label) + 10

    def run_breadth(self, branch: Branch) -> float:
        return value_breadth(branch.value)

    def run_height(self, branch: Branch) -> float:
        return GAP_HEIGHT if isinstance(branch.value, Blank) else 2 * LINE

    def on_run(self, x: float, y: float, branch: Branch, name: str) -> None:
        self.sketch.value(x, y, branch.value, name, branch.tone)

    def at_node(self, x: float, y: float, room: float, branch: Branch, name: str) -> None:
        self.sketch.name(x, y, branch.label, branch.tone)

    def _head(self) -> float:
        spans = zip(self.starts, self.starts[1:], strict=False)
        columns = [((left + right) / 2, right - left) for left, right in spans]
        columns.append((self.end_x, 0))
        heads = [
            (x, [head] if breadth(head) < room else lines(head))
            for head, (x, room) in zip(self.heads, columns, strict=False)
        ]
        height = LINE * max((len(rows) for _, rows in heads), default=0)
        for x, rows in heads:
            self.sketch.words(x, 2 + height / 2, rows, "faint", bold=True)
        return height + 2

    def _place(self, fork: Sequence[Branch], path: tuple[int, ...]) -> float:
        """Give each node its height, and return the height of the node that they come from."""
        for at, branch in enumerate(fork):
            if at and (branch.then or fork[at - 1].then):
                self.low += _BETWEEN_FORKS
            if branch.then:
                self.places[*path, at] = self._place(branch.then, (*path, at))
            else:
                self.places[*path, at] = self.low
                self.low += _PITCH
        return (self.places[*path, 0] + self.places[*path, len(fork) - 1]) / 2

    def _fork(
        self, fork: Sequence[Branch], path: tuple[int, ...], said: list[str], y: float
    ) -> None:
        stage = len(path)
        left, right = self.starts[stage], self.starts[stage + 1] - self.nodes[stage]
        names = [[*said, spoken(branch.label)] for branch in fork]
        # A whole fork comes before what follows it, as it does when a tree is filled in.
        for at, branch in enumerate(fork):
            to, name = self.places[*path, at], ", then ".join(names[at])
            clear = self.run_height(branch) / 2 + 3
            if len(fork) > 2:
                points = [(left, y), (left + _ELBOW, to), (right, to)]
                spot = (left + _ELBOW + right) / 2, to - clear
            else:
                points = [(left, y), (right, to)]
                clear += abs(to - y) / (right - left) * self.run_breadth(branch) / 2
                spot = (left + right) / 2, (y + to) / 2 + (clear if to > y else -clear)
            weight = 1.5 if branch.tone in ("plain", "faint") else 2.4
            self.sketch.shapes.append(Path(points, branch.tone, weight))
            self.on_run(*spot, branch, name)
            self.at_node(right + self.nodes[stage] / 2, to, self.nodes[stage], branch, name)
        for at, branch in enumerate(fork):
            to = self.places[*path, at]
            if branch.then:
                self._fork(branch.then, (*path, at), names[at], to)
            else:
                column = [*self.heads[len(self.stages) :], "End of the path"][0]
                name = f"{column} ({', then '.join(names[at])})"
                self.sketch.value(self.end_x, to, branch.end, name, branch.tone)


class _FrequencyTree(_Tree):
    """The same tree with the roles swapped: words on the branches, and numbers in ovals."""

    def root_breadth(self, total: Value) -> float:
        return GAP_WIDTH if isinstance(total, Blank) else max(40, value_breadth(total) + 16)

    def root(self, right: float, y: float, total: Value) -> None:
        room = self.root_breadth(total)
        self.at_node(right - room / 2, y, room, Branch("", total), "In all")

    def node_breadth(self, branch: Branch) -> float:
        return self.root_breadth(branch.value)

    def run_breadth(self, branch: Branch) -> float:
        return name_breadth(branch.label)

    def run_height(self, branch: Branch) -> float:
        return LINE * len(lines(branch.label)) if isinstance(branch.label, str) else GAP_HEIGHT

    def on_run(self, x: float, y: float, branch: Branch, name: str) -> None:
        self.sketch.name(x, y, branch.label, branch.tone)

    def at_node(self, x: float, y: float, room: float, branch: Branch, name: str) -> None:
        if not isinstance(branch.value, Blank):
            oval = Box(x - room / 2, y - GAP_HEIGHT / 2, room, GAP_HEIGHT, branch.tone, radius=14)
            self.sketch.shapes.append(oval)
        self.sketch.value(x, y, branch.value, name, branch.tone, room=room)


def _stages(branches: Sequence[Branch]) -> Iterator[list[Sequence[Branch]]]:
    """The forks of each stage."""
    forks = [branches] if branches else []
    while forks:
        yield forks
        forks = [branch.then for fork in forks for branch in fork if branch.then]
