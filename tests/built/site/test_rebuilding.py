"""A build after each kind of edit, against a clean one."""

import re

from small_book import SmallBook

CHAPTER = """---
jupytext:
  text_representation: {extension: .md, format_name: myst}
kernelspec: {name: python3, display_name: Python 3, language: python}
---

# The NAME chapter

Some words.

```{code-cell}
:tags: [live]
from dicebook.notebook import explore
SOURCE

def counted(dice=2):
    "Count the faces."
    return faces(dice)

explore(counted, dice=(1, 3))
```

One die has {eval}`faces(1)` faces, and each is an {term}`outcome`.
"""
FACES = "def faces(dice):\n    return 4321 * dice\n"
SOURCES = {
    "aa": FACES,
    "bb": "from dicebook._chapters.bb.rules import faces",
    "cc": "from dicebook.puzzles.tiny import faces",
    "dd": FACES,
}


def test_a_rebuilt_site_is_the_site_that_a_clean_build_makes(tmp_path):
    book = SmallBook(tmp_path)
    book.write("index.md", "# Front\n\nWelcome.\n")
    book.write("chapters/glossary.md", "# Glossary\n\n```{glossary}\noutcome\n  A result.\n```\n")
    for name, source in SOURCES.items():
        book.write(f"chapters/{name}.md", CHAPTER.replace("NAME", name).replace("SOURCE", source))
    book.write("chapters/bb/__init__.py", "")
    book.write("chapters/bb/rules.py", FACES)
    book.write("lib/dicebook/puzzles/tiny.py", FACES)
    book.build(*SOURCES)

    def rebuild():
        return book.build("aa", "bb", "cc") - {"index", "chapters/glossary"}

    # These two redraw every page, so they come first, or they would mend what the rest left stale.
    book.edit("web/page/prose.css", "{", "{ --tried: 8765;")
    assert book.build(*SOURCES) == set()
    styles = re.search(r'href="\.\./(_static/book/book-\w+\.css)"', book.page("chapters/aa"))[1]
    assert "8765" in (book.site / styles).read_text(encoding="utf-8")

    (tmp_path / "chapters" / "dd.md").unlink()
    rebuild()
    assert not (book.site / "chapters" / "dd.html").exists()

    book.edit("chapters/aa.md", "Some words.", "Other words,\n\nand more of them.")
    assert rebuild() == {"chapters/aa"}
    assert "more of them" in book.page("chapters/aa")

    for name, file in (("bb", "chapters/bb/rules.py"), ("cc", "lib/dicebook/puzzles/tiny.py")):
        book.edit(file, "4321", "77")
        assert rebuild() == {f"chapters/{name}"}
        assert "One die has 77 faces" in book.page(f"chapters/{name}")

    rebuilt = book.files()
    book.forget()
    rebuild()
    clean = book.files()
    assert [name for name in clean | rebuilt if clean.get(name) != rebuilt.get(name)] == []
