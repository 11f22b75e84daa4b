"""Blocking a player wherever you meet them."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import LAPTOP, press
from tests.support.client import ME, invite


def blocked(player):
    return [other["name"] for other in player.get("/v1/me/blocks")["items"]]


def test_a_pest_is_blocked_and_unblocked_from_an_invitation_a_profile_and_the_chat(server, ada, bob, duel, visit):
    def block():
        press(page, f"Block {bob.name}")
        press(page.get_by_role("dialog", name="Block", exact=True), "Block")
        expect(page.locator("#toast")).to_have_text(f"You have blocked {bob.name}.")

    for player, text in ((ada, "good luck"), (bob, "pest")):
        player.post(f"/v1/games/{duel['id']}/chat", {"text": text})
    bob.create(ME, invite(ada), clock={"seconds_per_move": 30})
    page = visit(server, ada, **LAPTOP)
    inbox = page.locator("[data-shelf=turns] li")
    expect(inbox).to_have_text([re.compile("Deadline in 2 days"), re.compile(r"invites you.*Lapses in \d minutes")])
    block()
    expect(inbox).to_have_count(1)

    inbox.get_by_role("link", name=bob.name).click()
    expect(page.locator(".notice")).to_have_text(f"You have blocked {bob.name}.")
    press(page, f"Unblock {bob.name}")
    expect(page.get_by_role("button", name=f"Block {bob.name}", exact=True)).to_be_visible()
    assert blocked(ada) == []

    page.goto(f"{server}/#/games/{duel['id']}")
    messages = page.locator(".messages span")
    expect(messages).to_have_text(["good luck", "pest"])
    expect(page).to_have_title(re.compile("1 new message"))
    press(page, "Block…")
    block()
    expect(messages).to_have_text(["good luck"])
    expect(page).not_to_have_title(re.compile("new message"))
    expect_accessible(page, "dialog")
    press(page, f"Unblock {bob.name}")
    expect(messages).to_have_text(["good luck", "pest"])

    ada.call("PUT", f"/v1/me/blocks/{bob.id}")
    page.goto(f"{server}/#/account")
    press(page, f"Unblock {bob.name}")
    expect(page.get_by_text("You have blocked nobody")).to_be_visible()
    assert blocked(ada) == []
