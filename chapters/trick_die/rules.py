"""Draw a die from the bag, and roll it out of sight."""

from typing import NamedTuple

from dicebook import parts as kit

FAIR = 99
SEEN = (6, 6)


class Draw(NamedTuple):
    trick: bool
    rolls: tuple[int, ...]


def roll_again(draw: Draw, roller: kit.Roller) -> Draw:
    return Draw(draw.trick, (*draw.rolls, 6 if draw.trick else roller.die()))


def draw_and_roll(roller: kit.Roller) -> Draw:
    draw = Draw(roller.die(FAIR + 1) > FAIR, ())
    for _ in SEEN:
        draw = roll_again(draw, roller)
    return draw


def next_suspect(roller: kit.Roller) -> Draw:
    """Put the die back and draw again, until one rolls two sixes."""
    while (draw := draw_and_roll(roller)).rolls != SEEN:
        pass
    return draw
