"""How the dice of a run are drawn."""

from dicebook import parts as kit

from . import rules


def run_dice(run: rules.Run, kept: kit.Tone) -> list[kit.Die]:
    """A kept run is all in the `kept` tone. In any other, the odd rolls stand out from the rest."""
    if rules.score(run) is not None:
        return [kit.Die(face, kept) for face in run]
    return [kit.Die(face, "plain" if rules.spoils(face) else "faint") for face in run]
