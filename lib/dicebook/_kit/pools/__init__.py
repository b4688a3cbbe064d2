"""A class's results beside the exact answer."""
