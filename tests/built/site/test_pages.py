"""The built site, read as files."""

import gzip
import json
import re
from hashlib import sha256
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup

from book import every_chapter, parts
from dicebook._runtime.catalogue import slugs
from dicebook.parts import Flaw, Guess
from dicebook.puzzles.ramvok import total_profit

ACTIVITIES = {"game", "guess", "flaw", "simulation", "exercise", "code"}


@pytest.fixture(scope="module")
def pages(site):
    return {
        path: BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        for path in site.rglob("*.html")
    }


def test_every_link_inside_the_book_leads_somewhere(pages):
    ids = {path: [tag["id"] for tag in page.select("[id]")] for path, page in pages.items()}
    for path, page in pages.items():
        assert len(ids[path]) == len(set(ids[path])), path
        ids[path] += [str(n + 1) for n in range(len(page.select(".slide")))]  # Slides go by number.
    for path, page in pages.items():
        for tag in page.select("[href], [src]"):
            link = urlsplit(tag.get("href", tag.get("src")))
            if link.scheme:
                assert tag.name == "a", f"{path} loads {link.geturl()}"
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            assert target.is_file(), (path, link.path)
            assert not link.fragment or unquote(link.fragment) in ids[target], (path, link)


@every_chapter
def test_a_chapter_has_the_six_activities_and_weighs_under_500_kb(site, pages, slug):
    path = site / "chapters" / f"{slug}.html"
    page = pages[path]
    kinds = {tag["data-activity"] for tag in page.select("[data-activity]")}
    assert kinds - {"fill-in"} == ACTIVITIES
    loaded = [path.parent / (t.get("href") or t["src"]) for t in page.select("link, script[src]")]
    fonts = [font for font in site.rglob("*.woff2") if "KaTeX" not in font.name]
    fonts += [*site.rglob("KaTeX_Main-Regular*"), *site.rglob("KaTeX_Math-Italic*")]
    assert sum(len(gzip.compress(f.read_bytes())) for f in [path, *loaded, *fonts]) < 500_000


def test_the_front_page_has_a_game_every_card_and_the_downloads(site, pages):
    front = pages[site / "index.html"]
    assert front.select("[data-activity=game]")
    cards = [card["href"] for card in front.select(".card a")]
    assert sorted(cards) == sorted(f"chapters/{slug}.html" for slug in slugs())
    assert front.select('a[href="downloads/wrong-turns-offline.zip"]')
    assert front.select('a[href$=".whl"]')


@pytest.mark.parametrize("name", ["field-guide", "sources", "teach/index"])
def test_the_overviews_mention_every_chapter(site, pages, name):
    links = {a["href"] for a in pages[site / "chapters" / f"{name}.html"].select("main section a")}
    assert {f"{slug}.html" for slug in slugs()} <= links


def test_every_glossary_entry_is_linked_from_the_text(site, pages):
    linked = {a["href"].partition("#")[2] for page in pages.values() for a in page.select("p a")}
    entries = {term["id"] for term in pages[site / "chapters" / "glossary.html"].select("dt")}
    assert entries - linked == set()


def test_the_solver_is_named_for_its_content_so_new_pages_never_meet_an_old_one(site, pages):
    (engine,) = {page.select_one("[data-engine]")["data-engine"] for page in pages.values()}
    assert "dicebook.puzzles.galileo" in json.loads(engine)["python"]
    for name in json.loads(engine)["python"].values():
        assert sha256((site / "_static" / "book" / name).read_bytes()).hexdigest()[:10] in name


def test_the_project_euler_answer_appears_only_behind_its_guard(pages):
    digits = re.compile(",?".join(str(int(total_profit(20)) // 10)))
    found = [text for page in pages.values() for text in page.find_all(string=digits)]
    assert found and all(text.find_parent("details", class_="spoiler") for text in found)


def test_the_site_carries_its_notices(site):
    notices = (site / "notices.txt").read_text(encoding="utf-8")
    for name in ("CC BY 4.0", "pyodide", "katex", "@observablehq/plot", "d3-scale", "fraunces"):
        assert name in notices
    for name in ("expat", "libffi", "zstd", "mpdecimal", "bzip2", "hiwire", "zlib", "Python"):
        assert f"{name}, inside Pyodide" in notices


def test_every_glossary_entry_says_where_it_is_taught(site, pages):
    entries = pages[site / "chapters" / "glossary.html"].select("dl.glossary > dd")
    assert [e.find_previous("dt")["id"] for e in entries if not e.select(".taught a")] == []


def test_every_page_has_a_preview(pages):
    for path, page in pages.items():
        about = {tag["property"]: tag["content"] for tag in page.select("meta[property]")}
        assert about["og:title"] and len(about["og:description"]) > 20, path
        picture = path.parent / about["og:image"]
        assert about["og:image"].startswith("http") or picture.read_bytes()[1:4] == b"PNG", path


@every_chapter
def test_a_class_can_vote_on_every_guess_and_flaw(site, pages, slug):
    deck = pages[site / "chapters" / "teach" / f"{slug}-votes.html"]
    shown = {slide["data-part"] for slide in deck.select(".slide")}
    for asked in parts(slug, Guess | Flaw):
        assert {f"{asked.id}-vote{end}" for end in ("", "-again", "-result")} <= shown
