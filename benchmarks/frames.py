"""Count the frames in a throw and in a pour, beside those of the same page doing nothing.

python -m benchmarks.frames
"""

from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import SITE, serving
from benchmarks.chromium import launch
from publish.server import Server


class Motion(NamedTuple):
    """A page, and selectors: for its part when it is ready, what to press, and what moves."""

    address: str
    part: str
    button: str
    moving: str


def _pour(slug: str) -> Motion:
    name = f"{slug}-simulation"
    address = f"{slug}.html?read=all&{name}.games=10"
    return Motion(address, f"#{name}.played", '[data-games="10000"]', ".pouring")


_THROW = Motion("chuck-a-luck.html", "#chuck-a-luck-game", ".primary", ".throwing")
_MOTIONS = {
    "A throw of 18 dice": Motion(
        "lab.html?lab.question=18d6&lab.rolls=1",
        "#lab:has(.tray)",
        "[data-action='1']",
        ".throwing",
    ),
    "A throw in a place": _THROW,
    "A pour of 10,000 wins and losses": _pour("outfoxed"),
    "A pour of 10,000 scores": _pour("six-six"),
}
_TARGETS = {1: 0.95, 4: 0.8}
_RATES = """async (part, [button, moving]) => {
    const rate = async (going) => {
        const start = await new Promise(requestAnimationFrame);
        let [frames, now] = [0, start];
        for (; going(now - start); frames++) now = await new Promise(requestAnimationFrame);
        return (1000 * frames) / (now - start);
    };
    const moves = () => document.querySelector(moving);
    part.querySelector(button).scrollIntoView({ behavior: "instant", block: "center" });
    const idle = await rate((elapsed) => elapsed < 2000);
    part.querySelector(button).click();
    await rate(() => !moves());
    return [idle, await rate(moves)];
}"""
# Frames asked for in two seconds, and animations still running at the end of them.
_AT_REST = """async (part, [button, away]) => {
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    part.scrollIntoView({ behavior: "instant" });
    part.querySelector(button).click();
    while (!part.querySelector(".throwing")) await pause(5);
    if (away) scrollTo({ top: document.body.scrollHeight, behavior: "instant" });
    await pause(away ? 200 : 2500);
    let frames = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames++, ask(draw));
    await pause(2000);
    return frames + document.getAnimations().filter((a) => a.playState === "running").length;
}"""


def measure(
    browser: Browser,
    base: str,
    motion: Motion,
    script: str,
    given: object,
    slowdown: int = 1,
    times: int = 1,
) -> list[Any]:
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(300_000)
        page.goto(f"{base}chapters/{motion.address}")
        page.wait_for_selector(f"html[data-engine=ready] {motion.part}:not([aria-busy=true])")
        devtools: Any = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return [
            page.locator(motion.part).evaluate(script, [motion.button, given]) for _ in range(times)
        ]


def main() -> None:
    print("\n| Frames a second | Slowed | Idle | Moving | Share | Target |")
    print("| --- |" + " ---: |" * 5)
    with sync_playwright() as playwright, serving(Server(SITE)) as base:
        browser = launch(playwright)
        for name, motion in _MOTIONS.items():
            for slowdown, target in _TARGETS.items():
                runs = measure(browser, base, motion, _RATES, motion.moving, slowdown, times=3)
                idle, moving = map(median, zip(*runs, strict=True))
                figures = f"{idle:.0f} | {moving:.0f} | {moving / idle:.0%} | {target:.0%}"
                print(f"| {name} | {slowdown} | {figures} |", flush=True)
        print()
        for name, away in (("after a throw", False), ("with a throw scrolled away", True)):
            (frames,) = measure(browser, base, _THROW, _AT_REST, away)
            print(f"Animation frames {name}: {frames}. The target is none.")


if __name__ == "__main__":
    main()
