"""Time the built site in Chromium, from input to painted result, beside a matplotlib baseline.

python -m benchmarks.browser [slug ...]
"""

import gzip
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any, NamedTuple

from matplotlib.figure import Figure
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.chromium import launch
from benchmarks.slow_link import SlowServer
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.controls import Choice, Slider
from dicebook._runtime.catalogue import chapter, slugs
from publish.server import Server

SITE = Path(__file__).parent.parent / "_build" / "html"

# A timer set from an animation frame fires once that frame has been painted.
_MOVE = """async ([id, settings]) => {
    const figure = document.getElementById(id);
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    figure.scrollIntoView();
    await painted();
    await new Promise((done) => setTimeout(done, 17 * Math.random()));
    const start = performance.now();
    let field;
    for (const [name, value] of Object.entries(settings)) {
        field = figure.querySelector(`[name=${name}]:is([type=range], [value="${value}"])`);
        if (field.type === "range") field.value = value;
        else field.checked = true;
    }
    field.dispatchEvent(new Event("input", { bubbles: true }));
    if (figure.ariaBusy === "true") await new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (figure.ariaBusy !== "true") done(watcher.disconnect());
        });
        watcher.observe(figure, { attributes: true });
    });
    await painted();
    return performance.now() - start;
}"""
_ADD_IDLE_SLIDER = """() => document.querySelector("main").insertAdjacentHTML(
    "beforeend", `<figure id="idle"><input type="range" name="idle"></figure>`)"""
_PRESS = """async () => {
    const game = document.querySelector("[data-activity=game]");
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    game.scrollIntoView();
    await painted();
    if (document.documentElement.dataset.engine === "ready") throw new Error("Python came first");
    const start = performance.now();
    (game.querySelector(".primary[data-action]") ?? game.querySelector("[data-action]")).click();
    // To the first frame of motion, or to the result if nothing is thrown.
    do await painted(); while (game.ariaBusy === "true" && !game.querySelector("canvas.throw"));
    return performance.now() - start;
}"""
_EXAMPLE = """async (link) => {
    const lab = document.getElementById("lab");
    const start = performance.now();
    link.click();
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (lab.ariaBusy === "true");
    return performance.now() - start;
}"""
_WEIGHT = """(leftOut) => performance.getEntries()
    .filter(({ name }) => !new RegExp(leftOut).test(name))
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
# The slowed run has only the first chapter, the busiest and the heaviest, to save time.
_SLOWED = ("galileo", "chuck-a-luck", "sticky-dice")


class Timings(NamedTuple):
    """Milliseconds, except for the weights in bytes."""

    steps: list[float]
    idle_steps: list[float]
    first_press: float
    first_move: float
    worst: float
    ready: float
    weight: int
    with_engine: int


def baseline() -> float:
    """The least that a stock ipywidgets slider does: ten bars to a PNG."""
    times = []
    for _ in range(21):
        start = perf_counter()
        figure = Figure()
        figure.subplots().bar(range(10), range(1, 11))
        figure.savefig(BytesIO(), format="png")
        times.append(1000 * (perf_counter() - start))
    return median(times)


def sliders(part: Explorable) -> list[Slider]:
    return [control for control in part.controls if isinstance(control, Slider)]


def steps(part: Explorable) -> Iterator[dict[str, str]]:
    """A walk near the defaults. Each slider stays where it ends, so most steps need Python."""
    for _ in range(2):
        for slider in sliders(part):
            for text in reversed(slider.near()[:4]):
                yield {slider.name: text}


def corners(part: Explorable) -> Iterator[dict[str, str]]:
    """Every combination of the sliders' ends and the choices, largest first."""
    ends = {s.name: [s.write(s.high), s.write(s.low)] for s in sliders(part)}
    ends |= {c.name: list(c.options) for c in part.controls if isinstance(c, Choice)}
    for texts in product(*ends.values()):
        yield dict(zip(ends, texts, strict=True))


def move(page: Page, part: Explorable, settings: dict[str, str]) -> float:
    return float(page.evaluate(_MOVE, [part.id, settings]))


def measure(browser: Browser, base: str, slug: str, slowdown: int) -> Timings:
    parts = [p for p, _ in chapter(slug).values() if isinstance(p, Explorable) and sliders(p)]
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(300_000)
        devtools: Any = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(f"{base}chapters/{slug}.html?read=all")
        first_press = page.evaluate(_PRESS)
        slider = sliders(parts[0])[0]
        first_move = move(page, parts[0], {slider.name: slider.near()[0]})
        page.wait_for_selector("html[data-engine=ready]")
        ready = page.evaluate("performance.now()")
        near = [move(page, part, step) for part in parts for step in steps(part)]
        page.evaluate(_ADD_IDLE_SLIDER)
        idle = [page.evaluate(_MOVE, ["idle", {"idle": str(at)}]) for at in range(21)]
        worst = max(move(page, part, corner) for part in parts for corner in corners(part))
        weight = page.evaluate(_WEIGHT, "/worker-")
        script = len(gzip.compress(next(SITE.glob("_static/book/worker-*.js")).read_bytes(), 6))
        engine = script + page.workers[0].evaluate(_WEIGHT, "/worker-")
        return Timings(near, idle, first_press, first_move, worst, ready, weight, weight + engine)


@contextmanager
def serving(server: Server) -> Iterator[str]:
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def table(browser: Browser, base: str, chosen: list[str], slowdown: int) -> None:
    names = ["Baseline", "Idle step", "Step, median", "Step, 95%", "First press", "First move"]
    names += ["Worst corner", "Python ready", "KB", "KB with engine"]
    print(f"| Chapter | {' | '.join(names)} |\n| --- |" + " ---: |" * len(names))
    for slug in chosen:
        stock = baseline()  # Taken beside each chapter, since a shared machine's speed drifts.
        near, idle, press, first, worst, ready, *weights = measure(browser, base, slug, slowdown)
        times: tuple[float, ...] = (stock, median(idle), median(near), quantiles(near, n=20)[-1])
        times += (press, first, worst, ready)
        cells = " | ".join(f"{figure:,.0f}" for figure in (*times, *(w / 1000 for w in weights)))
        print(f"| {slug} | {cells} |", flush=True)


def gallery(browser: Browser, base: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{base}chapters/lab.html")
        page.wait_for_selector("html[data-engine=ready]")
        times = [link.evaluate(_EXAMPLE) for link in page.locator("dd .preset").all()]
    print(f"\nThe lab's {len(times)} examples: median {median(times):.0f}, slowest", end=" ")
    print(f"{max(times):.0f}. The target is about 300.")


def main() -> None:
    chosen = sys.argv[1:] or slugs()
    print("\nTimes are in ms. Targets: median within a frame (17) of the idle step, which is")
    print("a slider's that does nothing; 95% once the baseline; first press and move three times")
    print("it; worst corner 1,000 or with Stop; 500 KB, and 6,300 with the engine.\n")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        with serving(Server(SITE)) as base:
            table(browser, base, chosen, slowdown=1)
            gallery(browser, base)
        print("\nWith the page's thread slowed four times, on a 10 Mbit/s link:\n")
        with serving(SlowServer(SITE)) as base:
            table(browser, base, [slug for slug in chosen if slug in _SLOWED], slowdown=4)


if __name__ == "__main__":
    main()
