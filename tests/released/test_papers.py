"""Teachers hold printed keys. papers.json was written by version 0.2.0, and is never made again."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from dicebook._runtime.catalogue import lesson
from dicebook._runtime.tools.quiz import QUIZ
from dicebook._work import finish

RELEASED = json.loads(Path(__file__).with_name("papers.json").read_text(encoding="utf-8"))


def opened(link):
    start = dict(parse_qsl(link))
    return finish(QUIZ.reply({"start": start, "versions": start["versions"]}))


def words(paper):
    for question in paper["questions"]:
        (part,) = question["parts"]
        answer, working = (part["key"][name]["text"] for name in ("answer", "working"))
        turns = [[turn["answer"]["text"], turn["why"]["text"]] for turn in part["key"]["turns"]]
        yield [part["text"]["text"], part["precision"], answer, working, turns]


def test_a_quiz_on_every_chapter_has_its_questions_keys_and_codes():
    quiz = RELEASED["quiz"]
    papers = opened(quiz["link"])["papers"]
    assert [list(words(paper)) for paper in papers] == quiz["papers"]
    assert [paper["code"] for paper in papers] == quiz["codes"]


@pytest.mark.parametrize("link", RELEASED["digests"])
def test_a_quiz_on_one_chapter_is_word_for_word_the_same(link):
    reply = opened(link)
    printed = json.dumps([list(words(paper)) for paper in reply["papers"]])
    assert [reply["code"], sha256(printed.encode()).hexdigest()[:16]] == RELEASED["digests"][link]


@pytest.mark.parametrize("name", RELEASED["worksheets"])
def test_a_worksheet_has_its_questions_and_key(name):
    slug, _, version = name.rpartition("-")
    questions = lesson(slug).questions("abc".index(version))
    assert [[each.text, each.answer] for each in questions] == RELEASED["worksheets"][name]
