"""Make a chapter wait for its reader: wrap what follows each guess and flaw, and outline it.

Nothing is hidden here, so a page with scripts off reads whole. `theme/holding.html` does that.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from bs4 import BeautifulSoup, Tag

from dicebook._kit.part import Part
from dicebook._runtime.catalogue import find
from dicebook.parts import Exercise, Flaw, Guess, Reveal, Simulation
from publish.paths import ROOT

Shown = Sequence[tuple[Tag, Part]]
Render = Callable[[str, dict[str, Any]], str]


def arrange(page: str, body: BeautifulSoup, render: Render) -> dict[str, Any]:
    """Prepare a page whose parts are still placeholders. Returns what its template needs."""
    shown = [(tag, find(str(tag["data-show"])).part) for tag in body.select("[data-show]")]
    _veil_early_simulations(shown)
    asks = any(isinstance(part, Guess | Flaw | Exercise) for _, part in shown)
    if not asks or not re.fullmatch("chapters/[^/]+", page):
        return {}

    def drawn(template: str, **context: object) -> BeautifulSoup:
        return BeautifulSoup(render(template, context), "html.parser")

    tour = bool(body.select(".stop"))  # It ends on a score of its own.
    credits = body.select("section:last-of-type > .credit:last-child")
    if credits and not credits[-1].find_next("h2"):
        credits[-1].insert_before(drawn("ending.html"))
    elif not tour:
        body.append(drawn("ending.html"))

    gates = [(tag, part) for tag, part in shown if isinstance(part, Guess | Flaw)]
    for number, (holder, part) in enumerate(gates, 1):
        bad = part.bad if isinstance(part, Flaw) else None
        ahead = len(holder.find_all_next("h2"))
        (bar,) = drawn("gate.html", id=part.id, bad=bad, ahead=ahead, tour=tour).select(".gate")
        holder.insert_after(bar)
        _hold_after(bar, number, body)
    reading = page.removeprefix("chapters/")
    return {
        "reading": reading,
        "tour": tour,
        "outline": _outline(body),
        "gate_rules": _gate_rules(),
    }


def _gate_rules() -> str:
    """The script's own functions, for a page to call before that script has come."""
    module = (ROOT / "web" / "page" / "gates.js").read_text(encoding="utf-8")
    return re.sub(r"(?m)^(export | ?[/*].*\n|\n)", "", module)


def _veil_early_simulations(shown: Shown) -> None:
    """A simulation comes before the fix if a guess awaits its reveal, or no flaw is found yet."""
    for index, (holder, part) in enumerate(shown):
        if not isinstance(part, Simulation):
            continue
        before, after = ([each for _, each in side] for side in (shown[:index], shown[index:]))
        asked = {each.id for each in before}
        awaited = any(isinstance(each, Reveal) and each.guess.id in asked for each in after)
        flaws = [any(isinstance(each, Flaw) for each in side) for side in (before, after)]
        if awaited or flaws == [False, True]:
            holder["data-veiled"] = ""


def _hold_after(bar: Tag, number: int, body: BeautifulSoup) -> None:
    """Sections nest, so what follows is the later siblings of the bar and of each ancestor."""
    for node in [bar, *bar.parents]:
        later = list(node.next_siblings)
        tags = [each for each in later if isinstance(each, Tag)]
        if len(tags) == 1 and tags[0].has_attr("data-after"):
            tags[0]["data-after"] = str(number)
        elif tags:
            held = body.new_tag("div", attrs={"class": "held", "data-after": str(number)})
            node.insert_after(held)
            held.extend(later)


def _outline(body: BeautifulSoup) -> list[dict[str, object]]:
    """Each section's anchor and title, and the number of gates that come before it."""
    return [
        {
            "anchor": section["id"],
            "title": _title(heading),
            "after": len(heading.find_all_previous(class_="gate")),
        }
        for heading in body.select("h2")
        if (section := heading.find_parent(id=True))
    ]


def _title(heading: Tag) -> str:
    """A heading's words, with any formula as it was typed, and without its permalink."""
    pieces = (
        each.get("data-tex") if isinstance(each, Tag) else each for each in heading.descendants
    )
    return "".join(str(piece) for piece in pieces if piece).rstrip("¶#")
