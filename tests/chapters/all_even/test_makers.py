"""Each made answer, against a long sum over the lengths of a run."""

import pytest
from dicebook._chapters.all_even.makers import MEAN_KEPT, SHARE_KEPT

from made import made


def kept_by_length(exercise, sides, spoilers):
    assert f"{sides} sides" in exercise.question and f" {spoilers}, you throw" in exercise.question
    go_on = (sides - 1 - spoilers) / sides
    return {rolls: go_on ** (rolls - 1) / sides for rolls in range(1, 500)}


def test_share_kept():
    for numbers, exercise in made(SHARE_KEPT):
        assert exercise.answer == pytest.approx(sum(kept_by_length(exercise, **numbers).values()))


def test_mean_kept():
    for numbers, exercise in made(MEAN_KEPT):
        kept = kept_by_length(exercise, **numbers)
        mean = sum(rolls * share for rolls, share in kept.items()) / sum(kept.values())
        assert exercise.answer == pytest.approx(mean)
