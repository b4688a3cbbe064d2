"""A reader at a browser, and what the package says that they should see."""

import json
import re

from playwright.sync_api import expect

from book import ROOT
from dicebook._kit.controls import Choice, Slider, Toggles
from dicebook._kit.wire import plain

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)

_PRINTED = ("summary", "text", "value", "note", "texts", "head", "rows")
_AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def launch_firefox(playwright, path):
    # Automation lets one local file read another, and a reader's Firefox does not.
    strict = {"security.fileuri.strict_origin_policy": True}
    return playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=strict
    )


class Reader:
    """Notes every console error, and every request that leaves `base`."""

    def __init__(self, context, base):
        self.context, self.base, self.errors, self.requests = context, base, [], []
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = context.new_page()
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    @property
    def strays(self):
        return [url for url in self.requests if not url.startswith((self.base, "data:", "blob:"))]

    def open(self, address):
        self.page.goto(self.base + address)
        self.page.wait_for_selector("html.live")
        return self

    def chapter(self, slug, query="", *, held=False):
        """Open a chapter whole, or `held` back as a new reader finds it."""
        if not held:
            query = "?read=all" + re.sub(r"^\?", "&", query)
        return self.open(f"chapters/{slug}.html{query}")

    def unfolded(self):
        """Open each fold that holds a part."""
        folds = self.page.locator("details:has(.part)")
        folds.evaluate_all("all => all.forEach((fold) => (fold.open = true))")
        return self

    def another_tab(self):
        """The same reader, with the same storage, in a new tab."""
        tab = Reader(self.context, self.base)
        tab.errors = self.errors
        return tab

    def teaching(self):
        """Have the teacher's controls switched on, from the next page on."""
        self.context.add_init_script("""try {
            localStorage["wrong-turns:switches"] ??= '{"version":1,"data":{"teach":true}}';
        } catch {}""")
        return self

    def with_fixed_luck(self):
        """Deal the same seeds on every run, from the next page on."""
        self.context.add_init_script("""{
            let last = 1;
            crypto.getRandomValues = (into) => into.fill((last = (last * 48271) % 2147483647));
        }""")
        return self

    def hold_engine(self):
        """Keep Python from starting. Returns a function that lets it."""
        held = []
        self.context.route("**/worker-*.js", lambda route: held.append(route))

        def release():
            while not held:
                self.page.wait_for_timeout(50)
            held[0].continue_()

        return release

    def ready(self):
        self.page.wait_for_selector("html[data-engine=ready]")

    def part(self, part):
        return self.page.locator(f'[id="{getattr(part, "id", part)}"]')

    def settled(self, part):
        expect(self.part(part)).not_to_have_attribute("aria-busy", "true")
        return self.part(part)

    def press(self, part, name):
        self.part(part).locator(f'[data-do="{name}"]:visible').click()
        return self.settled(part)

    def set(self, part, control, text):
        """Put a control at the setting `text`, as a reader would."""
        fields = self.part(part).locator(f'input[name="{control.name}"]')
        if isinstance(control, Choice):
            fields.and_(self.page.locator(f'[value="{text}"]')).check()
        elif isinstance(control, Toggles):
            for box in fields.and_(self.page.locator(":enabled")).all():
                box.set_checked(box.get_attribute("value") in text.split(","))
        else:
            fields.fill(text if isinstance(control, Slider) else text.replace(",", " "))

    def type_code(self, part, source):
        """Replace the code in a cell, whose editor arrives when it is first used."""
        for box in self.part(part).locator("textarea").all():
            box.focus()
        self.part(part).locator(".cm-content").press("Control+a")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.insert_text(source)

    def sees(self, part, view):
        """Assert that `part` shows every word and number of `view`."""
        shown = self.settled(part).locator("[data-view]").text_content()
        assert [text for text in printed(plain(view)) if text not in shown] == [], shown
        assert self.part(part).get_by_role("alert", include_hidden=True).text_content() == ""

    def stored(self, key):
        return json.loads(self.page.evaluate("key => localStorage[`wrong-turns:${key}`]", key))

    def axe(self):
        """The serious and critical findings of axe-core."""
        self.page.evaluate(f"() => {{ if (!window.axe) {{ {_AXE} }} }}")
        # Text that is still fading in has too little contrast.
        self.page.evaluate("for (const a of document.getAnimations()) try { a.finish(); } catch {}")
        # The rule on regions is slow, and is never serious.
        options = {"resultTypes": ["violations"], "rules": {"region": {"enabled": False}}}
        found = self.page.evaluate("async (asked) => (await axe.run(asked)).violations", options)
        grave = [finding for finding in found if finding["impact"] in ("serious", "critical")]
        return [(f["id"], node["html"][:200]) for f in grave for node in f["nodes"][:3]]

    def scrolls_sideways(self):
        # Two frames, so that charts have been redrawn at the new width.
        self.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def printed(data, wanted=False):
    if isinstance(data, dict):
        for name, inner in data.items():
            if data["kind"] != "DieAt":
                yield from printed(inner, name in _PRINTED)
    elif isinstance(data, list):
        for inner in data:
            yield from printed(inner, wanted)
    elif wanted and isinstance(data, str):
        yield data
