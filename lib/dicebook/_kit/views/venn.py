"""Venn diagrams of two or three hoops."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import acos, atan2, ceil, cos, dist, sin, tau

from dicebook._kit.views.blocks import Die, DieAt, Paint, Patch, Path, Shape, Tone
from dicebook._kit.views.figure import LINE, Blank, Figure, Sketch, Value, Written, lines, spoken
from dicebook.formats import listed

Point = tuple[float, float]
Roll = Sequence[int | Die]
_Region = frozenset[int]  # The hoops that it is inside.

_WIDTH, _EDGE, _RADIUS = 360, 2, 96
# The hoops' centres, and the middle of each region, from the top of the first hoop.
_CENTRES = {2: [(128, 96), (232, 96)], 3: [(130, 96), (230, 96), (180, 183)]}
_MIDDLES: dict[int, dict[tuple[int, ...], Point]] = {
    2: {(0,): (84, 96), (1,): (276, 96), (0, 1): (180, 96), (): (328, 190)},
    3: {
        **{(0,): (88, 78), (1,): (272, 78), (2,): (180, 232), (): (318, 256)},
        **{(0, 1): (180, 60), (0, 2): (121, 163), (1, 2): (239, 163), (0, 1, 2): (180, 125)},
    },
}
_PAINTS: dict[Tone, Paint] = {"exact": "teal", "wrong": "red", "sim": "violet", "you": "gold"}
_DIE_SIZES = (20, 17, 15, 13, 11)


def venn(
    summary: str,
    hoops: Mapping[str, str],
    regions: Mapping[str, Value | Sequence[Roll]] | None = None,
    *,
    shaded: Collection[str] = (),
    tone: Tone = "exact",
) -> Figure:
    """A Venn diagram. `hoops` gives two or three letters, each with its meaning or "".

    A region is named by the letters of the hoops that it is in: "A" is A only, "AB" the overlap,
    and "" the outside. It holds a number, a `Blank`, or rolls, which are drawn as small dice.
    """
    board = _Board(hoops)
    held = {board.region(name): content for name, content in (regions or {}).items()}
    rolls = {region: c for region, c in held.items() if not isinstance(c, Written | Blank)}
    dice = board.dice(rolls)
    sketch = Sketch()
    for region in dict.fromkeys(map(board.region, shaded)):
        sketch.shapes.append(_shading(board.outline(region), tone))
        sketch.said.append(f"{board.called(region)}: shaded.")
    board.draw(sketch)
    for region in sorted(held, key=lambda region: (not region, len(region), sorted(region))):
        content = held[region]
        if isinstance(content, Written | Blank):
            sketch.value(*board.middle(region), content, board.called(region), room=42)
        else:
            faces = "; ".join(" and ".join(map(spoken, roll)) for roll in content)
            sketch.said.append(f"{board.called(region)}: {faces or 'empty'}.")
    sketch.shapes += dice
    return sketch.figure(summary, _WIDTH, board.bottom + _EDGE)


class _Board:
    """The box, and the hoops in it."""

    def __init__(self, hoops: Mapping[str, str]) -> None:
        if len(hoops) not in _CENTRES or any(len(letter) != 1 for letter in hoops):
            raise ValueError('hoops must be two or three letters, as in {"A": "a six", "B": ""}')
        self.letters = list(hoops)
        self.titles = [
            lines(f"{letter}: {meaning}" if meaning else letter, 19)
            for letter, meaning in hoops.items()
        ]
        self.top = _EDGE + 12 + LINE * max(map(len, self.titles[:2]))
        self.centres = [(x, y + self.top) for x, y in _CENTRES[len(hoops)]]
        self.floor = self.centres[-1][1] + _RADIUS + 6 + LINE * sum(map(len, self.titles[2:]))
        self.bottom: float = self.floor + 14

    def region(self, name: str) -> _Region:
        if not set(name) <= set(self.letters):
            raise ValueError(f"the region {name!r} must be made of {listed(self.letters)}")
        return frozenset(map(self.letters.index, name))

    def called(self, region: _Region) -> str:
        inside = listed(self.letters[hoop] for hoop in sorted(region)) if region else ""
        if len(region) == len(self.letters):
            return f"In {inside}"
        return f"In {inside} only" if region else "Outside the hoops"

    def middle(self, region: _Region) -> Point:
        x, y = _MIDDLES[len(self.letters)][tuple(sorted(region))]
        return x, y + self.top

    def draw(self, sketch: Sketch) -> None:
        sketch.said[:0] = [f"Hoop {' '.join(title)}." for title in self.titles]
        sketch.shapes.append(Path(self._box(), "plain", 1.2))
        sketch.words(_EDGE + 12, _EDGE + 14, ["ξ"])
        for hoop, title in enumerate(self.titles):
            sketch.shapes.append(Path(self._arc(hoop, 0, tau), "plain", 1.8))
            half = LINE * len(title) / 2
            x, y = [(102, self.top - 4 - half), (258, self.top - 4 - half), (180, 0)][hoop]
            sketch.words(x, y or self.floor - half, title, bold=True)

    def outline(self, region: _Region) -> list[Point]:
        """The edge of a region: its arcs, joined end to end. The outside has a slit to its hole."""
        arcs = [arc for hoop in range(len(self.centres)) for arc in self._edges(hoop, region)]
        points = arcs.pop()
        while arcs:
            arcs.sort(key=lambda arc: -dist(arc[0], points[-1]))
            points += arcs.pop()[1:]
        return points if region else [*self._box(), *points]

    def dice(self, rolls: Mapping[_Region, Sequence[Roll]]) -> list[Shape]:
        """The rolls, as large as will fit. The box grows downwards to hold those outside."""
        longest = max((len(roll) for held in rolls.values() for roll in held), default=1)
        for size in _DIE_SIZES:
            cell = size * longest + 6, size + 4
            spots = {r: self._spots(r, len(held), cell) for r, held in rolls.items() if held}
            if all(len(spots[region]) == len(rolls[region]) for region in spots):
                break
        else:
            raise ValueError("a region has too many rolls to draw. Give their number instead")
        shapes: list[Shape] = []
        seen: Counter[str] = Counter()
        for region, places in spots.items():
            for (x, y), roll in zip(places, rolls[region], strict=True):
                self.bottom = max(self.bottom, y + size / 2 + 8)
                seen[key := ",".join(map(spoken, roll))] += 1
                key += "'" * (seen[key] - 1)
                for at, face in enumerate(roll):
                    die = face if isinstance(face, Die) else Die(face)
                    along = x + size * (at - (len(roll) - 1) / 2)
                    shapes.append(DieAt(along, y, die, size, key=f"{at}:{key}"))
        return shapes

    def _spots(self, region: _Region, wanted: int, cell: Point) -> list[Point]:
        """Up to `wanted` places on a lattice, as near as can be to the middle, in reading order."""
        width, height = cell
        if not region:
            across = int((_WIDTH - 16) // width)
            across = ceil(wanted / ceil(wanted / across))
            left, top = (_WIDTH - width * (across - 1)) / 2, self.floor + 2 + height / 2
            places = (divmod(n, across) for n in range(wanted))
            return [(left + width * column, top + height * row) for row, column in places]
        middle = self.middle(region)
        best: list[Point] = []
        for shift_x, shift_y in product((0, 0.5), repeat=2):
            xs = [middle[0] + width * (n + shift_x) for n in range(-4, 4)]
            ys = [middle[1] + height * (n + shift_y) for n in range(-6, 6)]
            free = [spot for spot in product(xs, ys) if self._holds(region, spot, cell)]
            near = sorted(free, key=lambda spot: dist(spot, middle))[:wanted]
            best = max(best, near, key=lambda s: (len(s), -sum(dist(p, middle) for p in s)))
        return sorted(best, key=lambda spot: spot[::-1])

    def _holds(self, region: _Region, spot: Point, cell: Point) -> bool:
        half_x, half_y = cell[0] / 2 - 2, cell[1] / 2 - 1
        for hoop, (x, y) in enumerate(self.centres):
            across, down = abs(spot[0] - x), abs(spot[1] - y)
            if hoop in region:
                if (across + half_x) ** 2 + (down + half_y) ** 2 > _RADIUS**2:
                    return False
            elif max(0, across - half_x) ** 2 + max(0, down - half_y) ** 2 < _RADIUS**2:
                return False
        return True

    def _box(self) -> list[Point]:
        left, right, top, bottom = _EDGE, _WIDTH - _EDGE, _EDGE, self.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]

    def _edges(self, hoop: int, region: _Region) -> Iterator[list[Point]]:
        """The arcs of a hoop that border a region, each running with the region on its right."""
        x, y = centre = self.centres[hoop]
        others = {n: other for n, other in enumerate(self.centres) if n != hoop}
        cuts = []
        for other in others.values():
            bearing = atan2(other[1] - y, other[0] - x)
            spread = acos(dist(centre, other) / 2 / _RADIUS)
            cuts += [(bearing - spread) % tau, (bearing + spread) % tau]
        cuts.sort()
        for start, end in pairwise([*cuts, cuts[0] + tau]):
            arc = self._arc(hoop, start, end)
            within = {n for n, other in others.items() if dist(arc[len(arc) // 2], other) < _RADIUS}
            if within == region - {hoop}:
                yield arc if hoop in region else arc[::-1]

    def _arc(self, hoop: int, start: float, end: float) -> list[Point]:
        (x, y), steps = self.centres[hoop], max(2, ceil((end - start) * 10))
        turns = (start + (end - start) * step / steps for step in range(steps + 1))
        return [(round(x + _RADIUS * cos(t), 1), round(y + _RADIUS * sin(t), 1)) for t in turns]


def _shading(outline: Sequence[Point], tone: Tone) -> Shape:
    corners = "L".join(f"{x:g} {y:g}" for x, y in outline)
    return Patch(f"M{corners}z", _PAINTS.get(tone, "steel"), opacity=0.3)
