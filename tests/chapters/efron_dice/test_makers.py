"""Each made answer, against a count that uses no solver."""

import re
from fractions import Fraction

import pytest
from dicebook._chapters.efron_dice.makers import DRAWS_REPLAYED, HIGHER

from made import made


@pytest.mark.parametrize("maker", [HIGHER, DRAWS_REPLAYED], ids=lambda maker: maker.id)
def test_the_answer_follows_from_the_faces_in_the_question(maker):
    for _, exercise in made(maker):
        faces = [int(face) for face in re.findall(r"\d+", exercise.question)]
        won = [mine > yours for mine in faces[:6] for yours in faces[6:] if mine != yours]
        assert len(faces) == 12 and (len(won) < 36) == ("draw" in exercise.question)
        assert exercise.answer == Fraction(sum(won), len(won))
        working = re.findall(r"(\d) × (\d)", exercise.solution)
        assert sum(int(a) * int(b) for a, b in working) == sum(won)
