"""Search, the glossary, and copying."""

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
    expect(page.locator("mark")).to_have_text(["likeness", "vanishes"])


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
    page.wait_for_url("**/de-mere.html#count-the-ways-to-lose")
