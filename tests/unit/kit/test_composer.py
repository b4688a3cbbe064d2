"""Papers, as the composer's page asks for them."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from dicebook._kit.paper.maker import LEVELS, makers
from dicebook._runtime.catalogue import taught
from dicebook._runtime.composing import composer
from dicebook._runtime.tools.quiz import QUIZ
from dicebook._work import finish

START = {"chapters": "galileo,de-mere,either-or", "questions": "6"}
TOTAL = "galileo-total-of-two"
OWN = {"text": "<b>Is 1/2 > 1/3?</b>", "answer": "Yes & no", "marks": "3"}


def composed(versions=1, luck=7, **request):
    return finish(QUIZ.reply({"versions": str(versions), "luck": luck, **request}))


def each(paper, field="name"):
    return [question.get(field) for question in paper["questions"]]


def test_versions_ask_alike_with_different_numbers_and_easiest_first():
    first, *others = papers = composed(5, start=START)["papers"]
    assert Counter(each(first, "chapter")) == dict.fromkeys(START["chapters"].split(","), 2)
    assert all(each(paper, "maker") == each(first, "maker") for paper in others)
    assert len({name for paper in papers for name in each(paper)}) == 30
    assert each(first, "level") == sorted(each(first, "level"), key=LEVELS.index)
    assert each(composed(luck=8, start=START)["papers"][0]) != each(first)


def test_a_level_keeps_to_its_own_questions():
    (paper,) = composed(start=START | {"level": "stretch"})["papers"]
    assert each(paper, "level") == ["Stretch"] * 6


@pytest.mark.parametrize("slug", taught())
def test_the_longest_quiz_on_one_chapter_never_repeats_within_a_paper(slug):
    papers = composed(3, start={"chapters": slug, "questions": "20"})["papers"]
    assert [len(set(each(paper))) for paper in papers] == [20] * 3
    assert len({paper["code"] for paper in papers}) == 3


def test_a_name_gives_the_question_that_it_spells():
    (paper,) = composed(items=[f"{TOTAL}.6.8"])["papers"]
    (part,) = paper["questions"][0]["parts"]
    assert "6 sides" in part["text"]["text"] and "add up to 8" in part["text"]["text"]
    assert part["key"]["answer"]["text"].startswith("5/36")


def test_names_bring_every_version_back_on_another_computer_and_from_another_bank(monkeypatch):
    made = composed(4, start=START)
    request = {"items": each(made["papers"][0]), "versions": "4", "luck": 99}
    again = "import json, sys; import dicebook._work as p, dicebook._runtime.tools.quiz as q\n"
    again += "print(json.dumps(p.finish(q.QUIZ.reply(json.loads(sys.argv[1])))))"
    command = [sys.executable, "-c", again, json.dumps(request)]
    elsewhere = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "5"})
    assert json.loads(elsewhere) == json.loads(json.dumps(made))

    for module in ("dicebook._runtime.bank", composer.__name__):
        monkeypatch.setattr(f"{module}.makers", lambda slug: makers(slug)[::-1])
    assert composed(4, start=START) != made
    assert composed(6, items=request["items"])["papers"][:4] == made["papers"]


def test_new_numbers_are_never_the_last_ones_nor_an_examples():
    example, kept, dropped = (f"{TOTAL}.6.{total}" for total in (5, 6, 7))
    for luck in range(60):
        reply = composed(luck=luck, examples=[example], items=[kept, TOTAL], avoid=[dropped])
        first, second = each(reply["papers"][0])
        assert first == kept and second not in (example, kept, dropped)
    papers = composed(100, examples=[example], items=[kept])["papers"]
    assert example not in {name for paper in papers for name in each(paper)}


def test_a_teachers_words_stay_text_and_keep_their_place():
    for paper in composed(2, items=[TOTAL, OWN, TOTAL])["papers"]:
        assert each(paper, "own") == [None, OWN, None] and each(paper, "marks") == [2, 3, 2]
        (part,) = paper["questions"][1]["parts"]
        assert part["text"]["html"] == "&lt;b&gt;Is 1/2 &gt; 1/3?&lt;/b&gt;"
        assert part["key"]["answer"]["html"] == "Yes &amp; no"


@pytest.mark.parametrize("name", [f"{TOTAL}.6", f"{TOTAL}.6.99", "galileo-tot", "os.path"])
def test_a_question_that_the_book_lacks_is_named_and_the_rest_are_kept(name):
    reply = composed(items=[name, f"{TOTAL}.6.8"])
    (note,) = reply["notes"]
    assert name.partition(".")[0] in note and "left out" in note
    assert each(reply["papers"][0]) == [f"{TOTAL}.6.8"]


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"start": START | {"chapters": ""}}, "at least one chapter"),
        ({"start": START | {"chapters": "os"}}, "'os'"),
        ({"start": START | {"questions": "21"}}, "questions must be a whole number from 1 to 20"),
        ({"start": START | {"questions": "2.5"}}, "questions must be a whole number"),
        ({"start": START | {"seed": "x"}}, "seed"),
        ({"start": START | {"level": "hard"}}, "Support, Core or Stretch"),
        ({"start": {"lesson": "os"}}, "'os'"),
        ({"start": START, "versions": 201}, "versions must be a whole number from 1 to 200"),
        ({"start": START, "versions": ""}, "versions must be a whole number"),
        ({"items": [TOTAL] * 21}, "questions must be a whole number from 0 to 20"),
        ({"items": [OWN | {"marks": "many"}]}, "marks must be a whole number from 1 to 10"),
    ],
)
def test_what_cannot_be_made_gets_a_sentence(asked, said):
    with pytest.raises(ValueError, match=said):
        composed(**asked)
