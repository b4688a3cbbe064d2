"""Each chapter's made questions, as banks for Moodle (GIFT) and Canvas (QTI)."""

import re
from collections.abc import Iterator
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
from dicebook.formats import decimal, plural
from publish.paths import in_book_order

PAGE = "chapters/teach/quiz"
FOLDER = "downloads/banks"
_VERSIONS = 20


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
        for name, content in zip(_names(slug), (gift(slug).encode(), qti(slug)), strict=True):
            (folder / name).write_bytes(content)


def gift(slug: str) -> str:
    blocks = []
    for exercises in groups(slug):
        blocks.append(f"$CATEGORY: Wrong Turns/{lesson(slug).title}/{exercises[0].id}")
        for version, exercise in enumerate(exercises, 1):
            answers = [(100, exercise.answer, "Right.")]
            answers += [(0, value, f"A wrong turn. {turn}") for value, turn in exercise.traps]
            lines = [
                f"::{exercise.id} {version}::[plain]{_for_gift(_question(exercise))} {{#",
                *(
                    f"=%{marks}%{_typed(exercise, value)}:{_margin(exercise)}#{_for_gift(said)}"
                    for marks, value, said in answers
                ),
                f"####{_for_gift(_worked(exercise))}}}",
            ]
            blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def qti(slug: str) -> bytes:
    from text2qti.config import Config
    from text2qti.qti import QTI
    from text2qti.quiz import Quiz

    lines = [f"Quiz title: Wrong Turns: {lesson(slug).title}"]
    for exercises in groups(slug):
        lines += ["GROUP", "pick: 1"]
        for exercise in exercises:
            typed = _typed(exercise, exercise.answer)
            if not float(typed):
                continue  # text2qti refuses an answer of 0, as too small for Canvas.
            lines += [
                f"Title: {exercise.id}",
                f"1.  {_for_markdown(_question(exercise))}",
                f"... {_for_markdown(_worked(exercise))}",
                f"=   {typed} +- {_margin(exercise)}",
            ]
        lines.append("END_GROUP")
    return bytes(QTI(Quiz("\n".join(lines), config=Config())).zip_bytes())


def groups(slug: str) -> Iterator[list[Exercise]]:
    """The versions of each of a chapter's questions."""
    for maker in makers(slug):
        dealt = (exercise for _, exercise in maker.deal("bank"))
        yield list(islice(filter(_is_clear, dealt), _VERSIONS))


def _is_clear(exercise: Exercise) -> bool:
    """A course site's margin is wider than the book's, so traps must lie further off."""
    gaps = (abs(Fraction(value) - exercise.answer) for value, _ in exercise.traps)
    return all(gap > 3 * Fraction(_margin(exercise)) for gap in gaps)


def _names(slug: str) -> tuple[str, str]:
    return f"{slug}-gift.txt", f"{slug}-qti.zip"


def _question(exercise: Exercise) -> str:
    places = plural(exercise.places, "place")
    wanted = "a whole number" if exercise.asks == "count" else f"a decimal to {places}"
    return f"{exercise.question} Give {wanted}."


def _worked(exercise: Exercise) -> str:
    return f"{exercise.answer_text}. {exercise.solution}"


def _typed(exercise: Exercise, value: Fraction | int) -> str:
    places = 0 if exercise.asks == "count" else exercise.places
    return decimal(value, places).replace(",", "").replace("−", "-")


def _margin(exercise: Exercise) -> str:
    """Enough for the unrounded answer, even after a float's error, but not for a wrong digit."""
    if exercise.asks == "count":
        return "0"
    return decimal(Fraction(6, 10 ** (exercise.places + 1)), exercise.places + 1)


def _for_gift(text: str) -> str:
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", text)


def _for_markdown(text: str) -> str:
    # A full stop too, or "13. The chance" would start a list.
    return re.sub(r"[\\`*_\[\]$<>&]|\.(?= )", lambda sign: f"&#{ord(sign[0])};", text)
