"""The kinds of part that a reader plays, moves or answers."""
