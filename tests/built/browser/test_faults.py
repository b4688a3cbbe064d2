"""When Python, the network or a link lets the reader down."""

import re
from urllib.parse import quote

import pytest
from dicebook._chapters.outfoxed.explorables import PAWS, TURN
from playwright.sync_api import expect

FAR = {"dice": "9", "rolls": "5"}  # No frame was drawn for this in advance.
FAR_LINK = "?outfoxed-turn.dice=9&outfoxed-turn.rolls=5"


def without_failed_loads(errors):
    return [error for error in errors if "Failed to load" not in error]


@pytest.mark.parametrize(
    "file",
    ["worker-*.js", "pyodide-*.wasm", "stdlib-*.zip", "dicebook-*.zip", "puzzles.outfoxed-*.zip"],
)
def test_a_failed_download_keeps_the_first_frame_and_offers_a_retry(reader, file):
    reader.context.route(f"**/{file}", lambda route: route.abort())
    figure = reader.chapter("outfoxed", FAR_LINK).settled(TURN)
    expect(figure.get_by_role("alert")).to_contain_text("check the connection")
    expect(figure.locator("[data-view]")).to_contain_text("343/512")
    reader.context.unroute(f"**/{file}")
    figure.get_by_role("button", name="Try again").click()
    reader.ready()
    reader.sees(TURN, TURN.view(FAR))
    reader.errors[:] = without_failed_loads(reader.errors)


@pytest.mark.parametrize(
    ("file", "said"),
    [("stdlib-*.zip", "was cut off before its end"), ("pyodide-*.wasm", "is damaged")],
)
def test_a_file_that_is_cut_off_is_named(reader, file, said):
    def cut_off(route):
        route.fulfill(body=route.fetch().body()[:200_000])

    reader.context.route(f"**/{file}", cut_off)
    alert = reader.chapter("outfoxed", FAR_LINK).settled(TURN).get_by_role("alert")
    expect(alert).to_contain_text(re.compile(rf"{file.replace('*', '.*')} {said}"))


@pytest.mark.parametrize("gone", ["book-\\w+\\.js", "stdlib-\\w+\\.zip"])
def test_a_cached_page_whose_files_have_gone_renews_itself(reader, gone):
    def stale(route):
        route.fulfill(content_type="text/html", body=re.sub(gone, "gone", route.fetch().text()))

    reader.context.route("**/outfoxed.html*", stale, times=1)
    reader.page.goto(f"{reader.base}chapters/outfoxed.html?read=all", wait_until="commit")
    reader.page.wait_for_function("performance.getEntriesByType('navigation')[0].type == 'reload'")
    reader.ready()
    reader.errors[:] = without_failed_loads(reader.errors)


def test_without_webassembly_the_page_says_so_and_near_settings_still_work(reader):
    reader.context.add_init_script("delete globalThis.WebAssembly")
    figure = reader.chapter("outfoxed").part(TURN)
    expect(figure.get_by_role("alert")).to_contain_text("WebAssembly is switched off")
    expect(figure.get_by_role("button", name="Try again")).to_be_visible()
    reader.set(TURN, TURN.controls[0], "4")
    reader.sees(TURN, TURN.view({"dice": "4"}))


@pytest.mark.parametrize("crash", ["throw new Error('crash')", "close()"])
def test_a_crashed_worker_is_replaced_and_the_settings_are_kept(reader, crash):
    reader.chapter("outfoxed", FAR_LINK).settled(TURN)
    (first,) = reader.page.workers
    with first.expect_event("close"):
        first.evaluate(f"void setTimeout(() => {{ {crash} }}, 50)")
    reader.set(TURN, TURN.controls[2], "4")
    reader.sees(TURN, TURN.view(FAR | {"hits": "4"}))
    assert first not in reader.page.workers


def test_a_page_left_open_across_a_republishing_asks_for_a_reload(reader):
    reader.context.route("**/dicebook-*.zip", lambda route: route.fulfill(status=404))
    alert = reader.chapter("outfoxed").part(TURN).get_by_role("alert")
    expect(alert).to_contain_text("reload the page")
    reader.errors[:] = without_failed_loads(reader.errors)


def test_a_garbled_link_opens_at_the_nearest_state_and_says_so(reader):
    markup = quote("<img src=x onerror=alert(1)>")
    reader.chapter(
        "outfoxed",
        f"?outfoxed-turn.dice=999&outfoxed-turn.rolls=2.4&outfoxed-turn.hits={markup}"
        f"&outfoxed-turn.colour=red&outfoxed-paws.turns=%E0%A4&outfoxed-paws.faces=0,9&{markup}.a=1",
    )
    reader.sees(TURN, TURN.view({"dice": "50", "rolls": "2"}))
    reader.sees(PAWS, PAWS.view({"faces": "0,5"}))
    for said in ("“999”, so it now reads 50", "“2.4”", "<img src=x", "“colour”"):
        expect(reader.part(TURN).locator(".notice")).to_contain_text(said)
    expect(reader.page.locator("main > .notice")).to_contain_text("<img src=x")
    assert reader.page.locator("main img").count() == 0


MOVES = """async (figure, count) => {
    const slider = figure.querySelector("[name=dice]");
    for (let move = 0; move < count; move++) {
        slider.value = 1 + (move % 12);
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        while (figure.ariaBusy === "true") await new Promise((next) => setTimeout(next));
    }
}"""


def test_a_thousand_moves_do_not_grow_memory(reader):
    figure = reader.chapter("outfoxed", "?outfoxed-paws.rolls=5&outfoxed-paws.turns=all").settled(
        PAWS
    )
    devtools = reader.context.new_cdp_session(reader.page)

    def in_use():
        devtools.send("HeapProfiler.collectGarbage")
        count = "import gc; gc.collect(); len(gc.get_objects())"
        return {
            "python objects": reader.page.workers[0].evaluate("c => pyodide.runPython(c)", count),
            "python memory": reader.page.workers[0].evaluate("pyodide._module.HEAP8.length"),
            "nodes": devtools.send("Memory.getDOMCounters")["nodes"],
            "heap": devtools.send("Runtime.getHeapUsage")["usedSize"],
        }

    figure.evaluate(MOVES, 120)
    before = in_use()
    figure.evaluate(MOVES, 1008)
    after = in_use()
    room = dict.fromkeys(before, 1.02) | {"heap": 1.5}  # The heap holds newly optimised code too.
    assert [name for name in before if after[name] > room[name] * before[name]] == [], (
        before,
        after,
    )
