"""A real JupyterLab, in the system's Chromium."""

import shutil

import pytest
from lab import CHROMIUM_FLAGS, Notebook, running_lab
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="session")
def browser():
    names = "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "the browser tests need Chromium on the PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("my lab")


@pytest.fixture(scope="session")
def address(home):
    with running_lab(home, "--live") as address:
        yield address


@pytest.fixture
def page(browser):
    with browser.new_page(viewport={"width": 1280, "height": 2400}) as page:
        yield page


@pytest.fixture(scope="module")
def scratch(request, browser, home, address):
    """A notebook of the test module's `CELLS`, which has been run."""
    name = f"{request.module.__name__}.ipynb"
    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
        yield Notebook.of_cells(page, home / "course" / name, address(name), request.module.CELLS)
