"""An evening in which every roll comes up once: played, sorted, paid and cancelled."""

from collections.abc import Iterator
from itertools import product

from dicebook import parts as kit
from dicebook.puzzles.chuck_a_luck import added_chance

from . import rules

_ROLLS = list(product(rules.FACES, repeat=rules.DICE))
_LOSSES = [roll for roll in _ROLLS if rules.gain(roll) < 0]
_WINS = sorted((roll for roll in _ROLLS if rules.gain(roll) > 0), key=rules.gain)
# A second or third match pays a coin that comes out of its own roll.
_BONUSES = [f"{roll}/{extra}" for roll in _WINS for extra in range(1, rules.gain(roll))]
_CELL, _PITCH, _ACROSS, _FLOOR = 17.5, 20, 9, 292
_WON, _LOST = 8, 212

Point = tuple[float, float]


def evening() -> Iterator[kit.Stage]:
    wins, losses, coins = len(_WINS), len(_LOSSES), len(_WINS) + len(_BONUSES)
    promised = int(added_chance() * len(_ROLLS))
    half: list[kit.Shape] = [
        kit.Path([(0, _level(promised)), (400, _level(promised))], "wrong", 2),
        kit.Label(
            _WON, _level(promised) - 12, f"Half of the games: {promised}", "wrong", "start", 14
        ),
    ]
    summary = (
        f"One dot for each of the {len(_ROLLS)} rolls: the second die picks the row, and the "
        "third the column."
    )
    yield kit.Stage(_picture(summary, [*_frames(), *(_dot(roll) for roll in _ROLLS)]))

    rings = [shape for roll in _WINS for shape in _ring(roll, _in_grid(roll))]
    summary = f"Each ring shows the coins won by backing the {rules.BACKED}. Each dot loses one."
    yield kit.Stage(_picture(summary, [*_frames(), *map(_dot, _LOSSES), *rings]), "Play them all")

    rings = [shape for at, roll in enumerate(_WINS) for shape in _ring(roll, _in_pile(_WON, at))]
    shapes = [*rings, *_lost(), *half, *_totals(f"{wins} games won", f"{losses} games lost")]
    summary = f"We promised ourselves {promised} wins. We are {promised - wins} short."
    yield kit.Stage(_picture(summary, shapes), "Sort wins from losses")

    totals = _totals(f"{coins} coins won", f"{losses} coins lost")
    summary = f"The {len(_BONUSES)} bonus coins only fill the gap. We had counted them already."
    shapes = [*_won("exact", "you"), *_lost(), *half, *totals]
    yield kit.Stage(_picture(summary, shapes), "Pay the bonuses")

    keeps = f"The stall keeps {losses - coins}"
    kept = kit.Label(_LOST - 10, _level(coins) - 20, keeps, anchor="end", size=17, bold=True)
    shapes = [*_won("faint", "faint"), *_lost(cancelled=coins), *totals, kept]
    summary = (
        f"Play each of the {len(_ROLLS)} rolls once, and you end {losses - coins} coins down, "
        "bonuses and all."
    )
    yield kit.Stage(_picture(summary, shapes), "Cancel coin for coin")


def _frames() -> Iterator[kit.Shape]:
    """A grid for each face of the first die, with the other two dice along its edges."""
    for first in rules.FACES:
        x, y = _in_grid((first, 0, 0))
        yield kit.Label(x + 71, y - 27, "First die", "faint", "end")
        yield kit.DieAt(x + 90, y - 27, _die(first), 26)
        for face in rules.FACES:
            yield kit.DieAt(x, y + _CELL * face, _die(face), 15)
            yield kit.DieAt(x + _CELL * face, y, _die(face), 15)


def _won(tone: kit.Tone, bonus: kit.Tone) -> list[kit.Shape]:
    keys = [*map(str, _WINS), *_BONUSES]
    return _pile(_WON, keys, [tone] * len(_WINS) + [bonus] * len(_BONUSES))


def _lost(cancelled: int = 0) -> list[kit.Shape]:
    tones: list[kit.Tone] = ["faint" if at < cancelled else "plain" for at in range(len(_LOSSES))]
    return _pile(_LOST, [*map(str, _LOSSES)], tones)


def _pile(left: float, keys: list[str], tones: list[kit.Tone]) -> list[kit.Shape]:
    coins = enumerate(zip(keys, tones, strict=True))
    return [_coin(_in_pile(left, at), tone, key, tone != "faint") for at, (key, tone) in coins]


def _totals(won: str, lost: str) -> list[kit.Shape]:
    middle = _PITCH * _ACROSS / 2
    return [
        kit.Label(_WON + middle, _FLOOR + 20, won, "exact", size=17, bold=True),
        kit.Label(_LOST + middle, _FLOOR + 20, lost, size=17, bold=True),
    ]


def _in_grid(roll: rules.Roll) -> Point:
    row, column = divmod(roll[0] - 1, 3)
    return 138 * column + _CELL * (roll[2] + 0.5), 172 * row + 42 + _CELL * roll[1]


def _in_pile(left: float, place: int) -> Point:
    row, column = divmod(place, _ACROSS)
    return left + _PITCH * (column + 0.5), _FLOOR - _PITCH * (row + 0.5)


def _level(coins: int) -> float:
    return _FLOOR - _PITCH * coins / _ACROSS


def _dot(roll: rules.Roll) -> kit.Box:
    x, y = _in_grid(roll)
    return kit.Box(x - 3, y - 3, 6, 6, "faint", 3, solid=True, key=f"{roll}")


def _ring(roll: rules.Roll, at: Point) -> list[kit.Shape]:
    gain = kit.Label(*at, str(rules.gain(roll)), "exact", bold=True, key=f"{roll}")
    return [_coin(at, "exact", f"{roll}", solid=False), gain]


def _coin(at: Point, tone: kit.Tone, key: str, solid: bool) -> kit.Box:
    return kit.Box(at[0] - 8, at[1] - 8, 16, 16, tone, 8, solid, key=key)


def _die(face: int) -> kit.Die:
    return kit.Die(face, "you" if face == rules.BACKED else "plain")


def _picture(summary: str, shapes: list[kit.Shape]) -> kit.View:
    return [kit.Diagram(summary, 400, 330, shapes)]


EVERY_ROLL = kit.Stages("chuck-a-luck-every-roll", "A perfectly even evening", evening)
