"""One game: roll three dice until they add up to 9 or to 10."""

from dicebook import parts as kit

DICE = 3
SIDES = 6
BETS = (9, 10)

Roll = tuple[int, ...]


def play(roller: kit.Roller) -> list[Roll]:
    """Every roll of one game. The last decides it."""
    rolls = [roller.dice(DICE, SIDES)]
    while sum(rolls[-1]) not in BETS:
        rolls.append(roller.dice(DICE, SIDES))
    return rolls


def winner(rolls: list[Roll]) -> int:
    return sum(rolls[-1])
