"""Roll one die until a pattern turns up: a pair at the stall, or evens and odds in a race."""

from dicebook import parts as kit

Run = tuple[int, ...]

PRIZE = 40
PAIRS = SIX_SIX, SIX_FIVE = (6, 6), (6, 5)
LETTERS = "EO"
TRIPLES = ("EEE", "EEO", "EOE", "EOO", "OEE", "OEO", "OOE", "OOO")


def named(pattern: Run) -> str:
    return "-".join(map(str, pattern))


def wait_for(pair: Run, roller: kit.Roller) -> Run:
    first, second = pair
    rolls = [roller.die(), roller.die()]
    while rolls[-1] != second or rolls[-2] != first:
        rolls.append(roller.die())
    return tuple(rolls)


def spelt(rolls: Run) -> str:
    """E for each even roll, and O for each odd one."""
    return "".join(LETTERS[face % 2] for face in rolls)


def reply_to(triple: str) -> str:
    """End with their first two letters, and begin with the opposite of their second."""
    return ("O" if triple[1] == "E" else "E") + triple[:2]


def race(one: str, other: str, roller: kit.Roller) -> Run:
    rolls: Run = ()
    while not spelt(rolls).endswith((one, other)):
        rolls += (roller.die(),)
    return rolls
