"""The exercises. Every answer, and every trap, comes from the solver."""

from dicebook.puzzles.sticky_dice import deficit, expected_score, freeze_sixes_score

SIXES_GAP = expected_score(2) - freeze_sixes_score(2)
DEFICITS = {dice: deficit(dice, sides=2) for dice in range(1, 6)}
