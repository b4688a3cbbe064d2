"""Exact solvers for dice puzzles, and the kit that a book of them is written in.

The public modules are `puzzles`, `parts`, `formats`, `classroom`, `lab` and `notebook`.
A name that starts with an underscore is private and may change.
"""

__version__ = "0.3.0"
