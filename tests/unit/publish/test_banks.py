"""The banks, read back by other people's parsers."""

import json
import subprocess
from fractions import Fraction
from functools import partial
from io import BytesIO
from itertools import islice
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import qti2latex
from bs4 import BeautifulSoup

from book import ROOT
from dicebook._kit.paper.maker import makers
from dicebook._runtime.bank import dealt
from dicebook._runtime.tools.practice import offered
from dicebook.parts import Exercise, FillIn
from publish.teaching import banks
from publish.teaching.items import Item, Option

READ_GIFT = "console.log(JSON.stringify(require('gift-pegjs').parse(fs.readFileSync(0, 'utf8'))))"
SIGNS = "1. Is {a} = ~b #c: *d* _e_ [f](g) $h$ <i> & `j` fair?"


class Read(NamedTuple):
    """`accepts` takes a number, or the place of an option."""

    words: str
    pictures: list
    accepts: object
    working: str
    replies: list


def words(html):
    return BeautifulSoup(html, "html.parser").get_text()


def stem(html, fetch):
    soup = BeautifulSoup(html, "html.parser")
    return soup.get_text(), [ElementTree.fromstring(fetch(img["src"])) for img in soup("img")]


def read_gift(slug):
    """For each category, a function for each question, which reads it."""

    def read(question):
        choices = question["choices"]

        def accepts(typed):
            if question["type"] == "MC":
                return choices[typed]["isCorrect"]
            assert question["type"] == "Numerical"
            fits = (c for c in choices if abs(c["text"]["number"] - typed) <= c["text"]["range"])
            return next(fits, {"weight": 0})["weight"] == 100

        shown = stem(question["stem"]["text"], lambda src: unquote(src.partition(",")[2]))
        replies = [words(choice["feedback"]["text"]) for choice in choices]
        return Read(*shown, accepts, words(question["globalFeedback"]["text"]), replies)

    command, found = ["node", "--input-type=commonjs", "-e", READ_GIFT], []
    text = banks.gift(slug).encode()
    for each in json.loads(subprocess.check_output(command, input=text, cwd=ROOT)):
        if each["type"] == "Category":
            found.append([])
        else:
            found[-1].append(partial(read, each))
    return found


def read_qti(slug):
    """The same for each group, found as Canvas finds them: through the manifest."""
    archive = ZipFile(BytesIO(banks.qti(slug)))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    quiz = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    listed = {file.get("href") for file in manifest.findall(".//{*}file")}
    sections = ElementTree.fromstring(archive.read(quiz)).findall(".//{*}section/{*}section")
    assert {section.findtext(".//{*}selection_number") for section in sections} == {"1"}

    def fetch(src):
        (name,) = listed & {unquote(src).removeprefix("$IMS-CC-FILEBASE$/")}
        return archive.read(name)

    def read(item):
        kind = qti2latex.guess_type(qti2latex.get_qti_metadata(item), item)
        labels = [label.get("ident") for label in item.findall(".//{*}response_label")]
        scoring = item.find(".//{*}setvar/..")

        def accepts(typed):
            if kind == "multiple_choice_question":
                return labels[typed] == scoring.findtext(".//{*}varequal")
            assert kind == "numerical_question"
            low, high = (float(scoring.findtext(f".//{{*}}var{end}")) for end in ("gte", "lte"))
            return low <= typed <= high or typed == float(scoring.findtext(".//{*}varequal"))

        working, *replies = (words(t.text) for t in item.findall("{*}itemfeedback//{*}mattext"))
        return Read(*stem(qti2latex.get_item_stem(item), fetch), accepts, working, replies)

    return [[partial(read, item) for item in each.findall("{*}item")] for each in sections]


def check_marks_as_the_book(exercise, *sites):
    """For each trap, and the decimals round the answer, to the places asked for and one more."""
    unit = 1 if exercise.asks == "count" else Fraction(1, 10**exercise.places)
    tried = {round(value / unit) * unit for value, _ in exercise.traps}
    for step, reach in [(1, 2)] if exercise.asks == "count" else [(unit, 2), (unit / 10, 6)]:
        nearest = round(Fraction(exercise.answer) / step)
        tried |= {n * step for n in range(nearest - reach, nearest + reach + 1)}
    for typed in map(float, tried):
        right = exercise.mark(f"{typed:.{exercise.places + 1}f}").verdict == "right"
        assert {site.accepts(typed) for site in sites} == {right}, (exercise.question, typed)


