"""One homework, done by thirty scripted students, sent in every way, and marked."""

import csv
import io
import json
import quopri
import re
import subprocess
import textwrap
from pathlib import Path
from random import Random

from dicebook._runtime.bank import named
from dicebook._runtime.tools.markbook import MARKBOOK
from dicebook._runtime.tools.practice import PRACTICE
from dicebook._work import finish
from students import MAKERS, NAMES, SOLUTION, plans

SENT = [
    lambda line: line,
    lambda line: textwrap.indent(textwrap.fill(f"Dear Miss, here it is: {line} Bye", 37), "> > "),
    lambda line: f"[09:14, 02/03] a student: *{line.lower()}* 🙂",
    lambda line: f'"2026/03/02 9:14","someone@school.example","{line}","It was ""hard"""',
    lambda line: quopri.encodestring(f"Voilà {line}".encode()).decode(),
    lambda line: f"<div>{line[:50]}<wbr>{line[50:]}</div>".replace("-", "–"),
]


def node(job, given):
    command = ["node", Path(__file__).with_name("mark_class.js"), job]
    return json.loads(subprocess.check_output(command, input=json.dumps(given), encoding="utf-8"))


def sit(name, seed):
    """What Python says at each step of a student's homework, and the student's own plans."""
    luck, questions, followed = Random(seed), [], []
    for question in ask(do="set", makers=MAKERS, seed=seed)["questions"]:
        parts = []
        for at, plan in enumerate(plans(named(question["name"]), luck)):
            where, part = {"name": question["name"], "part": at}, question["parts"][at]
            steps = [
                {"texts": texts, "marking": texts != SOLUTION and ask(**where, texts=texts)}
                for texts in plan.steps
            ]
            parts.append({"kind": part["kind"], "outOf": part["marks"], "steps": steps})
            followed.append(plan)
        questions.append({"maker": question["maker"], "parts": parts})
    return {"name": name, "seed": seed, "questions": questions}, followed


def ask(do="mark", **request):
    return finish(PRACTICE.reply({"do": do, **request}))


def without_numbers(text):
    return re.sub(r"[\d./, ]", "", text)


def test_the_markbook_has_the_marks_and_turns_that_each_student_knows_they_earned():
    students, followed = zip(*(sit(name, n) for n, name in enumerate(NAMES)), strict=True)
    kinds = {part["kind"] for question in students[0]["questions"] for part in question["parts"]}
    assert kinds == {"number", "figure", "choice", "line"} and len(students) == 30
    lines = node("lines", students)
    assert all(re.fullmatch(r"[A-Za-z0-9-]{80,160}", line) for line in lines)

    given = {
        "register": "\n".join([*NAMES, "Away Today"]),
        "pasted": "\r\n".join(SENT[n % len(SENT)](line) for n, line in enumerate(lines)),
        "spec": MARKBOOK.spec(),
    }
    marked = node("mark", given | finish(MARKBOOK.reply(node("mark", given)["request"])))
    assert marked["problems"] == []
    _, *rows, away = csv.reader(io.StringIO(marked["table"].removeprefix("\ufeff")))
    assert away[:2] == ["Away Today", "missing"]
    for name, own, row in zip(NAMES, followed, rows, strict=True):
        assert row[:2] == [name, str(sum(plan.marks for plan in own))]
        assert list(map(int, row[3:-1:2])) == [plan.marks for plan in own]
        turns = [without_numbers(plan.turn) for plan in own if plan.turn]
        assert len(re.findall(r"Q\d[a-z]?: ", row[-1])) == len(turns)
        assert all(turn in without_numbers(row[-1]) for turn in turns)
