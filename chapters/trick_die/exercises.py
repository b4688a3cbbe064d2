"""The exercises. Every answer, and every trap, is computed."""

TURNED_ROUND = "That turns the chance round, and never looks at what is in the bag."


# A healthy person is a twenty-sided die with one bad face, so the bag is counted by hand.
