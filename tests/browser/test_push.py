"""Web Push, from the page's switch to the service worker's notification.

Headless Chromium has no push service and shows no notification, so the tests stand in for those two. The subscription
leads to a push service on loopback, and DevTools hands what arrives there to the real service worker.
"""

import json
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import LAPTOP, answer, press
from tests.support.client import ME, invite
from tests.support.processes import eventually
from tests.support.push_service import decoded, push_device

STAND_IN = """(json) => {
    Object.assign(window, { permission: "default", choice: "granted", subscription: null });
    Object.defineProperty(Notification, "permission", { get: () => permission, configurable: true });
    Notification.requestPermission = async () => (permission = choice);
    PushManager.prototype.getSubscription = async () => subscription;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => (subscription = {
        endpoint: json.endpoint,
        key: [...applicationServerKey],
        toJSON: () => json,
        unsubscribe: async () => (subscription = null),
    });
}"""
NOTE_NOTIFICATIONS = """() => {
    self.shown = new Promise((resolve) => {
        registration.showNotification = async (title, options) => resolve({ title, ...options });
    });
}"""
# A worker may focus or open a window only after a real click.
CLICK = """async (data) => {
    let done, outcome;
    WindowClient.prototype.focus = async () => (outcome = ["focus"]);
    clients.openWindow = async (url) => (outcome = ["open", url]);
    const facts = { notification: { data, close() {} }, waitUntil: (work) => (done = work) };
    dispatchEvent(Object.assign(new Event("notificationclick"), facts));
    await done;
    return outcome;
}"""


@pytest.fixture
def device(ada):
    with push_device(ada.get("/v1/push")["public_key"]) as device:
        yield device


@pytest.fixture
def page(server, ada, device, visit):
    # A page of its own kind, so that no other test gets the stand-ins.
    page = visit(f"{server}/#/sign-in", ada, service_workers="allow", **LAPTOP)
    page.evaluate(STAND_IN, device.subscription)
    return page


def languages(player):
    return [subscription["language"] for subscription in player.get("/v1/me/push")["items"]]


def test_the_switch_says_why_it_cannot_be_turned_on(server, ada, page):
    switch = page.get_by_role("switch", name="Notify me on this device")
    page.goto(f"{server}/#/account")
    for choice, words in (("default", "was not allowed"), ("denied", "blocks notifications from this site")):
        page.evaluate("(value) => (choice = value)", choice)
        switch.click()
        expect(page.get_by_text(words)).to_be_visible()
        expect(switch).not_to_be_checked()
    expect_accessible(page)
    for change, words in (
        ("delete window.PushManager", "This browser cannot get notifications"),
        ("Object.defineProperties(navigator, {standalone: {value: false}, maxTouchPoints: {value: 5}})", "Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "only over HTTPS"),
    ):
        page.evaluate(f"{change}; dispatchEvent(new Event('hashchange'))")
        expect(page.get_by_text(words)).to_be_visible()
        expect(switch).to_be_disabled()
    assert languages(ada) == []
    page.goto("about:blank")


def test_push_is_offered_after_a_move_reaches_the_worker_and_ends_at_sign_out(server, ada, bob, duel, device, page):
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    page.goto(f"{server}/#/games/{duel['id']}")
    answer(page)
    with page.context.expect_event("serviceworker") as started:
        press(page, "Notify me")
    expect(page.locator("#toast")).to_have_text("This device now gets notifications.")
    assert bytes(page.evaluate("subscription.key")) == decoded(device.server_key)
    assert registrations[0]["scopeURL"] == f"{server}/"

    game, worker = bob.create(ME, invite(ada)), started.value
    message = device.take().message
    worker.evaluate(NOTE_NOTIFICATIONS)
    delivery = {"origin": server, "registrationId": registrations[0]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", delivery)
    shown = worker.evaluate("shown")
    assert (shown["title"], shown["body"], shown["tag"]) == (message["title"], message["body"], game["id"])
    assert worker.evaluate(CLICK, shown["data"]) == ["focus"]
    expect(page.get_by_text(f"{bob.name} invites you")).to_be_visible()
    assert page.evaluate("caches.keys()") == []

    spare = ada.post("/v1/me/tokens")["token"]
    page.goto(f"{server}/#/account")
    switch = page.get_by_role("switch")
    for words, subscribed in (("gets no more", []), ("now gets", ["en"])):
        expect(switch).to_be_checked(checked=not subscribed)
        switch.click()
        expect(page.locator("#toast")).to_contain_text(words)
        assert languages(ada) == subscribed
    press(page, "日本語")
    eventually(lambda: languages(ada) == ["ja"])
    press(page, "ログアウト")
    press(page.get_by_role("dialog"), "ログアウト")
    page.locator(".welcome").wait_for()
    assert (languages(ada.with_token(spare)), page.evaluate("subscription")) == ([], None)
    page.goto(f"{server}/healthz")
    assert worker.evaluate(CLICK, shown["data"]) == ["open", f"/#/games/{game['id']}"]


def test_the_browser_reads_the_manifest_and_its_icons_have_their_sizes(server, stranger, visit):
    page = visit(f"{server}/#/sign-in")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    for icon in manifest["icons"]:
        png = stranger.session.get(server + icon["src"]).content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]
