"""Search, the glossary, and copying."""

import json
import re
from itertools import groupby
from operator import itemgetter

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from dicebook._runtime.catalogue import lesson, taught


def test_a_chapters_name_finds_that_chapter_first(reader):
    page = reader.open("search.html").page
    first = page.locator("#search-results a").first
    names = {slug: lesson(slug).title for slug in taught()} | {"de-mere": "de mere"}
    for slug, name in [*names.items(), ("outfoxed", "outfoxxed")]:
        page.get_by_role("searchbox").fill(name)
        assert first.get_attribute("href") == f"chapters/{slug}.html", name
    page.get_by_role("searchbox").fill("<b>zzzz")
    expect(page.locator(".search-summary")).to_contain_text("Nothing has “<b>zzzz”")


def test_a_result_spoils_nothing_and_lands_on_its_word_inside_a_fold(reader):
    reader.hold_engine()
    page = reader.open("search.html?q=likeness+vanishes").page
    result = page.locator("#search-results li")
    expect(result).to_have_text("Outfoxed · Follow one die")
    result.get_by_role("link").click()
    expect(page.locator("details[open] mark").first).to_be_in_viewport()
    expect(page.locator("mark")).to_have_text("likeness vanishes")


def test_a_term_explains_itself_and_maths_copies_once(reader):
    reader.hold_engine()
    page = reader.chapter("outfoxed").page
    term = page.get_by_role("link", name="complement", exact=True).first
    term.click()
    expect(page.get_by_role("note")).to_contain_text("Everything outside an event")
    page.keyboard.press("Escape")
    expect(page.get_by_role("note")).to_have_count(0)

    line = page.locator("p", has_text="or one time in eight")
    copied = line.evaluate("p => (getSelection().selectAllChildren(p), `${getSelection()}`)")
    assert "with chance 1/2 × 1/2 × 1/2 , or one" in " ".join(copied.replace(",", " ,").split())
    assert page.locator(":is(.math, .highlight, code):not([translate=no])").count() == 0

    term.click()
    page.get_by_role("note").get_by_role("link").click()
    page.locator("dt:target + dd .taught a").first.click()
    page.wait_for_url("**/de-mere.html#about-complement")


# Whether the middle of each marked word is on the screen, with nothing over it.
IN_SIGHT = """() => {
    const marked = [...document.querySelectorAll("mark, .term-use:target, dt:target")];
    return marked.length > 0 && marked.every((each) => {
        const [{ x, y, width, height }] = each.getClientRects();
        return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
}"""


def on_a_phone(new_reader):
    reader = new_reader(viewport={"width": 375, "height": 667}, reduced_motion="reduce")
    reader.hold_engine()
    return reader


def results(reader, query):
    reader.page.get_by_role("searchbox").fill(query)
    return reader.page.locator("#search-results a").evaluate_all(
        "all => all.map((each) => each.getAttribute('href'))"
    )


def test_every_term_is_found_and_every_glossary_link_ends_in_sight(new_reader):
    reader = on_a_phone(new_reader)
    entries = reader.open("chapters/glossary.html").page.evaluate("""() =>
        [...document.querySelectorAll("dt")].map((entry) => [
            entry.firstChild.textContent,
            entry.id,
            [...entry.nextElementSibling.querySelectorAll(".taught a")].map((link) => link.href),
        ])""")
    reader.open("search.html")
    for term, anchor, taught_in in entries:
        found = [reader.base + href for href in results(reader, term)[:4]]
        assert {f"{reader.base}chapters/glossary.html#{anchor}", *taught_in[:1]} <= set(found), term
    # In order, so that each chapter is loaded once.
    for link in sorted(link for *_, taught_in in entries for link in taught_in):
        reader.page.goto(link)
        reader.page.wait_for_function(IN_SIGHT, timeout=10_000)


def test_every_search_hit_can_be_marked_where_it_points(site):
    """Each section's indexed words are its page's own, in order, so any hit is there to mark."""
    index = (site / "search-index.js").read_text(encoding="utf-8").partition("=")[2]
    places = json.loads(index.rstrip(";\n"))
    for address, own in groupby(sorted(places, key=itemgetter("page")), itemgetter("page")):
        page = BeautifulSoup((site / address).read_text(encoding="utf-8"), "html.parser")
        for place in own:
            target = page.find(id=place["anchor"])
            around = target.parent if target.name == "dt" else target
            # A tag may part two words or, in coloured code, stand inside one.
            there = set(re.findall(r"\w+", f"{around.get_text(' ')} {around.get_text()}"))
            assert set(re.findall(r"\w+", place["text"])) - there == set(), address


@pytest.mark.parametrize(
    "query", ["regression to the mean", "paws", "tree leaves", "numpy", "dull"]
)
def test_a_search_hit_ends_in_sight_and_is_left_behind(new_reader, query):
    reader = on_a_phone(new_reader).open("search.html")
    page = reader.page
    hits = [href for href in results(reader, query) if "highlight" in href]
    assert hits
    for href in hits[:3]:
        page.goto("about:blank")
        reader.open(href).page.wait_for_function(IN_SIGHT, timeout=10_000)
        marked = " ".join(page.locator("mark").all_text_contents()).lower().split()
        assert len(marked) <= len(query.split())
        assert all(word.startswith(tuple(query.split())) for word in marked)
    page.mouse.wheel(0, 1500)
    page.wait_for_function(f"!({IN_SIGHT})()")
    page.reload()
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    assert not page.evaluate(IN_SIGHT)


def test_another_name_finds_the_chapter_and_a_missing_topic_finds_nothing(reader):
    reader.open("search.html")
    assert results(reader, "Bayes' theorem")[0].endswith(".html#about-bayes-rule")
    for lacking in ("Poisson", "entropy", "moment generating function", "t test", "martingales"):
        assert results(reader, lacking) == [], lacking
