"""The exercises. Every answer, and every trap, is computed."""

from dicebook.puzzles.at_least_one_six import (
    news_by_roll,
    weighings,
)

YES = [roll for roll, news in news_by_roll("asked").items() if news]
SEVENS = [roll for roll in YES if sum(roll) == 7]
FOURS = sum(line.weight for line in weighings("asked", sides=4))


# The higher die is a six just when there is at least one, so heads is the same as asking.
_HEADS, _TAILS = news_by_roll("asked"), news_by_roll("saw_first")
COIN = {roll: (_HEADS[roll] + _TAILS[roll]) / 2 for roll in _HEADS}
