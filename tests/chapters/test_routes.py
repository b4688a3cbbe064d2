"""A teacher who follows a route meets nothing before it has been taught."""

import re

import pytest

from publish.paths import ROOT

TEACH = ROOT / "chapters" / "teach"
ROUTES = dict(
    re.findall(
        r"^:::\{fold\} (\w+ weeks?),.*?\n(.*?)^:::$",
        (TEACH / "index.md").read_text(encoding="utf-8"),
        re.MULTILINE | re.DOTALL,
    )
)


def lessons_in(text):
    return re.findall(r"([a-z-]+)\.md\)", text)


def days_of(route):
    return re.findall(r"^\| \d+ \| (.*?) \|", ROUTES[route], re.MULTILINE)


def needs(slug):
    plan = (TEACH / f"{slug}.md").read_text(encoding="utf-8")
    return set(lessons_in(plan.split("Students need\n")[1].split("\n\n")[0]))


@pytest.mark.parametrize(
    ("route", "length", "known"),
    [
        ("One week", 5, set()),
        ("Two weeks", 10, set()),
        ("Three weeks", 15, set()),
        ("Four weeks", 20, {"horse-race"}),
    ],
)
def test_each_day_needs_and_asks_only_what_came_before(route, length, known):
    taught = []
    assert len(days_of(route)) == length
    for day in days_of(route):
        for asked in re.findall(r"chapters=([a-z,-]+)", day):
            assert asked.split(",") == taught
        for slug in lessons_in(day):
            assert needs(slug) <= known | set(taught), slug
            taught.append(slug)


def test_two_weeks_reach_every_statement_of_the_school_courses():
    taught = set(lessons_in(" ".join(days_of("Two weeks"))))
    table = (TEACH / "syllabus.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| \*\*(\S+)\*\*(.*)", table, re.MULTILINE))
    codes = [f"P{n}" for n in range(1, 10)] + [f"7.SP.C.{n}" for n in range(5, 9)]
    codes += [f"HSS-CP.{'A' if n < 6 else 'B'}.{n}" for n in range(1, 9)]
    assert [code for code in codes if taught.isdisjoint(lessons_in(rows[code]))] == []
