"""The downloaded notebooks: read before they are run, and run away from the checkout."""

import os
import re
import subprocess
import sys
import threading
import venv
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbclient import NotebookClient

from book import every_chapter, parts, shown
from dicebook._runtime.catalogue import slugs
from dicebook.parts import Code, Exercise, Explorable
from publish.downloads.install import install_cell
from publish.paths import WHEEL
from publish.server import Server

COLAB = Path(sys.prefix, "colab")
WIDGET = "application/vnd.jupyter.widget-view+json"


def read(site, slug):
    return nbformat.read(site / "downloads" / "notebooks" / f"{slug}.ipynb", as_version=4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@every_chapter
def test_a_notebook_reads_before_it_is_run(site, slug):
    notebook = read(site, slug)
    nbformat.validate(notebook)
    assert len(nbformat.writes(notebook).encode()) < 1_200_000
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    outside_maths = re.sub(r"\$\$.*?\$\$|\$.*?\$", "", prose, flags=re.S)
    assert re.findall(r"(?m)\{\w+\}`|:::|```\{|\.md[)#]|^\([\w-]+\)=|^\+\+\+", outside_maths) == []
    saved = [output.get("data", {}) for output in outputs(notebook)]
    html = "".join(data.get("text/html", "") for data in saved)
    assert "<img" in html and "data-show" not in html
    assert any("image/png" in data for data in saved)
    assert html.count("<summary>Solution") == len(parts(slug, Exercise))
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert [task.id for task in parts(slug, Code) if task.text not in cells] == []
    sliders = ["explore(", *(part.id for part in parts(slug, Explorable))]
    assert any(call in cell for call in sliders for cell in cells)
    for call in ("np.", "pd.", "plt."):
        assert any(call in cell for cell in cells), call


def test_a_saved_notebook_keeps_its_pandas_tables(site):
    saved = (output.get("data", {}) for output in outputs(read(site, "pepys")))
    assert any('class="dataframe"' in data.get("text/html", "") for data in saved)


@pytest.mark.parametrize(("widgets", "first"), [("8.", []), ("7.7.", [COLAB])], ids=["8", "7"])
def test_the_notebooks_in_the_zip_run_on_its_wheel(site, tmp_path, widgets, first):
    ZipFile(site / "downloads" / "wrong-turns-notebooks.zip").extractall(tmp_path)
    (folder,) = tmp_path.iterdir()
    ZipFile(folder / WHEEL).extractall(tmp_path / "wheel")
    path = os.pathsep.join(map(str, [*first, tmp_path / "wheel"]))
    # One kernel runs them all, and forgets its names between them.
    notebook, asked = nbformat.v4.new_notebook(), {}
    for slug in slugs():
        cells = [nbformat.v4.new_code_cell("%reset -f")]
        cells += nbformat.read(folder / f"{slug}.ipynb", as_version=4).cells
        notebook.cells += [cell for cell in cells if cell.cell_type == "code"]
        asked[slug] = nbformat.v4.new_notebook(cells=[])
        asked[slug].cells = cells
    where = "import dicebook, ipywidgets; print(ipywidgets.__version__, dicebook.__file__)"
    notebook.cells.append(nbformat.v4.new_code_cell(where))
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
    client = NotebookClient(notebook, resources={"metadata": {"path": folder}})
    client.execute(env=os.environ | {"PYTHONPATH": path, "DICEBOOK_HOST": ""})

    version, package = outputs(notebook)[-1].text.split(maxsplit=1)
    assert version.startswith(widgets) and package.startswith(str(tmp_path))
    for slug, ran in asked.items():
        assert [each.text for each in outputs(ran) if each.get("name") == "stderr"] == [], slug
        drawn = sum(WIDGET in each.get("data", {}) for each in outputs(ran))
        assert drawn == len(shown(slug)) - len(parts(slug, Code)), slug


@pytest.mark.parametrize("beside", [True, False])
def test_the_first_cell_installs_the_package_where_it_is_missing(site, tmp_path, beside):
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "env")
    python = builder.ensure_directories(tmp_path / "env").env_exe
    if beside:
        (tmp_path / WHEEL).write_bytes((site / "downloads" / WHEEL).read_bytes())
    with Server(site) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cell = install_cell("" if beside else f"http://127.0.0.1:{server.server_port}/")
        # This Python has no IPython, so the magic's line is printed, and run here.
        script = re.sub(r"%pip install --quiet (.*)", r"print(f\1)", cell)
        run = {"cwd": tmp_path, "text": True}
        wanted = subprocess.check_output([python, "-I", "-c", script], **run).strip()
        pip = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-deps"]
        subprocess.run([*pip, wanted], check=True, **run)
        server.shutdown()
    assert subprocess.check_output([python, "-I", "-c", script], **run) == ""
