"""Each chapter's made questions, as banks for Moodle (GIFT) and Canvas (QTI)."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from html import escape
from itertools import islice
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.paper.maker import makers
from dicebook._runtime.catalogue import lesson
from dicebook._runtime.tools.practice import offered
from dicebook.formats import plural
from publish.book import TITLE
from publish.paths import files_in, in_book_order
from publish.running import sources
from publish.running.cache import digest, kept

PAGE = "chapters/teach/quiz"
FOLDER = "downloads/banks"
_VERSIONS = 20
# A course site works in floats, so its margin is a hair wider, or it might refuse a tie.
_FINE_PLACES = 10
_HAIR = Fraction(1, 10**_FINE_PLACES)


def register(app: Sphinx) -> None:
    app.add_directive("banks", Banks)
    app.connect("build-finished", write)


class Banks(SphinxDirective):
    """A table of links to the banks."""

    def run(self) -> list[nodes.Node]:
        folder = relative_uri(f"{self.env.docname}.html", f"{FOLDER}/")
        rows = []
        for slug in in_book_order(offered()):
            title = escape(lesson(slug).title)
            links = [
                f'<td><a download href="{folder}{name}" aria-label="{kind}: {title}">{kind}</a>'
                "</td>"
                for kind, name in zip(("GIFT", "QTI"), _names(slug), strict=True)
            ]
            rows.append(f"<tr><td>{title}</td>{''.join(links)}</tr>")
        head = "".join(f'<th scope="col">{name}</th>' for name in ("Chapter", "Moodle", "Canvas"))
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
        return [nodes.raw("", table, format="html")]


def write(app: Sphinx, failure: Exception | None) -> None:
    if failure or PAGE not in app.env.found_docs:
        return
    folder = Path(app.outdir, FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    for slug in offered():
        for name, content in files(slug).items():
            (folder / name).write_bytes(content)


def files(slug: str) -> dict[str, bytes]:
    written = sources.of_chapter(slug), *files_in(sources.BANK)
    key, (text, packed) = digest(*written, TITLE, Path(__file__)), _names(slug)
    return {
        text: kept(f"{key}.txt", lambda: gift(slug).encode()),
        packed: kept(f"{key}.zip", lambda: qti(slug)),
    }


def gift(slug: str) -> str:
    blocks = []
    for exercises in groups(slug):
        blocks.append(f"$CATEGORY: {TITLE}/{lesson(slug).title}/{exercises[0].id}")
        for version, exercise in enumerate(exercises, 1):
            answers = [(100, exercise.answer, "Right.")]
            answers += [(0, value, f"A wrong turn. {turn}") for value, turn in exercise.traps]
            lines = [
                f"::{exercise.id} {version}::[plain]{_for_gift(_question(exercise))} {{#",
                *(
                    f"=%{marks}%{_written(value)}:{_written(_margin(exercise))}#{_for_gift(said)}"
                    for marks, value, said in answers
                ),
                f"####{_for_gift(_worked(exercise))}}}",
            ]
            blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def qti(slug: str) -> bytes:
    from text2qti.config import Config
    from text2qti.qti import QTI
    from text2qti.quiz import Question, Quiz

    lines = [f"Quiz title: {TITLE}: {lesson(slug).title}"]
    asked = []
    for exercises in groups(slug):
        lines += ["GROUP", "pick: 1"]
        for exercise in exercises:
            if not exercise.answer:
                continue  # text2qti refuses an answer of 0, as too small for Canvas.
            asked.append(exercise)
            lines += [
                f"Title: {exercise.id}",
                f"1.  {_for_markdown(_question(exercise))}",
                f"... {_for_markdown(_worked(exercise))}",
                "=   1",
            ]
        lines.append("END_GROUP")
    quiz = Quiz("\n".join(lines), config=Config())
    questions = [each for each in quiz.questions_and_delims if isinstance(each, Question)]
    # text2qti would round these to four places, which lets in a wrong last digit.
    for question, exercise in zip(questions, asked, strict=True):
        question.numerical_exact_html_xml = _written(exercise.answer)
        question.numerical_min_html_xml = _written(exercise.answer - _margin(exercise))
        question.numerical_max_html_xml = _written(exercise.answer + _margin(exercise))
    return bytes(QTI(quiz).zip_bytes())


def groups(slug: str) -> Iterator[list[Exercise]]:
    """The versions of each of a chapter's questions."""
    for maker in makers(slug):
        dealt = islice(maker.deal("bank"), _VERSIONS)
        if exercises := [each for _, each in dealt if isinstance(each, Exercise)]:
            yield exercises


def _names(slug: str) -> tuple[str, str]:
    return f"{slug}-gift.txt", f"{slug}-qti.zip"


def _question(exercise: Exercise) -> str:
    places = plural(exercise.places, "place")
    wanted = "a whole number" if exercise.asks == "count" else f"a decimal to {places}"
    return f"{exercise.question} Give {wanted}."


def _worked(exercise: Exercise) -> str:
    return f"{exercise.answer_text}. {exercise.solution}"


def _written(value: Fraction | int) -> str:
    digits = Decimal(round(value * 10**_FINE_PLACES)).scaleb(-_FINE_PLACES)
    return f"{digits.normalize():f}"


def _margin(exercise: Exercise) -> Fraction:
    """As in the book: half a unit in the last place, either side of the exact answer."""
    return Fraction(0) if exercise.asks == "count" else Fraction(1, 2 * 10**exercise.places) + _HAIR


def _for_gift(text: str) -> str:
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", text)


def _for_markdown(text: str) -> str:
    # A full stop too, or "13. The chance" would start a list.
    return re.sub(r"[\\`*_\[\]$<>&]|\.(?= )", lambda sign: f"&#{ord(sign[0])};", text)
