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


def check_marks_as_the_book(exercise, accepts):
    """For the decimals round the answer, to the places asked for and to one more."""
    for step in [1] if exercise.asks == "count" else [unit(exercise), unit(exercise) / 10]:
        nearest = round(Fraction(exercise.answer) / step)
        for typed in (float(n * step) for n in range(nearest - 6, nearest + 7)):
            right = exercise.mark(f"{typed:.{exercise.places + 1}f}").verdict == "right"
            assert accepts(typed) == right, (exercise.question, typed)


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
            check_marks_as_the_book(exercise, lambda typed: first_fit(typed)["weight"] == 100)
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
            ends = float(low), float(high)
            check_marks_as_the_book(exercise, lambda typed, ends=ends: ends[0] <= typed <= ends[1])
            assert not any(low <= value <= high for value, _ in exercise.traps)
            assert exercise.solution in words(item.findtext("{*}itemfeedback//{*}mattext"))


@pytest.mark.parametrize(
    ("answer", "places", "right", "wrong"),
    [
        (Fraction(1, 16), 3, [0.062, 0.0625, 0.063], [0.061, 0.0631, 0.064]),
        (Fraction(5, 648), 4, [0.0077, 0.00772], [0.0076, 0.0078]),
    ],
)
def test_both_sides_of_a_tie_are_right_and_a_wrong_last_digit_is_not(
    monkeypatch, answer, places, right, wrong
):
    exercise = Exercise("x", "Practice", "?", answer, "", "", [(1, "No.")], places=places)
    monkeypatch.setattr(banks, "groups", lambda _: [[exercise]])
    gift, item = read_gift("de-mere")[1]["choices"][0]["text"], read_qti("de-mere")[0][0]
    low, high = (float(item.findtext(f".//{{*}}var{end}")) for end in ("gte", "lte"))
    assert [n for n in right + wrong if abs(n - gift["number"]) <= gift["range"]] == right
    assert [n for n in right + wrong if low <= n <= high] == right


def test_the_signs_of_either_format_stay_text(monkeypatch):
    odd = Exercise("odd", "Practice", SIGNS, Fraction(-1, 3), "", SIGNS, [(1, SIGNS)], "number")
    monkeypatch.setattr(banks, "groups", lambda _: [[odd, replace(odd, question="?")]])
    question = read_gift("de-mere")[1]
    assert question["stem"]["text"].startswith(SIGNS)
    assert [choice["feedback"]["text"] for choice in question["choices"]][1].endswith(SIGNS)
    assert question["choices"][0]["text"]["number"] == pytest.approx(-1 / 3)
    assert words(qti2latex.get_item_stem(read_qti("de-mere")[0][0])).startswith(SIGNS)
