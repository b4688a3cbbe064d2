"""Questions from a maker, for a chapter's test to work out in its own way."""

from itertools import islice


def made(maker, most=60):
    """Up to `most` different questions, each with the numbers that it was written from."""
    questions = list(islice(maker.deal("tests"), most))
    assert questions, maker.id
    return questions
