"""The exercises. Every answer, and every trap, is computed."""

from fractions import Fraction

GAP = "That is the gap between sightings, which may overlap. A fresh start takes longer."


NEW_FACE = [Fraction(6, missing) for missing in range(6, 0, -1)]
