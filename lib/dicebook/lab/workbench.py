"""What the lab's page, notebook form and links are built from.

This is not public, and may change in any release: use `dicebook.lab.ask`.
"""

from dicebook.lab._answer import Answer, answer, ways_of
from dicebook.lab._limits import MOST_LETTERS, MOST_ROLLS, MOST_THROWS, Budget
from dicebook.lab._question import Dice, Kind, Sheet
from dicebook.lab._reading import read
from dicebook.lab._rolling import Run, Thrown
from dicebook.lab._syntax import Mistake, reworded
from dicebook.lab._words import in_words, plain_dice, written

__all__ = [
    "MOST_LETTERS",
    "MOST_ROLLS",
    "MOST_THROWS",
    "Answer",
    "Budget",
    "Dice",
    "Kind",
    "Mistake",
    "Run",
    "Sheet",
    "Thrown",
    "answer",
    "in_words",
    "plain_dice",
    "read",
    "reworded",
    "ways_of",
    "written",
]
