"""Write a small chapter that builds as it is. This needs nothing installed."""

import re
from pathlib import Path


def write_chapter(root: Path, slug: str) -> Path:
    """It goes at the end of the last part but one, since the last holds the back pages."""
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", slug):
        raise ValueError("A slug is small letters, digits and hyphens, such as same-twice.")
    page, contents = root / "chapters" / f"{slug}.md", root / "_toc.yml"
    for taken in (page, page.with_name(slug.replace("-", "_"))):
        if taken.exists():
            raise ValueError(f"{taken.relative_to(root)} is there already: choose another slug.")
    before, caption, after = contents.read_text(encoding="utf-8").rpartition("  - caption:")
    if "caption:" not in before:
        raise ValueError("_toc.yml needs a part for the chapters, and one for the back pages.")
    text = Path(__file__).with_name("chapter.md").read_text(encoding="utf-8")
    title = slug.replace("-", " ").capitalize()
    page.write_text(text.replace("SLUG", slug).replace("TITLE", title), encoding="utf-8")
    contents.write_text(
        f"{before}      - file: chapters/{slug}\n{caption}{after}", encoding="utf-8"
    )
    return page
