"""One game of Ramvok, and the Super game. How to play is passed in, as a policy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from dicebook import parts as kit

Faces = tuple[int, ...]
# The lowest face to take on each turn. Its length is the number of turns to buy.
Policy = tuple[int, ...]

SIDES = 6
FULL_DIE = tuple(range(1, SIDES + 1))
COST = Fraction(1, 10)
CLASS_TURNS = 7  # In the class's experiment.
# The Super game that is small enough to draw, and to simulate.
SMALL_SIDES = 3
SMALL_COST = Fraction(1, 2)


def full_die(sides: int = SIDES) -> Faces:
    return tuple(range(1, sides + 1))


@dataclass(frozen=True)
class Play:
    """One game so far, on a die with these `faces` visible."""

    turns: int
    faces: Faces = FULL_DIE
    sides: int = SIDES
    rolls: tuple[int, ...] = ()
    taken: bool = False

    @property
    def left(self) -> int:
        return self.turns - len(self.rolls)

    @property
    def over(self) -> bool:
        """The last roll must be taken."""
        return self.taken or not self.left

    @property
    def prize(self) -> int:
        return self.rolls[-1] if self.rolls else 0

    def roll(self, roller: kit.Roller) -> "Play":
        """Use a turn. A blank is rolled again for free."""
        face = roller.die(self.sides)
        while face not in self.faces:
            face = roller.die(self.sides)
        return Play(self.turns, self.faces, self.sides, (*self.rolls, face))

    def take(self) -> "Play":
        return Play(self.turns, self.faces, self.sides, self.rolls, taken=True)


def profit(plays: Sequence[Play], cost: Fraction = COST) -> Fraction:
    """Every turn bought is paid for, used or not."""
    return sum([play.prize for play in plays]) - cost * sum([play.turns for play in plays])


def play_game(
    policy: Policy, roller: kit.Roller, faces: Faces = FULL_DIE, sides: int = SIDES
) -> Play:
    play = Play(len(policy), faces, sides)
    for lowest in policy:
        play = play.roll(roller)
        if play.prize >= lowest:
            return play.take()
    return play


def flip(faces: Faces, sides: int, roller: kit.Roller) -> Faces:
    """Any one face, visible or blank, becomes the other."""
    return tuple(sorted({*faces} ^ {roller.die(sides)}))


def play_super(policy_for: Callable[[Faces], Policy], roller: kit.Roller, sides: int) -> list[Play]:
    """Every game from the full die to the blank one."""
    plays, faces = [], full_die(sides)
    while faces:
        plays.append(play_game(policy_for(faces), roller, faces, sides))
        faces = flip(faces, sides, roller)
    return plays
