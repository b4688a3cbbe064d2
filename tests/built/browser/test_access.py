"""The access rules, on every page."""

import pytest
from playwright.sync_api import expect

from book import IN_DEPTH, parts
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.controls import Slider
from dicebook._runtime.catalogue import slugs

PHONE = {"width": 375, "height": 700}
# Versions of a worksheet differ only in their words and numbers, so they share one run of axe.
BONES = """[...document.querySelectorAll("body *")]
    .map((each) => [each.tagName, each.className, each.getAttributeNames(), !each.textContent])
    .join()"""


@pytest.mark.parametrize("slug", [*IN_DEPTH, None])
def test_pages_pass_axe_in_both_themes_and_fit_a_phone(new_reader, site, slug):
    """A chapter with its teacher page and worksheets, and then all of the other pages."""
    reader = new_reader()
    reader.hold_engine()
    owner = {
        p: next((s for s in slugs() if p.name.startswith(s)), None) for p in site.rglob("*.html")
    }
    pages = [path.relative_to(site).as_posix() for path in owner if owner[path] == slug]
    assert pages
    checked = set()
    for address in pages:
        page = reader.open(address).page
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        for theme, size in (("light", {"width": 1280, "height": 800}), ("dark", PHONE)):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            assert not reader.scrolls_sideways(), address
            if (bones := (theme, page.evaluate(BONES))) not in checked:
                assert reader.axe() == [], (address, theme)
                checked.add(bones)
            if (whole := page.get_by_role("button", name="Show the whole chapter")).is_visible():
                whole.click()  # The phone then gets the whole chapter.


def test_every_plan_and_worksheet_fits_a_phone(new_reader):
    reader = new_reader(viewport=PHONE)
    reader.hold_engine()
    pages = [f"chapters/teach/{at}.html" for s in slugs() for at in (s, f"worksheets/{s}-a")]
    assert [page for page in pages if reader.open(page).scrolls_sideways()] == []


WATCH = """() => addEventListener("keyup", ({ target: stop }) => {
    const ring = getComputedStyle(stop.matches(".chip input") ? stop.nextElementSibling : stop);
    const visible = ring.outlineStyle !== "none" && parseFloat(ring.outlineWidth) >= 2;
    if (visible) stop.dataset.reached = "";
}, true)"""
# Arrow keys, not Tab, move within a group of radio buttons, and do what a slider's steppers do.
MISSED = """() => [...document.querySelectorAll("main :is(a, button, input, textarea, summary)")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled && !("reached" in each.dataset))
    .filter((each) => !each.matches(".slider:has([type=range][data-reached]) [data-step]"))
    .filter((each) => !(each.type === "radio" && each.closest("fieldset").querySelector("[data-reached]")))
    .map((each) => each.outerHTML)"""  # noqa: E501


def test_tab_reaches_every_control_with_a_visible_focus(shared):
    page = shared[0].page
    page.locator(".skip").focus()
    page.evaluate(WATCH)
    for presses in range(600):
        page.keyboard.press("Tab")
        if presses % 10 == 0 and page.locator("footer [data-reached]").count():
            break
    assert page.evaluate(MISSED) == []


PLACES = """figure => [...figure.querySelectorAll("[type=range]"), figure]
    .map((each) => Math.round(each.getBoundingClientRect().bottom + scrollY))"""


def test_the_layout_does_not_jump_during_a_drag(shared):
    reader, slug = shared
    reader.page.evaluate("document.fonts.ready")
    for part in parts(slug, Explorable):
        for slider in (control for control in part.controls if isinstance(control, Slider)):
            *sliders, below = reader.press(part, "reset").evaluate(PLACES)
            reader.part(part).locator(".controls").dispatch_event("pointerdown")
            for text in slider.near()[:4]:
                reader.set(part, slider, text)
                *now, lower = reader.settled(part).evaluate(PLACES)
                # Sliders never move. What lies below may only give way to a longer caption.
                assert now == sliders and 0 <= lower - below <= 50, (part.id, slider.name, text)
                below = lower
            reader.part(part).dispatch_event("pointerup")
        reader.press(part, "reset")
