"""Explore one game: any visible faces, at any cost."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import listed, plural
from dicebook.puzzles import ramvok

from .faces import BLANK, brief
from .rules import COST, SIDES, Faces, full_die

_MOST_SIDES = 20
_TURNS_DRAWN = 12


def one_game(sides: int, cost: Fraction, faces: Faces) -> kit.View:
    if not faces:
        raise ValueError("Make at least one face visible. A blank die cannot be played.")
    best, hasty = ramvok.best_game(faces, cost), ramvok.above_average_game(faces, cost)
    lost = best.profit - hasty.profit
    stats = [
        kit.Stat.number("Best profit", best.profit, "exact", places=4),
        kit.Stat(
            "Turns to buy", listed(best.turns, "or") if best.turns else "No limit", _why(best)
        ),
        kit.Stat(
            "“Above average” makes",
            brief(hasty.profit, 4),
            f"{brief(lost, 4)} less" if lost else "just as much",
            "wrong",
        ),
    ]
    # Pips run out at six, and a die should not mix pips with numerals.
    die = [kit.Die(n if sides <= 6 else str(n)) if n in faces else BLANK for n in full_die(sides)]
    charts = kit.Row([[_profits(faces, cost, best)], [_thresholds(faces, sides, best)]])
    return [kit.Stats(stats), charts, kit.Dice(die, "Your die")]


def _why(best: ramvok.Game) -> str:
    if best.turns is None:
        return "wait for the top face"
    if len(best.turns) > 1:
        return "an exact tie"
    return "one more would not pay" if best.turns[0] else "walk away"


def _profits(faces: Faces, cost: Fraction, best: ramvok.Game) -> kit.Chart:
    peaks = best.turns or []
    most = max(_TURNS_DRAWN, 3 * max(peaks, default=0) // 2)
    if peaks:
        point = f"Profit peaks at {listed(peaks, 'or')} {'turn' if peaks == [1] else 'turns'}."
    else:
        point = f"With free turns there is no peak to pass, and the limit is {best.profit}."
    hasty = ramvok.above_average_profits_by_turns(faces, cost, most)
    return kit.Chart(
        point,
        kit.Axis("Turns bought", whole=True),
        kit.Axis("Expected profit"),
        [
            kit.Line(
                list(enumerate(ramvok.profits_by_turns(faces, cost, most))), "exact", "Best play"
            ),
            kit.Line(list(enumerate(hasty)), "wrong", "Above average"),
            kit.Dots([(turns, best.profit) for turns in peaks], "exact", radius=6),
        ],
        height=240,
    )


def _thresholds(faces: Faces, sides: int, best: ramvok.Game) -> kit.Chart:
    if best.turns is None:
        turns, opening = _TURNS_DRAWN, f"If you had only {_TURNS_DRAWN} turns, you would"
    elif best.turns == [0]:
        turns, opening = 1, "If you had to buy a turn, you would"
    else:
        turns = best.turns[-1]
        opening = f"With {plural(turns, 'turn')},"
    bars = list(enumerate(ramvok.thresholds(faces, turns), 1))
    taken = [(turn, face) for turn, bar in bars for face in faces if face >= bar]
    refused = [(turn, face) for turn, bar in bars for face in faces if face < bar]
    lowest = taken[0][1]
    first = "any face" if lowest == faces[0] else f"nothing under {lowest}"
    radius = 4.5 if max(turns, sides) <= _TURNS_DRAWN else 3
    return kit.Chart(
        f"{opening} take {first} on the first roll.",
        kit.Axis("Turn", (0.5, turns + 0.5), whole=True),
        kit.Axis("Face", (0, sides + 0.5), whole=True),
        [
            kit.Dots(refused, "faint", radius=radius / 2),
            kit.Line(bars, "plain", "Threshold"),
            kit.Dots(taken, "exact", "Take", radius),
        ],
        height=240,
    )


ONE_GAME = kit.Explorable(
    "super-ramvok-one-game",
    "Any die, any price",
    [
        kit.Slider("sides", "Sides", SIDES, 1, _MOST_SIDES),
        kit.Slider("cost", "Cost of a turn", COST, 0, 5, Fraction(1, 20)),
        kit.Toggles("faces", "Visible faces", full_die(_MOST_SIDES), 1, _MOST_SIDES, ("sides", 1)),
    ],
    one_game,
    "Raise the cost until “above average” looks perfect. How many turns are you buying then? "
    "Next set the cost to 4, and find faces to blank out that make the game worth playing.",
)
