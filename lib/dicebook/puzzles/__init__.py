"""One module per puzzle: exact answers as `Fraction`s, from the standard library alone."""
