"""Every slide and every presented part fits a projector, and reads from the back of the room."""

from playwright.sync_api import expect

from book import every_chapter, parts
from dicebook._kit.pools.pool import Pool
from dicebook.classroom import read_results
from projector import click_through, faults_on_each_screen

GROUPS = 16
MOVES = 4


def results(pool):
    """Every group plays one or two bets. More than that are shared out among the groups."""
    bets, low = list(pool.exact), pool.scores[0] or 0
    rows = [
        ", ".join(filter(None, [f"Table {group + 1}", bet, line]))
        for group in range(GROUPS)
        for bet in (bets if len(bets) < 3 else [bets[group % len(bets)]])
        for line in (
            [f"{low + n}" for n in (0, 1, group % 3)] if pool.unit else [f"20, {5 + group % 7}"]
        )
    ]
    return "\n".join([pool.header, *rows])


def fill(reader, pool):
    box = reader.part(pool)
    box.locator("textarea").fill(results(pool))
    box.get_by_label("Reveal the answers").check()
    reader.sees(pool, pool.view(read_results(results(pool)), reveal=True))
    assert box.locator("svg.plot text", has_text="Table").count() >= GROUPS
    expect(box.locator(".key").first).to_be_visible()


def use(reader, part):
    """Bring a part to its fullest, as a lesson does. Returns whether there was anything to do."""
    presses = part.locator(".steps button, [data-games='100']").all()
    presses += [part.locator(".primary[data-action]").first] * MOVES
    presses = [button for button in presses if button.count()]
    for button in presses:
        if button.count():
            button.click()
            reader.settled(part.get_attribute("id"))
    return bool(presses)


@every_chapter
def test_every_slide_fits(reader, slug):
    page, found = reader.with_fixed_luck().open(f"chapters/teach/{slug}-slides.html").page, []
    (pool,) = parts(slug, Pool)
    assert page.locator(f'.slide[data-part="{pool.id}"]').count()
    for slide in click_through(page):
        name, part = slide.get_attribute("aria-label"), slide.get_attribute("data-part")
        if part:
            reader.settled(part)
        found += faults_on_each_screen(page, name)
        if part == pool.id:
            fill(reader, pool)
        if part == pool.id or (part and use(reader, reader.part(part))):
            found += faults_on_each_screen(page, f"{name}, in use")
    assert not found, "\n".join(found)


def test_every_part_fits_when_it_is_presented(shared):
    reader, _ = shared
    page, found, size = reader.page, [], reader.page.viewport_size
    ids = page.locator(".part").evaluate_all("all => all.map((each) => each.id)")
    assert ids
    page.evaluate("document.documentElement.requestFullscreen = null")  # So that it can be resized.
    # Or most of the time would go on laying out the chapter between parts.
    curtain = page.add_style_tag(content="html:not(.alone) main { display: none; }")
    for name in ids:
        part = reader.part(name)
        part.locator('[data-do="share"]').dispatch_event("click")
        page.locator("dialog[open] button", has_text="Present").dispatch_event("click")
        found += faults_on_each_screen(page, name)
        if use(reader, part):
            found += faults_on_each_screen(page, f"{name}, in use")
        page.keyboard.press("Escape")
    page.set_viewport_size(size)
    curtain.evaluate("style => style.remove()")
    assert not found, "\n".join(found)


def test_a_pool_fits_when_it_is_presented_from_its_plan(reader):
    (pool,) = parts("outfoxed", Pool)
    fill(reader.open("chapters/teach/outfoxed.html"), pool)
    reader.page.evaluate("document.documentElement.requestFullscreen = null")
    reader.press(pool, "present")
    assert faults_on_each_screen(reader.page, pool.id) == []
