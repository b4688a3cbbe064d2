"""The banks, read back by other people's parsers."""

import json
import subprocess
from dataclasses import replace
from fractions import Fraction
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import qti2latex
from bs4 import BeautifulSoup

from book import ROOT
from dicebook._runtime.tools.practice import offered
from dicebook.parts import Exercise
from publish.teaching import banks

READ_GIFT = "console.log(JSON.stringify(require('gift-pegjs').parse(fs.readFileSync(0, 'utf8'))))"
SIGNS = "1. Is {a} = ~b #c: *d* _e_ [f](g) $h$ <i> & `j` fair?"


def read_gift(slug):
    command = ["node", "--input-type=commonjs", "-e", READ_GIFT]
    text = banks.gift(slug).encode()
    return json.loads(subprocess.check_output(command, input=text, cwd=ROOT))


def read_qti(slug):
    """The items of each group, found as Canvas finds them: through the manifest."""
    archive = ZipFile(BytesIO(banks.qti(slug)))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    quiz = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    sections = ElementTree.fromstring(archive.read(quiz)).findall(".//{*}section/{*}section")
    assert {section.findtext(".//{*}selection_number") for section in sections} == {"1"}
    return [qti2latex.findall_anyns(section, "item") for section in sections]


def words(html):
    return BeautifulSoup(html, "html.parser").get_text()


def unit(exercise):
    return 1 if exercise.asks == "count" else Fraction(1, 10**exercise.places)


@pytest.mark.parametrize("slug", offered())
@pytest.mark.slow
def test_a_gift_bank_holds_each_question_its_answer_and_its_wrong_turns(slug):
    read = iter(read_gift(slug))
    for exercises in banks.groups(slug):
        assert next(read)["title"].endswith(f"/{exercises[0].id}") and len(exercises) >= 12
        for exercise in exercises:
            question = next(read)
            assert question["type"] == "Numerical"
            assert question["stem"]["text"].startswith(exercise.question)
            assert exercise.solution in question["globalFeedback"]["text"]

            def first_fit(value, choices=question["choices"]):
                fits = (
                    c for c in choices if abs(c["text"]["number"] - value) <= c["text"]["range"]
                )
                return next(fits, {"weight": 0})

            assert first_fit(exercise.answer)["weight"] == 100
            assert not first_fit(exercise.answer + unit(exercise) * 6 / 5)["weight"]
            for value, turn in exercise.traps:
                fit = first_fit(round(value / unit(exercise)) * unit(exercise))
                assert not fit["weight"] and (
                    "feedback" not in fit or turn in fit["feedback"]["text"]
                )
            assert len(question["choices"]) == 1 + len(exercise.traps)
    assert list(read) == []


@pytest.mark.parametrize("slug", offered())
def test_a_qti_bank_draws_one_version_of_each_question(slug):
    for items, exercises in zip(read_qti(slug), banks.groups(slug), strict=True):
        assert len(items) >= 10
        for item, exercise in zip(items, [e for e in exercises if e.answer], strict=True):
            assert (
                qti2latex.guess_type(qti2latex.get_qti_metadata(item), item) == "numerical_question"
            )
            assert words(qti2latex.get_item_stem(item)).startswith(exercise.question)
            (exact,) = qti2latex.get_correct_idents(item)
            assert abs(Fraction(exact) - exercise.answer) <= unit(exercise) / 2
            low, high = (Fraction(item.findtext(f".//{{*}}var{end}")) for end in ("gte", "lte"))
            assert low <= exercise.answer <= high
            assert not any(low <= value <= high for value, _ in exercise.traps)
            assert exercise.solution in words(item.findtext("{*}itemfeedback//{*}mattext"))


def test_the_signs_of_either_format_stay_text(monkeypatch):
    odd = Exercise("odd", "Practice", SIGNS, Fraction(-1, 3), "", SIGNS, [(1, SIGNS)], "number")
    monkeypatch.setattr(banks, "groups", lambda _: [[odd, replace(odd, question="?")]])
    question = read_gift("de-mere")[1]
    assert question["stem"]["text"].startswith(SIGNS)
    assert [choice["feedback"]["text"] for choice in question["choices"]][1].endswith(SIGNS)
    assert question["choices"][0]["text"]["number"] == -0.333
    assert words(qti2latex.get_item_stem(read_qti("de-mere")[0][0])).startswith(SIGNS)
