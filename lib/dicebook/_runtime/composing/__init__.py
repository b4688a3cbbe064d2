"""Choose a paper's questions from the bank, and deal its versions."""
