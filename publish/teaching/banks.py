"""Each chapter's made questions, as banks for Moodle (GIFT) and Canvas (QTI)."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from html import escape
from pathlib import Path
from urllib.parse import quote

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.osutil import relative_uri

from dicebook._kit.activities.exercise import Exercise
from dicebook._runtime.catalogue import lesson
from dicebook._runtime.tools.practice import offered
from publish.book import TITLE
from publish.paths import files_in, in_book_order
from publish.running import sources
from publish.running.cache import digest, kept
from publish.teaching import items
from publish.teaching.items import Item, groups

PAGE = "chapters/teach/quiz"
FOLDER = "downloads/banks"
# A course site works in floats, so its margin is a hair wider, or it might refuse a tie.
_FINE_PLACES = 10
_HAIR = Fraction(1, 10**_FINE_PLACES)
_CODE = Path(__file__), Path(items.__file__)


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
    key, (text, packed) = digest(*written, TITLE, *_CODE), _names(slug)
    return {
        text: kept(f"{key}.txt", lambda: gift(slug).encode()),
        packed: kept(f"{key}.zip", lambda: qti(slug)),
    }


def gift(slug: str) -> str:
    blocks = []
    for versions in groups(slug):
        blocks.append(f"$CATEGORY: {TITLE}/{lesson(slug).title}/{versions[0].kind}")
        for version, item in enumerate(versions, 1):
            stem = _for_gift(_html(item, _inline))
            lines = [
                f"::{item.kind} {version}::[html]{stem} {{{'#' * isinstance(item.wants, Exercise)}",
                *(f"{answer}#{_for_gift(_text(said))}" for answer, said in _gift_answers(item)),
                f"####{_for_gift(_text(item.working))}}}",
            ]
            blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def qti(slug: str) -> bytes:
    from text2qti.config import Config
    from text2qti.markdown import Image
    from text2qti.qti import QTI
    from text2qti.quiz import Question, Quiz

    # text2qti is given only an outline. It would read words as Markdown, refuse an answer of 0,
    # and round bounds to four places, which lets in a wrong last digit.
    outline = [f"Quiz title: {TITLE}: {lesson(slug).title}"]
    asked: list[Item] = []
    for versions in groups(slug):
        outline += ["GROUP", "pick: 1"]
        for item in versions:
            asked.append(item)
            outline += [f"Title: {item.kind}", f"1.  {slug} {len(asked)}", "... Working"]
            if isinstance(item.wants, Exercise):
                outline.append("=   1")
                continue
            for at, option in enumerate(item.wants):
                outline += [f"{'*' * option.right}a)  Option {at}", "... Reply"]
        outline.append("END_GROUP")
    quiz = Quiz("\n".join(outline), config=Config())

    def attached(svg: str) -> str:
        image = Image(f"{sha256(svg.encode()).hexdigest()[:16]}.svg", svg.encode())
        return str(quiz.images.setdefault(image.id, image).src_path)

    questions = [each for each in quiz.questions_and_delims if isinstance(each, Question)]
    for question, item in zip(questions, asked, strict=True):
        question.question_html_xml = _text(_html(item, attached))
        question.feedback_html_xml = _text(_text(item.working))
        if isinstance(exercise := item.wants, Exercise):
            question.numerical_exact_html_xml = _written(exercise.answer)
            question.numerical_min_html_xml = _written(exercise.answer - _margin(exercise))
            question.numerical_max_html_xml = _written(exercise.answer + _margin(exercise))
            continue
        for choice, option in zip(question.choices, exercise, strict=True):
            choice.choice_html_xml = _text(_text(option.text))
            choice.feedback_html_xml = _text(_text(option.reply))
    return bytes(QTI(quiz).zip_bytes())


def _names(slug: str) -> tuple[str, str]:
    return f"{slug}-gift.txt", f"{slug}-qti.zip"


def _html(item: Item, address: Callable[[str], str]) -> str:
    """`address` says where a picture will be found."""
    pictures = (
        f'<img src="{address(items.svg(figure))}" width="{round(figure.width * 1.2)}" '
        f'style="max-width:100%" alt="{escape(figure.summary)} {escape(figure.reading)}">'
        for figure in item.figures
    )
    html = "".join(
        f"<p>{each}</p>" for each in (_text(item.text), *pictures, _text(item.ask)) if each
    )
    lines = "".join(f"<li>{_text(line)}</li>" for line in item.lines)
    return f"{html}<ol>{lines}</ol>" if lines else html


def _inline(svg: str) -> str:
    """GIFT is one text file, so a picture is its own address."""
    return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" ',/=")


def _gift_answers(item: Item) -> list[tuple[str, str]]:
    if not isinstance(exercise := item.wants, Exercise):
        return [("~="[o.right] + _for_gift(_text(o.text)), o.reply) for o in exercise]
    answers = [(100, exercise.answer, "Right.")]
    answers += [(0, value, f"A wrong turn. {turn}") for value, turn in exercise.traps]
    margin = _written(_margin(exercise))
    return [(f"=%{marks}%{_written(value)}:{margin}", said) for marks, value, said in answers]


def _written(value: Fraction | int) -> str:
    digits = Decimal(round(value * 10**_FINE_PLACES)).scaleb(-_FINE_PLACES)
    return f"{digits.normalize():f}"


def _margin(exercise: Exercise) -> Fraction:
    """As in the book: half a unit in the last place, either side of the exact answer."""
    return Fraction(0) if exercise.asks == "count" else Fraction(1, 2 * 10**exercise.places) + _HAIR


def _for_gift(text: str) -> str:
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", text)


def _text(words: str) -> str:
    return escape(words, quote=False)
