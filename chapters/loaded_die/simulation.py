"""The simulation."""

from dicebook import parts as kit
from dicebook.puzzles.loaded_die import named_face_chance, some_face_chance

from .rules import FACES, ROLLS, TOP, Counts, roll

NAMED, SOME = named_face_chance(ROLLS, TOP), some_face_chance(ROLLS, TOP)


def _last(counts: Counts) -> kit.View:
    faces = zip(FACES, counts, strict=True)
    dice = [
        kit.Die(face, "sim" if count >= TOP else "plain", f"× {count}") for face, count in faces
    ]
    return [kit.Dice(dice, f"The last die: {'convicted' if max(counts) >= TOP else 'acquitted'}")]


_COURT: kit.Player[Counts] = kit.Player(
    "Convicted", lambda roller: roll(roller, ROLLS), lambda counts: max(counts) >= TOP, _last, SOME
)

SIMULATION = kit.Simulation(
    "loaded-die-simulation",
    "Fair dice on trial",
    [_COURT],
    span=(0, 0.4),
    wrong=[("Our claim", NAMED)],
    enough=1000,
)
