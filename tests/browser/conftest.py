import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import PATIENCE

# The first is the same engine without the browser's own windows, and costs far less.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not chromium:
        give_up = pytest.fail if os.environ.get("NO_SKIPS") else pytest.skip
        give_up("the browser tests need Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def errors():
    """What the consoles have logged. A test that expects something there must take it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def visit(browser, errors):
    """Opens an address in a browser of its own, signed in as `player` if one is given."""
    contexts = []

    def visit(url, player=None, locale="en-US", **device):
        origins = []
        if player:
            account = json.dumps({"id": player.id, "name": player.name, "token": player.token})
            origins = [{"origin": player.url, "localStorage": [{"name": "rftg.account", "value": account}]}]
        context = browser.new_context(locale=locale, storage_state={"origins": origins}, **DESKTOP | device)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", lambda message: message.type == "error" and errors.append(message.text))
        context.on("weberror", lambda error: errors.append(error.error.stack))
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
