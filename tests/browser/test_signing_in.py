import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.losing import excuse_failed_requests, lose_reply
from tests.browser.playing import new_name, press
from tests.support.client import ME, Client, invite

UNREACHABLE = "cannot be reached. Check your connection"


@pytest.fixture(autouse=True)
def refusals_are_expected(errors):
    yield
    excuse_failed_requests(errors)


def confirm(page, name):
    press(page.get_by_role("dialog"), name)


def works(server, token):
    return Client(server).with_token(token).send("GET", "/v1/me").ok


def expect_signed_in(page, name):
    expect(page.locator("#header .me")).to_have_text(name)


def test_a_name_outlasts_a_lost_reply_and_the_lobby_is_signed_in_under_the_dialog(server, bob, visit):
    name, page = new_name(), visit(server)
    lose_reply(page, "POST", "/players")
    page.get_by_label("Your name").fill(name)
    press(page, "New game…")
    expect(page.get_by_text(UNREACHABLE)).to_be_visible()
    bob.create(ME, {"kind": "invite", "player": name})

    page.reload()
    page.get_by_label("Your name").fill(name)
    press(page, "New game…")
    expect(page.get_by_text(f"{bob.name} invites you")).to_be_visible()
    confirm(page, "Close")
    expect_signed_in(page, name)
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_the_only_device_gets_a_new_link_before_it_signs_out(server, ada, visit):
    page = visit(f"{server}/#/account", ada)
    press(page, "Sign out")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("the only device")
    expect(dialog.get_by_role("button", name="Sign out")).to_have_count(0)
    lose_reply(page, "POST", "/me/tokens")
    confirm(page, "Make a link")
    expect(dialog).to_contain_text(UNREACHABLE)
    confirm(page, "Make a link")
    link = dialog.get_by_label("Sign-in link").input_value()
    assert len(ada.get("/v1/me/tokens")["items"]) == 2
    expect_accessible(page, "dialog")

    lose_reply(page, "DELETE", r"/me/tokens/\w+")
    confirm(page, "Sign out")
    expect(dialog).to_contain_text(UNREACHABLE)
    confirm(page, "Sign out")
    expect(page.get_by_label("Your name")).to_be_visible()
    assert not works(server, ada.token)
    page.goto(link)
    press(page, f"Continue as {ada.name}")
    expect_signed_in(page, ada.name)


def test_revoking_asks_first_and_another_accounts_link_signs_this_one_out(server, ada, bob, visit):
    main_token, spare = ada.token, ada.post("/v1/me/tokens", {"label": "spare"})["token"]
    ada.token = ada.post("/v1/me/tokens", {"label": "phone"})["token"]
    page = visit(f"{server}/#/sign-in?token={spare}", ada)
    press(page, f"Continue as {ada.name}")
    page.get_by_role("link", name=ada.name, exact=True).first.click()
    expect(page.get_by_role("listitem").filter(has_text="This one")).to_contain_text("phone")

    press(page.get_by_role("listitem").filter(has_text="Unnamed device"), "Revoke")
    expect(page.get_by_role("dialog")).to_contain_text("“Unnamed device” is signed out")
    assert works(server, main_token)
    lose_reply(page, "DELETE", r"/me/tokens/\w+")
    confirm(page, "Revoke")
    expect(page.get_by_role("dialog")).to_contain_text(UNREACHABLE)
    confirm(page, "Revoke")
    expect(page.get_by_text("Unnamed device")).to_have_count(0)

    page.goto(f"{server}/#/sign-in?token={bob.token}")
    press(page, f"Continue as {bob.name}")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(["spare"])
    confirm(page, "Sign out")
    expect_signed_in(page, bob.name)
    assert [works(server, token) for token in (main_token, ada.token, spare)] == [False, False, True]


def test_a_hook_is_added_and_an_account_deleted_through_lost_replies(server, ada, receiver, visit):
    page = visit(f"{server}/#/account", ada)
    page.get_by_label("Webhook URL").fill(receiver.url)
    page.get_by_label("Format").select_option("json")
    lose_reply(page, "POST", "/hooks")
    press(page, "Add webhook")
    expect(page.get_by_text(UNREACHABLE)).to_be_visible()
    press(page, "Add webhook")
    expect(page.get_by_label("Signing secret")).to_be_visible()
    assert len(ada.get("/v1/hooks")["items"]) == 1

    press(page, "Delete account")
    lose_reply(page, "DELETE", "/me")
    confirm(page, "Delete account")
    expect(page.get_by_role("dialog")).to_contain_text(UNREACHABLE)
    confirm(page, "Delete account")
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.get_by_text("no longer works")).to_have_count(0)


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_signing_in_leads_back_to_the_invitation(server, ada, bob, visit, visibility):
    game = ada.create(ME, invite(bob), visibility=visibility)
    page = visit(f"{server}/#/games/{game['id']}")
    page.get_by_role("main").get_by_role("link", name="Sign in").click()
    page.get_by_label("Sign-in link or token").fill(f"{server}/#/sign-in?token={bob.token}")
    press(page, "Continue")
    press(page, f"Continue as {bob.name}")
    expect(page.get_by_role("button", name="Accept")).to_be_visible()
    assert page.url.endswith(game["id"])


def test_a_stale_sign_in_is_told_and_blocks_nothing_public(server, ada, bob, duel, visit):
    bob.call("DELETE", "/v1/me")
    page = visit(f"{server}/#/replays/{duel['id']}", bob)
    expect(page.locator(".seat h2 bdi").first).to_have_text(ada.name)
    notice = page.get_by_text(f"The sign-in for {bob.name} no longer works")
    expect(notice).to_be_in_viewport()
    expect_accessible(page, "main > .narrow")
    press(page, "Close")
    expect(notice).to_have_count(0)
    page.reload()
    expect(notice).to_be_visible()
    assert bob.token in page.evaluate("localStorage['rftg.account']")
    press(page, "Forget it")
    confirm(page, "Forget it")
    expect(notice).to_have_count(0)
    expect(page.locator(".seat h2 bdi").first).to_have_text(ada.name)
    assert page.evaluate("localStorage['rftg.account']") == "null"
