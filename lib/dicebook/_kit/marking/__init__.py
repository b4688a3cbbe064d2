"""Reading an answer as a person types it."""
