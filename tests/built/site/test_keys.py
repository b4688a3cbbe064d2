"""Students are not led to the keys, and can be given a copy of the book without them."""

import re
from posixpath import dirname, join, normpath
from urllib.parse import urlsplit
from zipfile import ZipFile

from bs4 import BeautifulSoup

from dicebook._runtime.catalogue import lesson, taught


def targets(name, html):
    tags = BeautifulSoup(html, "html.parser").select("[href], [src]")
    links = (urlsplit(tag.get("href", tag.get("src"))) for tag in tags)
    return {normpath(join(dirname(name), to.path)) for to in links if to.path and not to.scheme}


def test_the_students_copy_is_whole_and_has_no_teachers_pages(site):
    with ZipFile(site / "downloads" / "wrong-turns-students.zip") as copy:
        names = set(copy.namelist())
        pages = {name: copy.read(name).decode() for name in names if name.endswith(".html")}
        searched = set(re.findall(r'"page": "([^"]*)"', copy.read("search-index.js").decode()))
    assert "chapters/outfoxed.html" in searched
    assert [name for name in searched if "/teach/" in name] == []
    with ZipFile(site / "downloads" / "wrong-turns-offline.zip") as full:
        left_out = set(full.namelist()) - names
    assert "chapters/teach/worksheets/outfoxed-a-key.html" in left_out
    assert [name for name in left_out if "/teach/" not in name and "/banks/" not in name] == []
    assert [name for name in names if "/teach/" in name or "/banks/" in name] == [
        "chapters/teach/index.html"
    ]
    # So on the site too, no student's page links to a plan, a deck or a key.
    assert {to for name, html in pages.items() for to in targets(name, html)} - names == set()
    text = " ".join(pages.values())
    assert [slug for slug in taught() if lesson(slug).experiment.expect in text] == []
