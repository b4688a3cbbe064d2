"""A file as text, for the book's other readers of what people record. It is not public."""

from dicebook.classroom._cells import text_of

__all__ = ["text_of"]
