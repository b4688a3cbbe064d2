"""Outlines for a `Patch`. Add them together to draw several in one."""

from collections.abc import Iterable
from math import cos, pi, sin


def _n(*numbers: float) -> str:
    return " ".join(f"{round(float(number), 1) + 0:g}" for number in numbers)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """An ellipse or a circle, from its centre and its radii."""
    arc = f"a{_n(across, across if down is None else down)} 0 1 1 "
    return f"M{_n(x - across, y)}{arc}{_n(2 * across)} 0{arc}{_n(-2 * across)} 0z"


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle, from its top left corner."""
    if not radius:
        return f"M{_n(x, y)}h{_n(width)}v{_n(height)}h{_n(-width)}z"
    r, arc = radius, f"a{_n(radius, radius)} 0 0 1 "
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{_n(x + r, y)}h{_n(across)}{arc}{_n(r, r)}v{_n(down)}{arc}{_n(-r, r)}"
        f"h{_n(-across)}{arc}{_n(-r, -r)}v{_n(-down)}{arc}{_n(r, -r)}z"
    )


def line(*points: tuple[float, float]) -> str:
    """Straight strokes through points. Filled, it is a polygon."""
    return "M" + "L".join(_n(*point) for point in points)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> str:
    """A star, with one point upwards."""
    reaches = enumerate([radius, radius * waist] * points)
    corners = ((x + r * sin(pi * n / points), y - r * cos(pi * n / points)) for n, r in reaches)
    return line(*corners) + "z"


def stamped(outline: str, points: Iterable[tuple[float, float]]) -> str:
    """One outline, written in relative (lower case) steps, at each of many points."""
    return "".join(f"M{_n(*point)}{outline}" for point in points)


def ring(count: int, x: float, y: float, across: float, down: float) -> list[tuple[float, float]]:
    """Points spaced round an ellipse, clockwise from the top: seats at a table."""
    turns = (2 * pi * n / count for n in range(count))
    return [(round(x + across * sin(turn), 1), round(y - down * cos(turn), 1)) for turn in turns]


def scatter(count: int, x: float, y: float, width: float, height: float) -> list[tuple[int, int]]:
    """Points strewn evenly over a rectangle, and the same every time."""
    return [
        (round(x + width * ((0.5 + n * 0.7549) % 1)), round(y + height * ((0.5 + n * 0.5698) % 1)))
        for n in range(count)
    ]
