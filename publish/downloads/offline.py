"""The site as a zip to open from disk: the whole of it, and a copy to hand out to students."""

import json
import re
import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from sphinx.application import Sphinx

from publish.engine import assets
from publish.pages import posters
from publish.paths import ASSETS, NOTEBOOKS_ZIP, OFFLINE_ZIP, STUDENTS_ZIP, WHEEL, files_in

_FOR_TEACHERS = ("chapters/teach/", "downloads/banks/")
# The one teachers' page that students' pages link to.
_DOOR = "chapters/teach/index.html"
_SHUT = "<h1>For teachers</h1><p>This copy is for students, so it has no teachers’ pages.</p>"
_SEARCH = "search-index.js"
_NOT_HELD = {
    OFFLINE_ZIP: "you are reading it",
    STUDENTS_ZIP: "on the book’s site",
    NOTEBOOKS_ZIP: "in this copy’s folder downloads/notebooks",
}


def write(app: Sphinx, folder: Path) -> None:
    whole = _files(app)
    students = for_students(whole)
    shared = {name: data for name, data in students.items() if data is whole[name]}
    # What both hold is packed once.
    with ZipFile(folder / OFFLINE_ZIP, "w", ZIP_DEFLATED) as archive:
        _add(archive, shared)
        archive.writestr(f"{ASSETS}/{assets.CARRIER}", assets.carrier(app))
    shutil.copy(folder / OFFLINE_ZIP, folder / STUDENTS_ZIP)
    for target, files in ((OFFLINE_ZIP, whole), (STUDENTS_ZIP, students)):
        with ZipFile(folder / target, "a", ZIP_DEFLATED) as archive:
            _add(archive, {name: data for name, data in files.items() if name not in shared})


def _files(app: Sphinx) -> dict[str, bytes]:
    """Less what is there in another form, and what serves only links and notebooks elsewhere."""
    site, engine = Path(app.outdir), app.config.html_context["engine"]
    held = {engine["worker"], *engine["python"].values(), *_NOT_HELD}
    return {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in files_in(site)
        if path.name not in held
        and not path.name.startswith(".")
        and path.parent != site / posters.FOLDER
        and (path.suffix != ".whl" or path.name == WHEEL)
    }


def for_students(whole: dict[str, bytes]) -> dict[str, bytes]:
    files = {name: data for name, data in whole.items() if not name.startswith(_FOR_TEACHERS)}
    start, equals, listed = whole[_SEARCH].decode().partition(" = ")
    own = [each for each in json.loads(listed.rstrip(";\r\n")) if each["page"] in files]
    files[_SEARCH] = f"{start}{equals}{json.dumps(own)};\n".encode()
    if _DOOR in whole:
        page = whole[_DOOR].decode()
        shut = re.sub(r"(<main\b[^>]*>).*(?=</main>)", rf"\1{_SHUT}", page, flags=re.S)
        files[_DOOR] = shut.encode()
    return files


def _add(archive: ZipFile, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        archive.writestr(name, _unlinked(data.decode()) if name.endswith(".html") else data)


def _unlinked(html: str) -> str:
    """Neither copy holds a zip, so links to them become plain words."""
    for name, note in _NOT_HELD.items():
        if name in html:
            link = rf'<a [^>]*href="[^"]*{re.escape(name)}"[^>]*>(.*?)</a>'
            html = re.sub(link, rf"\1 ({note})", html, flags=re.S)
    return html
