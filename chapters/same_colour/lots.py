"""Friends draw in turn, and the first to draw a red wins."""

from dicebook import parts as kit
from dicebook.formats import percent
from dicebook.parts import props
from dicebook.puzzles.same_colour import lot_chances

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_FLOOR, _TALL = 124, 104


def queue(red: int, blue: int, players: int, misses: str) -> kit.View:
    chances = lot_chances(red=red, blue=blue, players=players, replace=misses == "back")
    shapes: list[kit.Shape] = [kit.Path([(8, _FLOOR), (392, _FLOOR)], "faint")]
    for place, chance in enumerate(chances):
        x, height = 200 + 64 * (place - (players - 1) / 2), _TALL * float(chance)
        shapes += [
            kit.Box(x - 20, _FLOOR - height, 40, height, "exact", 0, solid=True),
            kit.Label(x, _FLOOR - height - 10, percent(chance, 1), "exact", bold=True),
            props.person(x, 184, "calm" if chance == max(chances) else "sad", place, scale=0.8),
            kit.Label(x, 196, _PLACES[place]),
        ]
    if len(set(chances)) == 1:
        summary = f"Every place in the queue wins with chance {chances[0]}."
    else:
        first, last = (percent(chances[place], 1) for place in (0, -1))
        summary = f"Here it pays to be early: {first} for the first place, and {last} for the last."
    return [kit.Diagram(summary, 400, 206, shapes)]


QUEUE = kit.Explorable(
    "same-colour-queue",
    "The first red wins",
    [
        kit.Slider("red", "Red dice", 1, 1, 4),
        kit.Slider("blue", "Blue dice", 3, 1, 11),
        kit.Slider("players", "Friends", 4, 2, len(_PLACES)),
        kit.Choice("misses", "A blue die", "out", {"out": "Stays out", "back": "Goes back"}),
    ],
    queue,
    "The bag goes round until someone wins. Find two ways to make going first pay.",
)
