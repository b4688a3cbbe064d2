"""Every slide and presented part reads from the back of the room, and no slide tells too soon."""

import re

from playwright.sync_api import expect

from book import every_chapter, parts
from dicebook._kit.activities.questions import Flaw, Reveal
from dicebook._kit.pools.pool import Pool
from dicebook.classroom import read_results
from projector import SCREENS, click_through, faults_on_each_screen

GROUPS = 16
MOVES = 4
# The narrow screen is the tighter fit, so only these chapters are tried on the wide one too.
ON_BOTH_SCREENS = ("outfoxed", "efron-dice")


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
    expect(box.locator(".stat-value").first).to_be_visible()
    box.get_by_label("Reveal the answers").check()
    reader.sees(pool, pool.view(read_results(results(pool)), reveal=True))
    assert box.locator("svg.plot text", has_text="Table").count() >= GROUPS
    expect(box.locator(".key").first).to_be_visible()


def unseen_pairs(page):
    """How many of the grid's first fifteen rows would have to be scrolled to."""
    return page.locator(".entries").evaluate("""grid => [...grid.querySelectorAll("tbody tr")]
        .slice(0, 15).map((row) => row.getBoundingClientRect().bottom)
        .filter((bottom) => bottom > grid.getBoundingClientRect().bottom + 1).length""")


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


def check_for_spoilers(slug, seen, answer):
    """`seen` is each slide's part and words, and `answer` is the exit question's."""
    secrets = {flaw.id: [s.reply for s in flaw.steps if s.flawed] for flaw in parts(slug, Flaw)}
    for reveal in parts(slug, Reveal):
        truths = [stat for stat in reveal.answers if stat.tone == "exact"]
        # A name or a whole number may be among the things to vote for. A worked figure may not.
        figures = " ".join(f"{stat.value} {stat.note}" for stat in truths)
        secrets[reveal.guess.id] = re.findall(r"\d+[./]\d+", figures)
    votes = 0
    for question, answers in secrets.items():
        asking = (f"{question}-vote", f"{question}-vote-again")
        last = max((i for i, (part, _) in enumerate(seen) if part in asking), default=None)
        if last is None:
            continue
        votes += 1
        shown = [part for part, _ in seen]
        assert shown.index(f"{question}-vote-result") > last
        before = " ".join(text for _, text in seen[: last + 1])
        assert [a for a in answers if re.search(rf"(?<!\d){re.escape(a)}(?!\d)", before)] == []
    assert votes >= 2

    assert [text for _, text in seen[:-1] if answer in text] == []


@every_chapter
def test_every_slide_fits_and_none_shows_an_answer_early(new_reader, slug):
    reader = new_reader(viewport=SCREENS[0], reduced_motion="reduce")
    page = reader.with_fixed_luck().open(f"chapters/teach/{slug}-slides.html").page
    screens, found, seen, used = SCREENS[: 1 + (slug in ON_BOTH_SCREENS)], [], [], set()
    (pool,) = parts(slug, Pool)
    for slide in click_through(page):
        name, part = slide.get_attribute("aria-label"), slide.get_attribute("data-part")
        if part:
            reader.settled(part)
        # What our own presses have brought up is not the deck's telling.
        seen.append((part, "" if part in used else slide.inner_text()))
        found += faults_on_each_screen(page, name, screens)
        if part == pool.id:
            fill(reader, pool)
            assert unseen_pairs(page) == 0
        if part == pool.id or (part and use(reader, reader.part(part))):
            used.add(part)
            found += faults_on_each_screen(page, f"{name}, in use", screens)
    assert pool.id in used
    assert not found, "\n".join(found)
    check_for_spoilers(slug, seen, slide.locator("p").last.inner_text())


def test_every_part_fits_when_it_is_presented(shared):
    reader, slug = shared
    screens = SCREENS[: 1 + (slug in ON_BOTH_SCREENS)]
    page, found, size = reader.page, [], reader.page.viewport_size
    ids = page.locator(".part").evaluate_all("all => all.map((each) => each.id)")
    assert ids
    page.evaluate("document.documentElement.requestFullscreen = null")  # So that it can be resized.
    # Or most of the time would go on laying out the chapter between parts.
    curtain = page.add_style_tag(content="html:not(.alone) main { display: none; }")
    page.set_viewport_size(screens[0])
    for name in ids:
        part = reader.part(name)
        part.locator('[data-do="share"]').dispatch_event("click")
        page.locator("dialog[open] button", has_text="Present").dispatch_event("click")
        found += faults_on_each_screen(page, name, screens)
        if use(reader, part):
            found += faults_on_each_screen(page, f"{name}, in use", screens)
        page.locator('[data-do="leave"]').dispatch_event("click")
    page.set_viewport_size(size)
    curtain.evaluate("style => style.remove()")
    assert not found, "\n".join(found)


def test_a_pool_fits_when_it_is_presented_from_its_plan(reader):
    (pool,) = parts("outfoxed", Pool)
    fill(reader.open("chapters/teach/outfoxed.html"), pool)
    reader.page.evaluate("document.documentElement.requestFullscreen = null")
    reader.press(pool, "present")
    assert faults_on_each_screen(reader.page, pool.id) == []
