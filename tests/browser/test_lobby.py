"""What the lobby and the waiting room say of games that wait, are left or are called off."""

import re
from datetime import datetime

from playwright.sync_api import expect

from tests.browser.playing import PHONE, press
from tests.support.client import ME, OPEN, Client, bot, invite

HOUR = 3600
TIMES_LEFT = """async (seconds) => {
    const { when } = await import("/static/js/lib/time.js");
    return seconds.map((left) => when(new Date(Date.now() + left * 1000).toJSON()).textContent);
}"""


def rows(page, shelf):
    return page.locator(f"[data-shelf={shelf}] li")


def number(game):
    return f"#{game['id'][:4]}"


def test_the_lobby_lists_exactly_the_games_that_wait_for_others(server, ada, bob, visit):
    waiting = ada.move(ada.read(bob.join(ada.create(ME, OPEN))))
    hosted = ada.create(invite(bob), OPEN)
    ada.act(bob.join(ada.create(ME, OPEN, bot())), "resign")
    for _ in range(9):
        ada.create(ME, bot())
    page = visit(server, ada)
    expect(rows(page, "turns")).to_have_count(9)
    expect(rows(page, "own")).to_contain_text([number(hosted), number(waiting)])
    expect(rows(page, "own")).to_have_count(2)
    expect(rows(page, "own").first).to_contain_text("You host it")
    assert len(set(rows(page, "turns").all_inner_texts())) == 9


def test_a_deadline_is_never_rounded_up_and_a_phone_sees_its_time(server, ada, bob, visit):
    game = bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 37 * HOUR + 3000}))
    page = visit(server, ada, **PHONE)
    offset = page.evaluate("(stamp) => new Date(stamp).getTimezoneOffset()", stamp := game["seats"][0]["deadline"])
    minute = (datetime.fromisoformat(stamp).minute - offset) % 60
    expect(rows(page, "turns")).to_contain_text(re.compile(rf"Deadline in 37 hours \(.*:{minute:02}\b"))
    lefts = [100 * 60 + 50, 47.9 * HOUR, 71.9 * HOUR, 72.5 * HOUR]
    assert page.evaluate(TIMES_LEFT, lefts) == ["in 100 minutes", "in 47 hours", "in 2 days 23 hours", "in 3 days"]
    page.get_by_role("link", name="Play", exact=True).tap()
    page.locator(".seat[data-seat='1']").get_by_role("button", name="in 37 hours").tap()
    expect(page.locator("#toast")).to_contain_text(f":{minute:02}:")


def test_a_guest_is_warned_that_leaving_cancels_the_game_and_the_others_are_told(server, ada, bob, visit):
    cat = Client(server).register()
    game = bob.join(ada.create(ME, invite(bob), invite(cat)))
    declined = cat.act(ada.create(invite(cat), OPEN), "decline")
    ada.act(ada.create(ME, OPEN), "cancel")
    host, guest = (visit(f"{server}/#/games/{game['id']}", player) for player in (ada, bob))
    press(guest, "Leave seat")
    expect(guest.get_by_role("dialog")).to_contain_text("cancels the game for everybody")
    assert ada.read(game)["status"] == "waiting"
    guest.get_by_role("dialog").get_by_role("button", name="Leave seat").click()
    expect(host.get_by_text(f"{bob.name} left the seat")).to_be_visible()

    host.get_by_role("main").get_by_role("link", name="Lobby").click()
    news = rows(host, "cancellations")
    expect(news).to_contain_text([f"{cat.name} declined the invitation", f"{bob.name} left the seat"])
    news.filter(has_text=number(declined)).get_by_role("button", name="Dismiss").click()
    host.reload()
    expect(news).to_contain_text(number(game))
    expect(rows(guest, "turns").or_(rows(guest, "cancellations"))).to_have_count(0)


def test_a_rematch_is_offered_declined_and_accepted_at_the_table(server, ada, bob, duel, visit):
    bob.act(duel, "resign")
    page = visit(f"{server}/#/games/{duel['id']}", ada)
    again = bob.act(duel, "rematch")
    expect(page.locator(".result")).to_contain_text(f"{bob.name} offers a rematch")
    press(page, "Decline")
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    assert bob.read(again)["status"] == "cancelled"

    press(page, "Rematch")
    expect(page.get_by_role("heading", name="Waiting for players")).to_be_visible()
    bob.act(bob.get("/v1/me/turns")["items"][0]["game"], "decline")
    expect(page.get_by_text(f"{bob.name} declined the rematch.")).to_be_visible()

    again = bob.act(duel, "rematch")
    page.go_back()
    press(page, "Accept")
    expect(page).to_have_url(re.compile(again["id"]))
    assert bob.read(again)["status"] == "playing"
