"""The scores in floats, as far as their first false alarm."""

from dicebook.puzzles import sticky_dice

SCORES = sticky_dice.float_freeze_sixes_scores((sticky_dice.first_float_alarm() or 0) + 1)
