"""A simulation's games fall onto their piles, and then the page is still."""

from playwright.sync_api import expect

from dicebook._runtime.catalogue import find
from dicebook._work import finish

SIMULATION = find("outfoxed-simulation").part
# Notes each count of games that is shown, and counts animation frames.
WATCH = """(part) => {
    window.counts = [];
    window.framesAsked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (framesAsked++, ask(draw));
    new MutationObserver(() => {
        const count = part.querySelector(".stat-value").textContent;
        if (count !== counts.at(-1)) counts.push(count);
    }).observe(part.querySelector("[data-view]"), { childList: true, subtree: true });
}"""


def opened(reader):
    reader.chapter("outfoxed", f"?{SIMULATION.id}.seed=77").ready()
    box = reader.part(SIMULATION)
    box.scroll_into_view_if_needed()
    box.evaluate(WATCH)
    return box


def piles(box):
    landed = box.locator("[data-view] .marks path")
    return landed.evaluate_all("all => all.map((each) => each.getAttribute('d') || '')")


def is_still(page):
    page.wait_for_timeout(300)
    before = page.evaluate("framesAsked")
    page.wait_for_timeout(300)
    return page.evaluate("framesAsked") == before


def test_a_pour_ends_on_the_picture_that_reduced_motion_shows_at_once(new_reader):
    ends = []
    for motion in ("no-preference", "reduce"):
        reader = new_reader(reduced_motion=motion)
        box = opened(reader)
        box.locator('[data-games="100"]').click()
        reader.sees(SIMULATION, SIMULATION.view(finish(SIMULATION.play(77, 100))))
        assert is_still(reader.page)
        expect(box.locator("[data-view] [clip-path]")).to_have_count(0)
        ends.append((piles(box), [int(count) for count in reader.page.evaluate("counts")]))
    (poured, counts), (still, jump) = ends
    assert poured == still and jump == [100]
    assert counts[:4] == [0, 1, 2, 3] and counts == sorted(counts) and counts[-1] == 100


def test_a_second_press_loses_no_games_and_scrolling_away_ends_the_pour(reader):
    box = opened(reader)
    for games in (1000, 10):
        box.locator(f'[data-games="{games}"]').click()
        box.and_(reader.page.locator(".pouring")).wait_for()
    # Time stands still, so only leaving can end it.
    reader.page.evaluate("performance.now = () => 0; scrollTo({ top: 0, behavior: 'instant' })")
    reader.sees(SIMULATION, SIMULATION.view(finish(SIMULATION.play(77, 1010))))
    assert is_still(reader.page)


def test_games_that_were_stopped_are_not_played_by_the_next_press(new_reader):
    reader = new_reader(reduced_motion="reduce")
    box = opened(reader)
    box.evaluate("""part => {
        for (let press = 0; press < 8; press++) part.querySelector('[data-games="10000"]').click();
        part.querySelector("[data-do=stop]").click();
    }""")
    expect(box.get_by_role("alert")).to_contain_text("Stopped")
    box.locator('[data-games="1"]').click()
    expect(reader.settled(SIMULATION).locator("[data-view] .stat-value").first).to_have_text("1")
