"""A plain file server on localhost, and headless Chromium. `python dev.py webtest` runs these."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from hantei.tools.packing.web.packer import pack_web
from hantei.tools.packing.web.runtime import copy_runtime, has_runtime
from tests.web.game_page import PATIENCE_SECONDS, GamePage

CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """The folder that the server shows, with a runtime for its games to share."""
    if not has_runtime():
        pytest.exit("These tests need the web runtime. Build it with `python dev.py web`.", 2)
    folder = tmp_path_factory.mktemp("served")
    copy_runtime(folder / "runtime")
    return folder


@pytest.fixture(scope="session")
def origin(served):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=served)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def pack(served):
    """Packs a file or a bundled game under a name, once, and returns its page's path."""

    def pack(game, name):
        if not (served / name).exists():
            pack_web(game, served / name, name=name, runtime_url="../runtime/", trial=False)
        return f"{name}/index.html"

    return pack


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.exit("These tests need Chromium: put it on the path, or set CHROMIUM to it.", 2)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, origin):
    """Opens a page as a new visitor. The test fails if it asks another host, or a script throws."""
    contexts, addresses, faults = [], [], []

    def visit(path, *, phone=False, script=None, locale="en-US"):
        context = browser.new_context(**PHONE if phone else DESKTOP, locale=locale)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("request", lambda request: addresses.append(request.url))
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(origin + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert [url for url in addresses if not url.startswith((origin, "blob:", "data:"))] == []
    assert faults == []


@pytest.fixture
def play(visit):
    """Opens a game's page, and waits until the game runs."""
    return lambda path, **options: GamePage(visit(path, **options)).wait_for_state("running")
