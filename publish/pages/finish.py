"""Finish each page: draw its parts, formulas and cards, and refuse it if it is not fit to read."""

import json
import re
from copy import copy
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.game import Game
from dicebook._kit.paper.lesson import VERSIONS, Lesson
from dicebook._kit.part import Part
from dicebook._kit.wire import Json, plain
from dicebook._kit.words import html_of, marked_up
from dicebook._runtime.catalogue import find, lesson, slug_of, taught
from dicebook._runtime.composing.sheets import levels
from dicebook._runtime.starting import starting
from publish import node
from publish.markup import live
from publish.pages import holding
from publish.pages.contents import card_picture
from publish.pages.frames import frames, opening
from publish.paths import chapter_slug, in_book_order, worksheet_page
from publish.teaching import slides


def register(app: Sphinx) -> None:
    app.connect("html-page-context", finish)


def finish(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    context["worksheet_page"], context["versions"] = worksheet_page, VERSIONS
    if slug := chapter_slug(page):
        context |= {"chapter": slug, "lesson": lesson(slug) if slug in taught() else None}
    elif slug := chapter_slug(page, "chapters/teach"):
        context |= {"teaching": slug, "lesson": lesson(slug), "sheet_levels": levels(slug)}
    if "body" not in context:
        return
    body = BeautifulSoup(context["body"], "html.parser")
    if fault := unfit(body):
        raise ExtensionError(f"{page}: {fault}")
    _tidy(body)
    if "teaching" in context:
        slides.write(app, context["teaching"], body)
        _state_the_rules(body, context["lesson"])
    context |= holding.arrange(page, body, app.builder.templates.render)
    context["body"] = _drawn(body)


def unfit(body: BeautifulSoup) -> str:
    """What is wrong with a page, or nothing."""
    for image in body.select("img"):
        if len(str(image.get("alt", "")).split()) < 4:
            return f"the image {str(image['src'])[:60]} needs alt text that states its point"
    formulas = " ".join(str(tag["data-tex"]) for tag in body.select("[data-tex]"))
    alts = " ".join(str(tag["alt"]) for tag in body.select("[alt]"))
    if role := re.search(
        r"\{(eval|term|ahead|preset|lab)\}.{0,40}", f"{body.get_text()} {formulas} {alts}"
    ):
        return f"a role was printed instead of run: {role[0]}"
    shown = [str(tag["data-show"]) for tag in body.select("[data-show]")]
    taken = [str(tag["id"]) for tag in body.select("[id]")]
    if twice := [name for name in shown if (shown + taken).count(name) > 1]:
        return f"the id {twice[0]} is used twice"
    return ""


def _tidy(body: BeautifulSoup) -> None:
    for cell in body.select("div.cell"):
        source = cell.select_one(".cell_input")
        if source and re.fullmatch(r"(\s*(show|listing)\([^()]*\))+\s*", source.get_text()):
            source.decompose()  # The reader wants what it shows, not the call.
    _move_set_up(body)
    for style in body.select(".cell_output style"):
        style.decompose()  # pandas brings its own.
    for exact in body.select(".math, .highlight, code"):
        exact["translate"] = "no"
    for toggle in body.select("summary[aria-label]"):
        del toggle["aria-label"]  # It hides the visible words from voice control.
    for formula in body.select("span.math"):
        after = formula.next_sibling
        if isinstance(after, NavigableString) and (mark := re.match(r"[,.:;?!)]+", after)):
            # Or a line could start with the comma that follows a formula.
            formula.wrap(body.new_tag("span", attrs={"class": "unbroken"})).append(mark[0])
            after.replace_with(after[mark.end() :])
    for table in body.select("table"):
        table.wrap(body.new_tag("div", attrs={"class": "table-box"}))


def _state_the_rules(plan: BeautifulSoup, taught: Lesson) -> None:
    """A teacher should not have to open the slides to learn the puzzle, or the experiment."""
    written = plan.select_one("[data-lesson]") or plan.new_tag("div")
    written.extract()

    def marked(name: str, words: str) -> Tag:
        tag = plan.new_tag(name)
        tag.append(BeautifulSoup(_with_roles(words, written), "html.parser"))
        return tag

    if facts := plan.select_one("dl"):
        rules = plan.new_tag("dd")
        rules.append(marked("p", taught.rules))
        facts.insert(0, plan.new_tag("dt", string="The puzzle"), rules)
    if heading := plan.select_one("#the-experiment > h2"):
        steps = plan.new_tag("ol")
        steps.extend([marked("li", step) for step in taught.experiment.steps])
        heading.insert_after(steps)


def _with_roles(words: str, directive: Tag) -> str:
    """A role is a link on the page that wrote it, and plain words on any other."""
    html = BeautifulSoup(html_of(words), "html.parser")
    resolved = {span["data-role"]: span for span in directive.select("[data-role]")}
    for span in html.select("[data-role]"):
        span.replace_with(*copy(resolved.get(span["data-role"], span)).contents)
    return str(html)


def _move_set_up(body: BeautifulSoup) -> None:
    """Imports come first in a notebook. On the page they wait for the first code that is shown."""
    set_up = body.select_one(".cell.tag_hide-input:not(:has(.cell_output))")
    shown = body.select_one(".cell:not(.tag_hide-input):has(.cell_input)")
    if set_up and shown:
        shown.insert_before(set_up.extract())


def _drawn(body: BeautifulSoup) -> str:
    holders = body.select("[data-show], [data-drawn], [data-tex], [data-card]")
    orders = [_order(holder, index) for index, holder in enumerate(holders)]
    for order in [order for order in orders if order["kind"] == Game.__name__][:1]:
        game = find(order["id"]).part
        assert isinstance(game, Game)
        order["opening"] = opening(game)
    drawings = node.prerender(orders)
    # Spliced in as text, since an HTML parser would lower the case of SVG's attributes.
    for index, holder in enumerate(holders):
        if holder.has_attr("data-tex"):
            holder.string = f"\0{index}\0"
        else:
            holder.replace_with(f"\0{index}\0")
    return re.sub("\0([0-9]+)\0", lambda found: drawings[int(found[1])], str(body))


def _order(holder: Tag, index: int) -> Json:
    if holder.has_attr("data-tex"):
        return {"kind": "Formula", "tex": holder["data-tex"], "display": holder.name == "div"}
    if holder.has_attr("data-card"):
        card: Json = plain(card_picture(str(holder["data-card"])))
        return card
    if holder.has_attr("data-drawn"):
        view = json.loads(str(holder["data-drawn"]))
        return {"kind": "Picture", "id": f"picture-{index}", "module": "", "view": view}
    part, module = find(str(holder["data-show"]))
    try:
        started = starting(part, json.loads(str(holder.get("data-start", "{}"))))
        assert isinstance(started, Part)
        order: Json = {"kind": type(part).__name__, "id": part.id, "module": module}
        order |= started.spec()
        if titles := order.get("titles"):
            order["titles"] = {slug: titles[slug] for slug in in_book_order(titles)}
        order["marked"] = {words: _with_roles(words, holder) for words in marked_up(started)}
        order["veiled"] = holder.has_attr("data-veiled")
        return order | {"frames": frames(started)} if isinstance(started, Explorable) else order
    except Exception as error:
        raise live.located(slug_of(part.id), error) from None
