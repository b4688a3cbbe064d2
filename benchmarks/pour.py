"""Count the frames in a pour of 10,000 games, beside those of the same page doing nothing.

python -m benchmarks.pour
"""

from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import SITE, serving
from benchmarks.chromium import launch
from publish.server import Server

# Wins, and a race of scores.
_SIMULATIONS = {"outfoxed": "outfoxed-simulation", "six-six": "six-six-simulation"}
_TARGETS = {1: 0.95, 4: 0.8}
_RATES = """async (part) => {
    const rate = async (going) => {
        const start = await new Promise(requestAnimationFrame);
        let [frames, now] = [0, start];
        for (; going(now - start); frames++) now = await new Promise(requestAnimationFrame);
        return (1000 * frames) / (now - start);
    };
    const pouring = () => part.classList.contains("pouring");
    part.scrollIntoView({ behavior: "instant" });
    const idle = await rate((elapsed) => elapsed < 2000);
    part.querySelector('[data-games="10000"]').click();
    await rate(() => !pouring());
    return [idle, await rate(pouring)];
}"""


def rates(browser: Browser, base: str, slug: str, slowdown: int) -> tuple[float, float]:
    """Frames a second, idle and pouring: the medians of three pours."""
    with browser.new_context() as context:
        page, name = context.new_page(), _SIMULATIONS[slug]
        page.goto(f"{base}chapters/{slug}.html?read=all&{name}.games=10")
        page.wait_for_selector(f"#{name}.played[aria-busy=false]", timeout=300_000)
        devtools: Any = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        pours = [page.locator(f"#{name}").evaluate(_RATES) for _ in range(3)]
        return median(idle for idle, _ in pours), median(pouring for _, pouring in pours)


def main() -> None:
    print("\n| Frames a second | Slowed | Idle | Pouring | Share | Target |")
    print("| --- |" + " ---: |" * 5)
    with sync_playwright() as playwright, serving(Server(SITE)) as base:
        browser = launch(playwright)
        for slug in _SIMULATIONS:
            for slowdown, target in _TARGETS.items():
                idle, pouring = rates(browser, base, slug, slowdown)
                figures = f"{idle:.0f} | {pouring:.0f} | {pouring / idle:.0%} | {target:.0%}"
                print(f"| {slug} | {slowdown} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
