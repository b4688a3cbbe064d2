"""Every way for a pair to sit in three rolls, and the circle of replies."""

from math import dist

from dicebook import parts as kit
from dicebook.puzzles.six_six import race_chance

from .rules import LETTERS, PAIRS, named, reply_to

_PLACES = {
    triple: (32 + 112 * column, 22 + 100 * row)
    for row, triples in enumerate((("EEE", "OEE", "EEO", "EOE"), ("OEO", "OOE", "EOO", "OOO")))
    for column, triple in enumerate(triples)
}


def three_rolls() -> kit.View:
    shapes: list[kit.Shape] = []
    for left, pair in zip((0, 214), PAIRS, strict=True):
        runs = [(*pair, face) for face in range(1, 7)] + [(face, *pair) for face in range(1, 7)]
        heading = f"{named(pair)}: {len(set(runs))} different ways"
        shapes.append(kit.Label(left + 93, 12, heading, size=15, bold=True))
        for place, run in enumerate(runs):
            column, row = divmod(place, 6)
            tone: kit.Tone = "you" if runs.count(run) > 1 else "plain"
            shapes += kit.roll_at(left + 44 + 98 * column, 44 + 33 * row, run, 27, tone)
    summary = "Each pair can come first or last, in six ways each. But 6-6-6 is on its list twice."
    return [kit.Diagram(summary, 400, 226, shapes)]


def replies() -> kit.View:
    shapes: list[kit.Shape] = []
    for triple, (x, y) in _PLACES.items():
        reply = reply_to(triple)
        tone: kit.Tone = "exact" if triple in map(reply_to, _PLACES) else "plain"
        shapes += [
            kit.Box(x - 28, y - 17, 56, 34, tone, 8),
            kit.Label(x, y, triple, size=16, bold=True),
        ]
        from_x, from_y = _PLACES[reply]
        length = dist((x, y), (from_x, from_y))
        dx, dy = 31 * (x - from_x) / length, 21 * (y - from_y) / length
        shapes.append(kit.Path([(from_x + dx, from_y + dy), (x - dx, y - dy)], tone, 2, arrow=True))
        chance = str(race_chance(reply, triple, faces=LETTERS))
        shapes.append(
            kit.Label((x + from_x) / 2 + 18 * (not dx), (y + from_y) / 2 - 13 * (not dy), chance)
        )
    summary = (
        "Each arrow runs from a winner to a loser, with the winner’s chance. Every pattern has an "
        "arrow pointing at it, and the middle four chase each other round."
    )
    return [kit.Diagram(summary, 400, 144, shapes)]


THREE_ROLLS = kit.Picture("six-six-three-rolls", three_rolls)
REPLIES = kit.Picture("six-six-replies", replies)
