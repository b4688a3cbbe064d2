"""The guess, the two flaws, the simulation and the code cell."""

from dicebook.parts import (
    Dice,
    Die,
    Player,
    Simulation,
    View,
)
from dicebook.puzzles.loaded_die import named_face_chance, some_face_chance

from .rules import FACES, ROLLS, TOP, Counts, roll

NAMED, SOME = named_face_chance(ROLLS, TOP), some_face_chance(ROLLS, TOP)


def _last(counts: Counts) -> View:
    faces = zip(FACES, counts, strict=True)
    dice = [Die(face, "sim" if count >= TOP else "plain", f"× {count}") for face, count in faces]
    return [Dice(dice, f"The last die: {'convicted' if max(counts) >= TOP else 'acquitted'}")]


_COURT: Player[Counts] = Player(
    "Convicted", lambda roller: roll(roller, ROLLS), lambda counts: max(counts) >= TOP, _last, SOME
)

SIMULATION = Simulation(
    "loaded-die-simulation",
    "Fair dice on trial",
    [_COURT],
    span=(0, 0.4),
    wrong=[("Our claim", NAMED)],
    enough=1000,
)
