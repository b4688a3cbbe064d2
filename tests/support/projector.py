"""What a class sees on the projector."""

SCREENS = ({"width": 1024, "height": 768}, {"width": 1920, "height": 1080})
# Floors on the type, as shares of the screen's height: 18 px and 13 px on a screen 768 px high.
RUNNING_TEXT, ANY_TEXT = 18 / 768, 13 / 768

_MEASURE = """async () => {
  await document.fonts.ready;
  for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
  for (const motion of document.getAnimations()) try { motion.finish(); } catch {}
  const stage = document.querySelector(".slide:not([hidden]), .presenting");
  const floor = document.querySelector(".present-bar").getBoundingClientRect().top;
  const size = (each) => parseFloat(getComputedStyle(each).fontSize);
  const found = { running: size(stage.querySelector(".part") ?? stage), smallest: [999], lost: [] };
  for (const each of [stage, ...stage.querySelectorAll("*")]) {
    const spoken = each.closest(".unseen, .cm-announced");
    if (spoken || !each.checkVisibility({ visibilityProperty: true })) continue;
    const box = each.getBoundingClientRect(), words = each.textContent.trim().slice(0, 30);
    // A table in a frame of its own is a list to look things up in, and may be any length.
    const listed = each.closest(".framed");
    const scrolls = /auto|scroll/.test(getComputedStyle(each).overflowY)
      && !each.matches("textarea") && (each.scrollWidth > each.clientWidth + 1
        || (!listed && each.scrollHeight > each.clientHeight + 1));
    const off = Math.min(box.left, box.top) < -1 || box.right > innerWidth + 1
      || box.bottom > floor + 1;
    // A place's scenery may wait in the wings. The place itself is measured.
    const clipped = each.matches(".katex-mathml, .katex-mathml *, .place > svg *");
    if (scrolls || (off && !listed && !clipped)) found.lost.push(words);
    // KaTeX props up a fraction with a space of no width.
    const written = (node) => node.nodeType === 3 && node.data.replace("\u200b", "").trim();
    if (![...each.childNodes].some(written)) continue;
    const matrix = each.getScreenCTM?.() ?? { a: 1, b: 0 };
    const drawn = size(each) * Math.hypot(matrix.a, matrix.b);
    if (drawn < found.smallest[0]) found.smallest = [drawn, words];
  }
  return found;
}"""


def faults(page):
    """Why the slide or the presented part cannot be read whole from the back of the room."""
    found, height = page.evaluate(_MEASURE), page.viewport_size["height"]
    said = [f"scrolls or is cut off: {found['lost'][:2]}"] if found["lost"] else []
    if found["running"] < RUNNING_TEXT * height:
        said.append(f"running text is {found['running']:.1f} px")
    if found["smallest"][0] < ANY_TEXT * height:
        said.append("{1!r} is {0:.1f} px".format(*found["smallest"]))
    return said


def faults_on_each_screen(page, name, screens=SCREENS):
    said = []
    for screen in sorted(screens, key=lambda each: each != page.viewport_size):
        page.set_viewport_size(screen)
        said += [f"{name}, {screen['width']} wide: {fault}" for fault in faults(page)]
    return said


def type_in(page, text):
    """Type `text`, pressing Tab for each tab."""
    for place, words in enumerate(text.split("\t")):
        if place:
            page.keyboard.press("Tab")
        page.keyboard.type(words)


def slide(page):
    return page.locator(".slide:not([hidden])")


def click_through(page):
    """Press a clicker to the end, and yield each slide, once for each stage of its picture."""
    while True:
        yield slide(page)
        before = page.url, slide(page).locator("[data-stages]").evaluate_all(_STAGES)
        page.keyboard.press("PageDown")
        if before == (page.url, slide(page).locator("[data-stages]").evaluate_all(_STAGES)):
            return


_STAGES = "all => all.map((each) => each.dataset.stages)"
