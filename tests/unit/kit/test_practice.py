"""Mixed practice and quizzes, as the page asks for them."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from dicebook._kit.paper.maker import makers
from dicebook._runtime.catalogue import taught
from dicebook._runtime.tools.practice import PRACTICE, offered
from dicebook._runtime.tools.quiz import QUIZ
from dicebook._work import finish

ASK = {"chapters": "galileo,de-mere,chuck-a-luck", "seed": 7, "questions": 6, "versions": 3}


def quiz(**changes):
    return finish(QUIZ.reply(ASK | changes))["papers"]


def each(paper, field):
    return [question[field] for question in paper["questions"]]


def test_every_lesson_has_two_makers():
    assert set(offered()) == set(taught())
    assert min(len(makers(slug)) for slug in taught()) >= 2


def test_versions_ask_alike_with_different_numbers_and_easiest_first():
    papers = quiz(versions=10)
    assert Counter(each(papers[0], "chapter")) == dict.fromkeys(ASK["chapters"].split(","), 2)
    assert all(each(paper, "chapter") == each(papers[0], "chapter") for paper in papers)
    assert len({text for paper in papers for text in each(paper, "question")}) == 60
    levels = each(papers[0], "level")
    assert levels == sorted(levels, key=["Warm-up", "Practice", "Stretch"].index)


@pytest.mark.parametrize("slug", offered())
def test_the_longest_quiz_on_one_chapter_never_repeats_within_a_paper(slug):
    papers = quiz(chapters=slug, questions=20, versions=6)
    assert [len(set(each(paper, "question"))) for paper in papers] == [20] * 6
    assert len({paper["code"] for paper in papers}) == 6


def test_a_link_brings_the_same_quiz_back_and_more_versions_leave_the_first_alone():
    again = "import json, sys; import dicebook._work as p, dicebook._runtime.tools.quiz as q\n"
    again += "print(json.dumps(p.finish(q.QUIZ.reply(json.loads(sys.argv[1])))))"
    everything = ASK | {"chapters": ",".join(offered()), "questions": 20}
    command = [sys.executable, "-c", again, json.dumps(everything)]
    elsewhere = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "5"})
    assert json.loads(elsewhere)["papers"] == quiz(**everything)
    assert quiz(versions=5, chapters="de-mere,galileo,chuck-a-luck")[:3] == quiz() != quiz(seed=8)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"chapters": ""}, "at least one chapter"),
        ({"chapters": "os"}, "'os'"),
        ({"questions": 21}, "questions must be a whole number from 1 to 20"),
        ({"questions": "2.5"}, "questions must be a whole number"),
        ({"versions": 201}, "versions must be a whole number from 1 to 200"),
        ({"versions": ""}, "versions must be a whole number"),
        ({"seed": "x"}, "seed"),
    ],
)
def test_what_cannot_be_made_gets_a_sentence(change, said):
    with pytest.raises(ValueError, match=said):
        quiz(**change)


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