def asked_box(marker, picture):
    """The one box that the picture has a question mark in."""
    (mark,) = (text for text in picture.findall("{*}text") if text.text == "?")
    x, y = float(mark.get("x")), float(mark.get("y"))
    boxes = zip(marker.figure.gaps, marker.exercises, strict=True)
    (box,) = (box for gap, box in boxes if abs(gap.x - x) + abs(gap.y - y) < 1)
    return box


def check_part(asked, at, moodle, canvas):
    text, _, marker = asked.parts[at]
    for site in (moodle, canvas):
        assert site.words.startswith(asked.text + text.removesuffix(" Show how you know."))
        assert len(site.pictures) == bool(asked.figure) + isinstance(marker, FillIn)
        assert site.working.endswith(getattr(marker, "solution", None) or marker.working)
    if isinstance(marker, FillIn):
        assert asked_box(marker, moodle.pictures[-1]) is asked_box(marker, canvas.pictures[-1])
        marker = asked_box(marker, moodle.pictures[-1])
    if isinstance(marker, Exercise):
        check_marks_as_the_book(marker, moodle, canvas)
        assert moodle.replies[1:] == [f"A wrong turn. {turn}" for _, turn in marker.traps]
        return
    for place in range(len(marker.options)):
        marked = asked.mark(at, [str(place)])
        for site in (moodle, canvas):
            assert site.accepts(place) == (marked["verdict"] == "right")
            assert [site.replies[place]] == marked["lines"]
    if "slip" in asked.maker.numbers:
        assert moodle.words.endswith("".join(marker.options)) and canvas.words == moodle.words


@pytest.mark.parametrize("slug", offered())
@pytest.mark.slow
def test_both_banks_hold_every_part_and_mark_it_as_the_book_does(slug):
    groups = zip(read_gift(slug), read_qti(slug), strict=True)
    for maker in makers(slug):
        versions = list(islice(dealt(maker, "bank"), 10 if maker.at else 20))
        for at in range(len(versions[0].parts)):
            held = list(zip(versions, *next(groups), strict=True))
            for asked, moodle, canvas in held[: 3 if maker.at else None]:
                check_part(asked, at, moodle(), canvas())
    assert list(groups) == []


def read_both(monkeypatch, item):
    monkeypatch.setattr(banks, "groups", lambda _: [[item]])
    return read_gift("de-mere")[0][0](), read_qti("de-mere")[0][0]()


@pytest.mark.parametrize(
    ("answer", "places", "right", "wrong"),
    [
        (Fraction(1, 16), 3, [0.062, 0.0625, 0.063], [0.061, 0.0631, 0.064]),
        (Fraction(5, 648), 4, [0.0077, 0.00772], [0.0076, 0.0078]),
        (Fraction(-1, 3), 3, [-0.333], [0.333, -0.334]),
        (0, 3, [0], [0.001, -0.001]),
    ],
)
def test_both_sides_of_a_tie_are_right_and_a_wrong_last_digit_is_not(
    monkeypatch, answer, places, right, wrong
):
    exercise = Exercise("x", "Practice", "?", answer, "", "", [(1, "No.")], places=places)
    for site in read_both(monkeypatch, Item("x", "", "?", exercise, "So.")):
        assert list(filter(site.accepts, right + wrong)) == right


def test_the_signs_of_either_format_stay_text(monkeypatch):
    options = [Option(SIGNS, False, SIGNS), Option("No", True, SIGNS)]
    for site in read_both(monkeypatch, Item("odd", SIGNS, SIGNS, options, SIGNS, lines=[SIGNS])):
        assert (site.words, site.working, site.replies) == (SIGNS * 3, SIGNS, [SIGNS] * 2)
        assert [site.accepts(0), site.accepts(1)] == [False, True]
