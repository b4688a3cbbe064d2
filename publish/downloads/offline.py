"""The site as a zip to open from disk: the whole of it, and a copy to hand out to students."""

import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from sphinx.application import Sphinx

from publish.engine import assets
from publish.paths import ASSETS, OFFLINE_ZIP, STUDENTS_ZIP, files_in

_FOR_TEACHERS = ("chapters/teach/", "downloads/banks/")
# The one teachers' page that students' pages link to.
_DOOR = "chapters/teach/index.html"
_SHUT = "<h1>For teachers</h1><p>This copy is for students, so it has no teachers’ pages.</p>"


def write(app: Sphinx, folder: Path) -> None:
    site = Path(app.outdir)
    engine = app.config.html_context["engine"]
    carried = {engine["worker"], *engine["python"].values()}
    whole = {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in files_in(site)
        if path.name not in carried and not path.name.startswith(".")
    }
    whole[f"{ASSETS}/{assets.CARRIER}"] = assets.carrier(app).encode()
    students = {name: data for name, data in whole.items() if not name.startswith(_FOR_TEACHERS)}
    if _DOOR in whole:
        shut = re.sub(
            r"(<main\b[^>]*>).*(?=</main>)", rf"\1{_SHUT}", whole[_DOOR].decode(), flags=re.S
        )
        students[_DOOR] = shut.encode()
    for target, files in ((OFFLINE_ZIP, whole), (STUDENTS_ZIP, students)):
        with ZipFile(folder / target, "w", ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, _unlinked(data.decode()) if name.endswith(".html") else data)


def _unlinked(html: str) -> str:
    """Neither copy holds a copy, so links to them become plain words."""
    for name, note in ((OFFLINE_ZIP, "you are reading it"), (STUDENTS_ZIP, "on the book’s site")):
        link = rf'<a [^>]*href="[^"]*{re.escape(name)}"[^>]*>(.*?)</a>'
        html = re.sub(link, rf"\1 ({note})", html, flags=re.S)
    return html
