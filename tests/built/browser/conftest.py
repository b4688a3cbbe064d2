import pytest

from benchmarks.chromium import launch
from dicebook._runtime.catalogue import slugs
from reader import Reader, launch_firefox


@pytest.fixture(scope="session")
def browser(request, playwright):
    if firefox := request.config.getoption("--firefox"):
        yield launch_firefox(playwright, firefox)
    else:
        yield launch(playwright, whole=False)


@pytest.fixture
def new_reader(browser, base):
    """Makes readers. A console error or an outside request from any of them fails the test."""
    readers = []

    def make(at=base, **options):
        readers.append(Reader(browser.new_context(**options), at))
        return readers[-1]

    yield make
    complaints = [each for reader in readers for each in reader.errors + reader.strays]
    for reader in readers:
        reader.context.close()
    assert complaints == []


@pytest.fixture
def reader(new_reader):
    return new_reader()


@pytest.fixture(
    scope="session",
    params=[pytest.param(slug, marks=pytest.mark.xdist_group(slug)) for slug in slugs()],
)
def _opened(request, browser, base):
    with browser.new_context(reduced_motion="reduce") as context:
        reader = Reader(context, base).with_fixed_luck()
        yield reader.chapter(request.param).unfolded(), request.param


@pytest.fixture
def shared(_opened):
    """A reader and a slug, for each chapter. These tests take turns at one page and its Python."""
    reader, _ = _opened
    yield _opened
    complaints = reader.errors + reader.strays
    reader.errors.clear()
    assert complaints == []
