"""Mixed practice and homework, as the page asks for them."""

from collections import Counter

import pytest

from dicebook._kit.paper.maker import makers
from dicebook._runtime.catalogue import taught
from dicebook._runtime.tools.practice import PRACTICE, offered
from dicebook._work import finish


def test_every_lesson_has_two_makers():
    assert set(offered()) == set(taught())
    assert min(len(makers(slug)) for slug in taught()) >= 2


def ask(do, **request):
    return finish(PRACTICE.reply({"do": do, **request}))


def homework(**link):
    return ask("set", **{"seed": 1, **link})["questions"]


def each(questions, field):
    return [question[field] for question in questions]


def test_practice_visits_every_maker_before_any_twice():
    ids = [maker.id for slug in ("either-or", "de-mere") for maker in makers(slug)]
    turns = range(3 * len(ids))
    asked = [ask("deal", chapters="either-or,de-mere", seed=3, turn=n)["question"] for n in turns]
    assert Counter(each(asked[: len(ids)], "maker")) == dict.fromkeys(ids, 1)
    assert len(set(each(asked, "name"))) == len(asked)
    assert ask("show", name=asked[0]["name"])["question"] == asked[0]


def test_a_class_has_the_same_kinds_of_question_easiest_first_with_their_own_numbers():
    link = {"chapters": "either-or,de-mere", "questions": 6}
    class_ = [homework(**link, seed=seed) for seed in range(8)]
    assert len({tuple(each(questions, "maker")) for questions in class_}) == 1
    assert len({tuple(each(questions, "name")) for questions in class_}) == 8
    assert Counter(each(class_[0], "chapter")) == {"either-or": 3, "de-mere": 3}
    levels = each(class_[0], "level")
    assert levels == sorted(levels, key=["Support", "Core", "Stretch"].index)
    assert each(homework(**link, set=1), "maker") != each(class_[0], "maker")
    support = homework(chapters="either-or", questions=12, level="support")
    assert set(each(support, "level")) == {"Support"} and len(set(each(support, "name"))) == 12


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"chapters": "", "questions": 3}, "at least one chapter"),
        ({"chapters": "os", "questions": 3}, "'os'"),
        ({"chapters": "galileo", "questions": 21}, "from 1 to 20"),
        ({"chapters": "galileo", "questions": "6."}, "from 1 to 20"),
        ({"chapters": "galileo", "questions": 3, "level": "hard"}, "'hard'"),
        ({"chapters": "galileo", "questions": 3, "set": "x"}, "set must be"),
        ({"makers": ""}, "from 1 to 20"),
        ({"makers": "de-mere-at-lea"}, "no kind of question called 'de-mere-at-lea'"),
        ({"makers": "de-mere-at-least-one", "questions": 2}, "cut short"),
    ],
)
def test_a_link_that_sets_nothing_gets_a_sentence(link, said):
    with pytest.raises(ValueError, match=said):
        homework(**link)
