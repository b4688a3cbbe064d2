"""Roll until a six, and keep the run only if every roll in it is even."""

from dicebook import parts as kit

SIX = 6

Run = tuple[int, ...]


def play_run(roller: kit.Roller) -> Run:
    """The rolls up to and including the first six, even if the run is spoiled on the way."""
    rolls = [roller.die()]
    while rolls[-1] != SIX:
        rolls.append(roller.die())
    return tuple(rolls)


def spoils(face: int) -> bool:
    return face % 2 == 1


def score(run: Run) -> int | None:
    """The length of a kept run, or None for one that is thrown away, and so is no game."""
    return None if any(map(spoils, run)) else len(run)
