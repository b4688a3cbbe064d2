"""Betting on a face after a drought, and ringing a sheet of rolls."""

from dicebook import parts as kit

Rolls = tuple[int, ...]
FACES = range(1, 7)
ODDS = 5
LONG_DROUGHT = 10
SHEET, DROUGHT = 20, 5


def away(face: int, rolls: Rolls) -> int:
    """The rolls since `face` last came up."""
    return rolls[::-1].index(face) if face in rolls else len(rolls)


def longest_away(rolls: Rolls) -> int:
    """The face that looks most due. A tie goes to the higher."""
    return max(FACES, key=lambda face: (away(face, rolls), face))


def gain(backed: int, rolled: int) -> int:
    return ODDS if backed == rolled else -1


def until_drought(roller: kit.Roller) -> Rolls:
    """Roll until the six has been away for `LONG_DROUGHT` rolls."""
    rolls, dry = [], 0
    while dry < LONG_DROUGHT:
        rolls.append(roller.die())
        dry = 0 if rolls[-1] == 6 else dry + 1
    return tuple(rolls)


def rings(sheet: Rolls) -> list[int]:
    """The places of the rolls that come straight after `DROUGHT` misses."""
    return [at for at in range(DROUGHT, len(sheet)) if 6 not in sheet[at - DROUGHT : at]]


def ringed_sixes(sheet: Rolls) -> list[bool]:
    """For each ring, whether it holds a six."""
    return [sheet[at] == 6 for at in rings(sheet)]
