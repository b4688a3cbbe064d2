"""The dice lab."""

from dicebook._kit.lab.part import LAB

__all__ = ["LAB"]
