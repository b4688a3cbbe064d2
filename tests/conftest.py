from hypothesis import settings

# Seeded and untimed, so that a run means the same on every machine.
settings.register_profile("book", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("book")
