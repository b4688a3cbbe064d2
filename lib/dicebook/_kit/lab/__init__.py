"""The dice lab as a part of a page."""
