"""One package per chapter: the rules of its game, and the parts that its pages show."""
