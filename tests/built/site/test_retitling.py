"""A book of one's own, started by changing `_config.yml` and nothing else."""

import re

from small_book import SmallBook

PAGES = ("glossary", "pepys", "teach/pepys", "teach/quiz", "package")
# The MIT licence asks that a copy keeps this, in notices.txt.
KEPT = b"Copyright (c) 2026 The Wrong Turns authors"


def test_a_retitled_book_never_shows_the_old_title(tmp_path):
    book = SmallBook(tmp_path, "chapters/pepys", *(f"chapters/{page}.md" for page in PAGES))
    book.write("index.md", "# Wrong Turns\n\nWelcome.\n")
    book.edit("_config.yml", "title: Wrong Turns", "title: Ann's Odds & Ends")
    book.edit("_config.yml", "author: The Wrong Turns authors", "author: Ann Other")
    book.edit("_config.yml", "text: CC BY 4.0", "text: CC0")
    book.build("pepys", "teach/quiz", "package")

    # A wheel is the package, which keeps its own name and README.
    files = {name: data for name, data in book.files().items() if ".whl/" not in name}
    assert {"downloads/anns-odds-ends-offline.zip/index.html", "notices.txt"} < files.keys()
    old = re.compile(rb"Wrong\sTurns|CC BY 4\.0")
    assert [name for name, data in files.items() if old.search(data.replace(KEPT, b""))] == []
    assert [name for name in files if "wrong-turns" in name] == []
    assert b"Ann's Odds & Ends, by Ann Other" in files["notices.txt"]
    assert b"$CATEGORY: Ann's Odds & Ends/" in files["downloads/banks/pepys-gift.txt"]
    assert "Odds &amp; Ends · Worksheet" in book.page("chapters/teach/worksheets/pepys-a")
