"""The whole site, built once, and served from a subfolder."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from lab import CHROMIUM_FLAGS
from playwright.sync_api import expect, sync_playwright
from runtime import runtime_folder

from searchlab.command import main

SUBFOLDER = "some/course"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / SUBFOLDER
    main(["site", str(folder), "--pyodide", str(runtime_folder())])
    return folder


@pytest.fixture(scope="session")
def url(site):
    handler = partial(Quiet, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SUBFOLDER}/"
        server.shutdown()
