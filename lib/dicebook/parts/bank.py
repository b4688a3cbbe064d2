"""The kit that the bank's questions are written in. No chapter's page loads it."""

from dicebook._kit.bank.tasks import Ask, BadLine, Choose, Complete, Problem, Turn
from dicebook._kit.bank.writing import Lines, Sum, find_the_slip, maker

__all__ = [
    "Ask",
    "BadLine",
    "Choose",
    "Complete",
    "Lines",
    "Problem",
    "Sum",
    "Turn",
    "find_the_slip",
    "maker",
]
