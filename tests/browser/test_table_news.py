"""Nothing that a player sends is lost or doubled, and nothing that they have yet to read goes unmarked."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import ASKED, PHONE, answer, press
from tests.support.client import ME, OPEN
from tests.support.processes import PATIENCE


def forgive_lost_requests(errors):
    assert errors
    assert all("net::ERR_" in error for error in errors)
    errors.clear()


def test_a_move_confirmed_offline_outlasts_the_page_and_can_be_confirmed_again(server, ada, bob, visit, errors):
    game = bob.join(ada.create(ME, OPEN, options={"first_game": True}))
    page = visit(f"{server}/#/games/{game['id']}", ada)
    page.route("**/moves?", lambda route: route.abort())
    page.locator(".action[data-phase=produce]").click()
    press(page, "Confirm")
    page.get_by_role("link", name="Lobby").click()
    expect(page.locator("#offline")).to_contain_text("Your move has not reached the server yet")
    with page.expect_event("dialog") as warning:
        page.once("dialog", lambda dialog: dialog.accept())
        page.reload()
    assert warning.value.type == "beforeunload"
    page.go_back()
    expect(page.locator(".action[data-phase=produce][aria-pressed=true]")).to_be_disabled()
    page.unroute("**/moves?")
    expect(page.locator("#toast")).to_have_text("Your move has now been sent.")
    sealed = ada.read(game)["you"]["sealed"]
    assert sealed["move"]["option"] == "produce"
    forgive_lost_requests(errors)

    press(page, "Change move")
    page.locator(".action[data-phase=produce]").click()
    press(page, "Confirm")
    expect(page.locator(".instruction")).to_have_text("Your sealed move: Produce")
    assert ada.read(game)["you"]["sealed"] == sealed


def test_what_was_missed_stays_marked_until_it_is_read(server, ada, bob, visit):
    game = bob.join(ada.create(ME, OPEN, options={"first_game": True}))
    page = visit(f"{server}/#/games/{game['id']}", ada)
    answer(page)
    expect(page.get_by_role("button", name="Change move")).to_be_visible()
    page.get_by_role("link", name="Lobby").click()
    bob.move(game, {"prompt": game["you"]["prompt"]["id"], "option": "settle"}, wait=PATIENCE)
    bob.post(f"/v1/games/{game['id']}/chat", {"text": "Your turn"})
    page.go_back()
    notice, first = page.locator(".since button"), page.locator(".last-visit ~ .told").first
    expect(notice).to_be_visible()
    page.reload()
    moved = bob.move(bob.read(game))
    expect(page.locator(".table")).to_have_attribute("data-seq", str(moved["seq"]))
    expect(first).to_contain_text(f"{bob.name} chose Settle")
    expect(page.get_by_role("heading", name="Chat")).to_contain_text("1 unread")
    expect(page).to_have_title(re.compile("1 new message"))
    expect_accessible(page, ".chat")

    notice.click()
    page.get_by_label("Message").click()
    page.get_by_role("link", name="Lobby").click()
    page.go_back()
    page.locator(ASKED).wait_for()
    expect(page.locator(".messages p")).to_have_count(1)
    expect(page.locator(".since:visible, .last-visit, .unread-count:visible")).to_have_count(0)


def test_on_a_phone_chat_is_unread_until_reached_and_a_lost_reply_posts_once(server, ada, bob, duel, visit, errors):
    path = f"/v1/games/{duel['id']}/chat"
    page = visit(f"{server}/#/games/{duel['id']}", ada, **PHONE)
    bob.post(path, {"text": "Hello"})
    expect(page.locator(".chat")).to_have_attribute("data-unread", "1")
    page.locator(".chat").scroll_into_view_if_needed()
    expect(page.locator(".unread-count")).to_be_hidden()

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/chat?", lose_the_reply, times=1)
    message = page.get_by_label("Message")
    message.fill("Hi")
    press(page, "Send")
    expect(page.locator(".chat .problem")).to_contain_text("cannot be reached")
    press(page, "Send")
    expect(message).to_have_value("")
    assert [said["text"] for said in bob.get(path)["items"]] == ["Hello", "Hi"]
    message.fill("Hi")
    press(page, "Send")
    expect(page.locator(".messages span")).to_have_text(["Hello", "Hi", "Hi"])
    forgive_lost_requests(errors)
