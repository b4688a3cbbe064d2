"""More cups, and more of them lifted."""

from dicebook import parts as kit
from dicebook.puzzles.monty_hall import stick_chance, switch_chance

_ACROSS = 10
_CUP = "M-14 0L-10-27Q0-31 10-27L14 0Q0 5-14 0z"


def more_cups(cups: int, lifted: int, host: str) -> kit.View:
    most, knows = cups - 2, host == "knows"
    note = f" He can lift only {most}." if lifted > most else ""
    lifted = min(lifted, most)
    stick = stick_chance(cups=cups, lifted=lifted, knows=knows)
    switch = switch_chance(cups=cups, lifted=lifted, knows=knows)
    shapes: list[kit.Shape] = []
    for cup in range(cups):
        row, column = divmod(cup, _ACROSS)
        x, y = 200 + 39 * (column - (min(cups, _ACROSS) - 1) / 2), 34 + 58 * row
        y += 29 * (cups <= _ACROSS)
        if 0 < cup <= lifted:
            shapes.append(kit.Group([kit.Patch(_CUP, edge="stone")], x, y))
        else:
            shapes.append(kit.Group([kit.Patch(_CUP, "teal" if cup else "gold")], x, y))
        if cup in (0, cups - 1):
            shapes.append(kit.Label(x, y + 15, "swap" if cup else "yours", bold=True))
    closed = cups - 1 - lifted
    rest = f"{closed} other closed cups to share" if closed > 1 else "other closed cup"
    summary = f"Yours has {stick}. That leaves {1 - stick} for the {rest}.{note}"
    stats = [kit.Stat.chance("Stick", stick, "you"), kit.Stat.chance("Switch", switch, "exact")]
    return [kit.Stats(stats), kit.Diagram(summary, 400, 118, shapes)]


CUPS = kit.Explorable(
    "monty-hall-cups",
    "More cups",
    [
        kit.Slider("cups", "Cups", 10, 3, 20),
        kit.Slider("lifted", "Empty cups lifted", 7, 1, 18),
        kit.Choice("host", "The host", "knows", {"knows": "Knows", "wind": "Is the wind"}),
    ],
    more_cups,
    "Can you make switching win nine times in ten? Can you make it worse than sticking?",
)
