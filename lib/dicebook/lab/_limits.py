"""How much the lab takes on."""

MOST_LETTERS = 500
MOST_QUESTIONS = 4
MOST_SLIDERS = 6
MOST_NESTING = 20
MOST_OPERATIONS = 100
MOST_DICE = 1_000
MOST_SIDES = 10_000
MOST_SORTED_FACES = 300  # icepool recurses once for each.
MOST_EXPLOSIONS = 200
MOST_OUTCOMES = 20_000
MOST_DIGITS = 15
MOST_POWER = 10
MOST_STEPS = 1_000_000
MOST_ROLLS = 100_000
MOST_THROWS = 2_000_000


class Budget:
    """The steps left for one text. Work is paid for before it is done, so a refusal is prompt."""

    def __init__(self, steps: float = MOST_STEPS) -> None:
        self.steps = steps

    def spend(self, steps: float, bits: int = 0) -> None:
        """A step costs more when its counts are many `bits` long."""
        self.steps -= steps * (1 + bits / 2000)
        if self.steps < 0:
            raise ValueError(
                f"That is too much work: the limit is {MOST_STEPS:,} steps of counting. "
                "Try fewer dice, or fewer sides."
            )
