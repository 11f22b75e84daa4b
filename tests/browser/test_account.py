from playwright.sync_api import expect

from tests.browser.playing import new_name, press
from tests.support.processes import eventually


def test_preferences_are_kept_and_an_account_reaches_another_device(server, ada, receiver, visit):
    page = visit(f"{server}/#/account", ada)
    page.get_by_label("Pass for me").check()
    expect(page.locator("#toast")).to_have_text("Saved.")
    page.get_by_label("Webhook URL").fill(receiver.url)
    press(page, "Add webhook")
    expect(page.get_by_role("button", name="Deliveries")).to_be_visible()
    assert (ada.get("/v1/me")["auto_pass"], ada.get("/v1/hooks")["items"][0]["url"]) == (True, receiver.url)

    press(page, "Make a link")
    other = visit(page.get_by_label("Sign-in link").input_value())
    expect(other.get_by_role("button", name=f"Continue as {ada.name}")).to_be_visible()
    assert "token" not in other.url
    press(other, "日本語")
    press(other, f"{ada.name}として続ける")
    expect(other.locator("[data-shelf=turns]")).to_be_visible()


def test_a_disabled_hook_shows_its_reason_and_can_be_turned_on(server, ada, duel, receiver, visit):
    receiver.answer = lambda: 404
    ada.post("/v1/hooks", {"url": receiver.url, "format": "discord"})
    eventually(lambda: not ada.get("/v1/hooks")["items"][0]["enabled"])
    receiver.answer = lambda: 204
    page = visit(f"{server}/#/account", ada)
    expect(page.get_by_text("Turned off: Discord or Slack does not know this webhook")).to_be_visible()
    press(page, "日本語")
    expect(page.get_by_text("停止中")).to_be_visible()
    press(page, "再開する")
    expect(page.get_by_text("停止中")).to_have_count(0)
    assert [receiver.take().status for _ in range(2)] == [404, 204]


def test_a_name_is_changed_here_or_elsewhere(server, ada, bob, visit, errors):
    page = visit(f"{server}/#/account", ada)
    name, header = page.get_by_label("Your name"), page.locator("#header .me")
    name.fill(bob.name)
    press(page, "Change name")
    expect(page.get_by_text("Another player has this name")).to_be_visible()
    assert "409" in errors.pop()
    name.fill(new := f"<i>{new_name()}")
    press(page, "Change name")
    expect(header).to_have_text(new)
    assert ada.get("/v1/me")["name"] == new
    ada.call("PATCH", "/v1/me", {"name": ada.name})
    page.get_by_role("link", name="Lobby").click()
    expect(header).to_have_text(ada.name)
