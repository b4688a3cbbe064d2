"""A television studio: spotlights, a scoreboard in bulbs, and a host in a bow tie."""

from dicebook import parts as kit
from dicebook.parts import props

HEIGHT, FOOT = 256, 196
PLACES = {"X": 116, "Y": 200, "Z": 284}
PAINTS: dict[str, kit.Paint] = {"X": "red", "Y": "teal", "Z": "blue"}

_BEAMS = "".join(
    props.line((x - 8, 60), (x + 8, 60), (x + 42, FOOT), (x - 42, FOOT)) for x in PLACES.values()
)
SET = kit.Group(
    [
        props.curtain(190, "night"),
        kit.Patch(props.star(26, 30, 13) + props.star(374, 30, 13), "gold"),
        kit.Patch(props.star(34, 76, 7) + props.star(366, 76, 7), "pink"),
        kit.Patch(_BEAMS, "gold", opacity=0.12),
        kit.Patch(props.rect(0, 180, 400, 34), "violet"),
        kit.Patch(
            "".join(props.oval(x, FOOT, 40, 12) for x in PLACES.values()), "shine", "", 0, 0.25
        ),
        kit.Patch(props.rect(0, 214, 400, 42), "soot"),
        kit.Patch(props.rect(0, 212, 400, 3), "gold"),
        props.lights(200, 36, 288, 56, "soot"),
    ]
)
TITLE = kit.Group([props.words(0, 0, "Stick or Switch", "gold", 24)], 200, 36, key="title")
_FINERY = [
    kit.Patch("M-7-21L0 0L7-21z", "chalk"),
    kit.Patch("M0-18l-8-4v8zM0-18l8-4v8z", "red"),
    kit.Patch("M17-4L13-20", edge="soot", width=3),
    kit.Patch(props.oval(12, -24, 4.5), "steel"),
]


def host(mood: props.Mood) -> kit.Group:
    man = props.person(0, 0, mood, 9, clothes="gold")
    return kit.Group([man, *_FINERY], 362, 181, 1.2, motion="pop", key="host")


def player(mood: props.Mood) -> kit.Group:
    return props.person(42, 181, mood, 1, clothes="pink", scale=1.2, key="player")


def pointer(cup: str) -> kit.Group:
    """A tag under the player's cup, which slides across on a switch."""
    shapes: list[kit.Shape] = [
        kit.Patch("M-8-10l8-11l8 11z", "gold"),
        props.sign(0, 0, "Yours", "gold"),
    ]
    return kit.Group(shapes, PLACES[cup], 236, seconds=0.3, key="pointer")


def score(row: int, plan: str, wins: int, games: int) -> kit.Group:
    """A row of the scoreboard, with a bulb lit for each win."""
    bulbs = [(130 + 6.1 * n, 0) for n in range(games)]
    shapes: list[kit.Shape] = [
        kit.Label(68, 0, plan.capitalize(), anchor="start", size=15, bold=True, paint="chalk"),
        kit.Patch(props.stamped("m0-4v8", bulbs), edge="slate", width=4),
        kit.Patch(props.stamped("m0-4v8", bulbs[:wins]), edge="gold", width=4),
        props.words(324, 0, str(wins), "gold", 16),
    ]
    return kit.Group(shapes, 0, 26 + 20 * row, motion="pop", wait=0.2 * row, key=plan)
