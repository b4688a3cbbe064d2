"""What a place stands on and against. Each fills the width, from `top` down to `bottom`."""

from functools import cache

from dicebook._kit.views.blocks import Group, Paint, Patch

from .outlines import line, oval, rect, scatter, stamped, star

WIDTH = 400


@cache
def table(
    top: int, bottom: int, cloth: Paint = "felt", *, left: int = 0, right: int = WIDTH
) -> Group:
    """A gaming table: cloth in a wooden rim, under a lamp."""
    width, height = right - left, bottom - top
    bed = rect(left + 8, top + 8, width - 16, height - 16, 9)
    middle = (left + width / 2, top + height / 2)
    pools = [oval(*middle, (width / 2 - 12) * k, (height / 2 - 11) * k) for k in (1, 0.8, 0.6)]
    nap = scatter(width * height // 900, left + 14, top + 14, width - 30, height - 28)
    return Group(
        [
            Patch(rect(left, top, width, height, 8), "walnut"),
            Patch(rect(left + 3, top + 3, width - 6, height - 6, 9), edge="wood", opacity=0.7),
            Patch(bed, cloth),
            *(Patch(pool, "shine", opacity=0.025) for pool in pools),
            Patch(stamped("l2-1", nap), edge="shine", width=0.6, opacity=0.12),
            Patch(rect(left + 9.5, top + 9.5, width - 19, height - 19, 8), "", "shade", 3, 0.22),
        ]
    )


@cache
def boards(top: int, bottom: int, paint: Paint = "wood") -> Group:
    """Planks: a kitchen table, a counter or a floor."""
    height = bottom - top
    joints = [(0, y) for y in range(top + 30, bottom - 4, 30)]
    grain = scatter(height // 7, 0, top + 5, WIDTH - 58, height - 9)
    return Group(
        [
            Patch(rect(0, top, WIDTH, height), paint),
            Patch(stamped("q14-2 28 0t30 0", grain), edge="shade", width=0.7, opacity=0.13),
            Patch(stamped(f"h{WIDTH}", joints), edge="shade", width=1, opacity=0.22),
            Patch(rect(0, top, WIDTH, 3), "shine", opacity=0.2),
        ]
    )


@cache
def turf(top: int, bottom: int) -> Group:
    """Grass."""
    tufts = scatter((bottom - top) // 4, 0, top + 8, WIDTH, bottom - top - 10)
    return Group(
        [
            Patch(rect(0, top, WIDTH, bottom - top), "turf"),
            Patch(stamped("l-2-3m4 3v-5m2 5l2-3", tufts), edge="leaf", width=1, opacity=0.5),
        ]
    )


@cache
def sky(bottom: int, *, hills: bool = True, night: bool = False) -> Group:
    """Clouds or stars, down to the horizon."""
    if night:
        stars = "".join(star(*at, 2.2, 4, 0.35) for at in scatter(22, 0, 4, WIDTH, bottom * 0.8))
        above = Patch(stars, "chalk", opacity=0.7)
    else:
        cloud = "a7 7 0 0 1 3-13a11 11 0 0 1 21-4a8 8 0 0 1 12 5a6 6 0 0 1 2 12z"
        clouds = [(34, bottom * 0.42), (196, bottom * 0.3), (322, bottom * 0.5)]
        above = Patch(stamped(cloud, clouds), "chalk", opacity=0.6)
    far = f"M0 {bottom}v-16q50-22 110-6t120-4t170 0V{bottom}z"
    near = f"M0 {bottom}v-6q80-12 150 0t130-6t120 2V{bottom}z"
    land = [Patch(far, "leaf", opacity=0.35), Patch(near, "leaf", opacity=0.6)] if hills else []
    return Group([Patch(rect(0, 0, WIDTH, bottom), "night" if night else "sky"), above, *land])


@cache
def wall(bottom: int, paint: Paint = "wall") -> Group:
    """Striped wallpaper."""
    stripes = stamped(f"h12v{bottom}h-12z", ((x, 0) for x in range(8, WIDTH, 31)))
    return Group(
        [
            Patch(rect(0, 0, WIDTH, bottom), paint),
            Patch(stripes, "shade", opacity=0.045),
            Patch(rect(0, bottom - 5, WIDTH, 5), "shade", opacity=0.1),
        ]
    )


@cache
def curtain(bottom: int, paint: Paint = "wine") -> Group:
    """A stage's curtain."""
    tops = [(x, 0) for x in range(4, WIDTH, 26)]
    return Group(
        [
            Patch(rect(0, 0, WIDTH, bottom), paint),
            Patch(stamped(f"h4l4 {bottom}h-11z", tops), "shade", opacity=0.18),
            Patch(stamped(f"m14 0h2l2 {bottom}h-5z", tops), "shine", opacity=0.06),
        ]
    )


@cache
def paper(top: int, bottom: int) -> Group:
    """A page of a ruled notebook."""
    rules = stamped(f"h{WIDTH}", ((0, y) for y in range(top + 24, bottom, 20)))
    return Group(
        [
            Patch(rect(0, top, WIDTH, bottom - top), "paper"),
            Patch(rules, edge="blue", width=0.7, opacity=0.25),
            Patch(line((30, top), (30, bottom)), edge="red", width=0.8, opacity=0.45),
        ]
    )


@cache
def awning(paint: Paint = "red", depth: int = 22) -> Group:
    """A stall's striped canopy, along the top."""
    flap = f"h25v{depth}a12.5 9 0 0 1-25 0z"
    odd, even = ([(x, 0) for x in range(start, WIDTH, 50)] for start in (0, 25))
    return Group(
        [
            Patch(stamped("m0 4" + flap, odd + even), "shade", opacity=0.25),
            Patch(stamped(flap, odd), paint),
            Patch(stamped(flap, even), "chalk"),
            Patch(rect(0, 0, WIDTH, depth - 6), "shade", opacity=0.1),
        ]
    )


@cache
def bunting(y: int = 6) -> Group:
    """Two swags of flags."""
    hung = [(x, y + 14 - 14 * (x % 200 / 100 - 1) ** 2) for x in range(10, WIDTH, 20)]
    paints: tuple[Paint, ...] = ("red", "gold", "teal", "chalk")
    flags = (Patch(stamped("m-6 0h12l-6 13z", hung[n::4]), paint) for n, paint in enumerate(paints))
    return Group([Patch(f"M0 {y}q100 28 200 0q100 28 200 0", edge="walnut", width=1), *flags])


def tree(x: float, y: float, scale: float = 1, *, fir: bool = False) -> Group:
    """A tree 70 tall, standing on a point."""
    if fir:
        crown, lit = (
            "M0-72l15 24h-7l14 20h-8l13 18h-54l13-18h-8l14-20h-7z",
            "M0-72v62h-27l13-18h-8l14-20h-7z",
        )
    else:
        crown, lit = oval(0, -52, 18) + oval(-14, -35, 15) + oval(14, -35, 15), oval(-6, -55, 9)
    trunk = Patch("M-4 0l1-30h6l1 30z", "walnut")
    return Group([trunk, Patch(crown, "leaf"), Patch(lit, "shine", opacity=0.1)], x, y, scale)


def lane(
    x: float, y: float, steps: int, step: float, height: float, paint: Paint = "sand"
) -> Group:
    """A track of squares that ends at a chequered line. The first is centred on the point."""
    left, top, length = -step / 2, -height / 2, steps * step
    marks = stamped(f"v{height:g}", ((left + n * step, top) for n in range(1, steps)))
    check = height / 4
    checks = "".join(
        rect(left + length + n % 2 * check, top + n * check, check, check) for n in range(4)
    )
    shapes = [
        Patch(rect(left, top, length, height), paint),
        Patch(marks, edge="shade", width=0.8, opacity=0.2),
        Patch(rect(left + length, top, 2 * check, height), "chalk"),
        Patch(checks, "soot"),
    ]
    return Group(shapes, x, y)
