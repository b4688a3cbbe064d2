"""Mixed practice, as the page asks for it."""

from collections import Counter

import pytest

from dicebook._kit.paper.maker import makers
from dicebook._runtime.catalogue import taught
from dicebook._runtime.tools.practice import PRACTICE, offered


def test_every_lesson_has_two_makers():
    assert set(offered()) == set(taught())
    assert min(len(makers(slug)) for slug in taught()) >= 2


def test_practice_visits_every_maker_before_any_twice_and_marks_what_it_asked():
    chapters = ["galileo", "de-mere"]
    size = sum(not maker.at for slug in chapters for maker in makers(slug))
    turns = [{"chapters": ",".join(chapters), "seed": 3, "turn": n} for n in range(5 * size)]
    asked = [PRACTICE.reply(turn)["asked"] for turn in turns]
    assert len({each["question"] for each in asked}) == len(asked)
    assert Counter(each["chapter"] for each in asked[:size]) == {
        s: sum(not maker.at for maker in makers(s)) for s in chapters
    }
    for turn, question in zip(turns, asked, strict=True):
        answered = turn | {"question": question["question"], "text": question["answer"]}
        assert PRACTICE.reply(answered)["verdict"] == "right"
    with pytest.raises(ValueError, match="has changed"):
        PRACTICE.reply(turns[0] | {"question": "An older question", "text": "1"})
