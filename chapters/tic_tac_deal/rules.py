"""A game of Tic-Tac-Deal: roll two dice, mark their sum, and stop at three in a row."""

from dicebook import parts as kit

SQUARES = (3, 4, 5, 6, 7, 8, 9, 10, 11)
_ROWS = [SQUARES[start : start + 3] for start in (0, 3, 6)]
_COLUMNS = [SQUARES[start::3] for start in range(3)]
LINES = (*_ROWS, *_COLUMNS, SQUARES[::4], SQUARES[2:7:2])

Roll = tuple[int, ...]
Rolls = tuple[Roll, ...]


def roll_again(rolls: Rolls, roller: kit.Roller) -> Rolls:
    return (*rolls, roller.dice(2))


def marks(rolls: Rolls) -> set[int]:
    """A sum that is off the board, or that has come up before, adds nothing."""
    return set(map(sum, rolls)).intersection(SQUARES)


def lines_made(marked: set[int]) -> list[tuple[int, ...]]:
    return [line for line in LINES if marked.issuperset(line)]


def won(rolls: Rolls) -> bool:
    return bool(lines_made(marks(rolls)))


def is_over(limit: int, rolls: Rolls) -> bool:
    return len(rolls) == limit or won(rolls)


def play(limit: int, roller: kit.Roller) -> Rolls:
    """The rolls of one game that allows `limit` of them."""
    rolls: Rolls = ()
    while not is_over(limit, rolls):
        rolls = roll_again(rolls, roller)
    return rolls
