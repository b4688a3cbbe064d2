"""The scripts, styles and Python that a browser fetches."""
