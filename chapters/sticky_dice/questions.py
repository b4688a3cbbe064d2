"""The guesses and the flaws. They need the slow searches, so no live part is kept here."""

from dicebook.puzzles import sticky_dice

_ALARM, _PARADOX = sticky_dice.first_float_alarm(), sticky_dice.first_paradox()
assert _ALARM is not None and _PARADOX is not None
FLOATS = sticky_dice.float_freeze_sixes_scores(_ALARM + 1)
