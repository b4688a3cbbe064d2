"""What must hold of every question maker. Each chapter's own test checks the answers."""

from math import prod

import pytest

from dicebook._kit.paper.maker import makers
from dicebook._runtime.catalogue import slugs
from dicebook.formats import decimal
from made import made

FOUND = {maker.id: (slug, maker) for slug in slugs() for maker in makers(slug) if not maker.at}
every_maker = pytest.mark.parametrize(("slug", "maker"), FOUND.values(), ids=FOUND)


@every_maker
def test_its_numbers_vary_and_a_seed_brings_them_back(slug, maker):
    assert maker.id.startswith(f"{slug}-")
    assert prod(map(len, maker.numbers.values())) <= 20_000  # A browser lists them all.
    exercises = [exercise for _, exercise in made(maker)]
    assert len({exercise.question for exercise in exercises}) == len(exercises) >= 12
    assert len({exercise.answer for exercise in exercises}) >= 5
    assert len({exercise.level for exercise in exercises}) == 1
    seeded = [maker.exercise(seed) for seed in range(30)]
    assert len({exercise.question for exercise in seeded}) >= 8
    assert seeded[:3] == [maker.exercise(seed) for seed in range(3)]


@every_maker
def test_its_answers_can_be_told_from_their_traps(slug, maker):
    for _, exercise in made(maker):
        places = 0 if exercise.asks == "count" else exercise.places
        assert exercise.traps and exercise.hint and exercise.solution
        assert exercise.asks != "count" or exercise.answer == int(exercise.answer)
        assert exercise.asks != "chance" or 0 < exercise.answer < 1
        assert exercise.mark(decimal(exercise.answer, places)).verdict == "right"
        assert not exercise.answer or exercise.mark("0").verdict != "right", "give more places"
        for value, turn in exercise.traps:
            assert turn in exercise.mark(decimal(value, places)).message, exercise.question
