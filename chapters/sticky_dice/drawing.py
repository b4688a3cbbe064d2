"""What the chapter's diagrams share: a roll, with its frozen dice picked out."""

from collections.abc import Sequence

from dicebook import parts as kit


def split_roll(
    x: float, y: float, frozen: Sequence[int], loose: Sequence[int], tone: kit.Tone, size: float
) -> list[kit.DieAt]:
    """A row of dice from `x`: the frozen ones filled in, and the loose ones in outline."""
    dice = [kit.Die(face, tone) for face in frozen] + [kit.Die(face, "faint") for face in loose]
    return [kit.DieAt(x + size * (0.5 + 1.08 * n), y, die, size) for n, die in enumerate(dice)]
