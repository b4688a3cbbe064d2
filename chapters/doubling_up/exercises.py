"""The exercises. Every answer, and every trap, is computed."""

MUST_COME = "That counts on a win coming before the coins run out."
AS_IF_FAIR = "That is the answer for a fair bet. This one is against you."
