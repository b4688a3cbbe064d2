"""Each lesson on a school route has a question sheet at each level, and the time to do it."""

import re

import pytest

from book import SCHOOL_LESSONS, source
from dicebook._kit.paper.maker import LEVELS
from dicebook._runtime.composing.sheets import levels, sheet


def plan(slug):
    """Each timed row's first minute, last minute and slide."""
    rows = re.findall(r"^\| (\d+)–(\d+) \|([^|]+)", source(slug, "chapters/teach"), re.MULTILINE)
    return [(int(start), int(end), slide) for start, end, slide in rows]


@pytest.mark.parametrize("slug", SCHOOL_LESSONS)
def test_a_plan_leaves_a_minute_for_each_mark_of_each_sheet(slug):
    starts, ends, _ = zip(*plan(slug), strict=True)
    assert (*starts, 45) == (0, *ends)
    (minutes,) = (end - start for start, end, slide in plan(slug) if "question sheet" in slide)
    assert levels(slug) == list(LEVELS)
    for level in LEVELS:
        example, questions = sheet(slug, level)
        assert example.maker.level == level and example.maker in [
            asked.maker for asked in questions
        ]
        assert len({asked.name for asked in (example, *questions)}) == 1 + len(questions) > 3
        assert 10 <= sum(asked.marks for asked in questions) <= minutes
        assert all(abs(LEVELS.index(a.maker.level) - LEVELS.index(level)) < 2 for a in questions)
    assert sheet(slug, "Core").questions[-1].spec()["parts"][0]["kind"] == "line"
