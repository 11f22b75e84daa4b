import json
import shutil
from collections import defaultdict
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import PATIENCE
from tests.support.requiring import require

# The first is the same engine without the browser's own windows, and costs far less.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Painting and optimising code take CPU that no check needs. Layout is in CSS pixels whatever the scale.
SCALE = 0.5
THRIFTY = [f"--force-device-scale-factor={SCALE}", "--js-flags=--no-opt --no-maglev --single-threaded"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
START_AFRESH = "(account) => { localStorage.clear(); localStorage.setItem('rftg.account', account); }"

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    require(chromium, "Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET + THRIFTY)


@pytest.fixture
def errors():
    """Collect what the consoles log. A test that expects something there must take it out."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture(scope="package")
def spare_pages(browser):
    """Keep pages for reuse, by locale and device. Loading the client's modules is most of what a short test costs."""
    return defaultdict(list)


def put_away(page, locale, spare):
    """Keep the page for reuse, on a screen that asks the server nothing.

    A page whose language has changed is closed instead, since the language would outlast the storage.
    """
    if page.evaluate("location.hash = '/sign-in'; document.documentElement.lang") == locale[:2]:
        spare.append(page)
    else:
        page.close()


@pytest.fixture
def visit(browser, spare_pages, errors):
    """Opens an address in a browser of its own, signed in as `player` if one is given."""

    def log(message):
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            errors.append(message.text)

    def log_exception(error):
        errors.append(error.stack)

    def visit(url, player=None, locale="en-US", **device):
        spare = spare_pages[locale, str(device)]
        page = spare.pop() if spare else browser.new_page(locale=locale, device_scale_factor=SCALE, **DESKTOP | device)
        page.set_default_timeout(PATIENCE * 1000)
        for event, listener in (("console", log), ("pageerror", log_exception)):
            page.on(event, listener)
            stack.callback(page.remove_listener, event, listener)
        stack.callback(put_away, page, locale, spare)
        if not page.url.startswith(urljoin(url, "/")):
            # Storage is reached through a document of its origin. This one names no icon, so a favicon is tried.
            page.goto(urljoin(url, "/healthz"))
        account = player and {"id": player.id, "name": player.name, "token": player.token}
        page.evaluate(START_AFRESH, json.dumps(account))
        # Without a fragment, a spare page would load the whole client again.
        page.goto(url if "#" in url else urljoin(url, "/#/"))
        return page

    with ExitStack() as stack:
        yield visit
